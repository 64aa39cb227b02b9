import { flagArg, LIMITS, numberArg, optionsOf, type Param, textArg } from "../../../engine/intent.ts";
import type { Action } from "../../../engine/rules.ts";
import { actorIn, fighters, isInPlay } from "../../../engine/state.ts";
import { itemName, nameOf, plain, say } from "../../../engine/text.ts";
import { isStrippable, outfitOf } from "./duelist.ts";
import { afflict, disengage, type EnferiaPlay, free, setEnergy } from "./effects.ts";
import { setEveryStat, setStat, setWorn, setXp } from "./effects.ts";
import { maxEnergy } from "./energy.ts";
import { type Duelist, type Enferia, MAX_XP, type Stat, STATS, type Status, STATUSES, STATUS_TOPICS } from "./state.ts";

export const flag = (name: string, initial = false): Param => ({
  kind: "flag",
  label: `ENFERIA.param.${name}`,
  initial,
  ask: "always",
});

/** E9 */
export function rest(play: EnferiaPlay, actor: Duelist): void {
  setEnergy(play, actor, Infinity);
  setEveryStat(play, actor, Infinity);
  disengage(play, actor);
}

export const dress = (play: EnferiaPlay, actor: Duelist): void => setWorn(play, actor, outfitOf(actor), true);

const isUndressed = (actor: Duelist) => actor.items.some((garment) => !garment.worn);

const isWeary = (actor: Duelist) => actor.drained > 0 || STATS.some((stat) => actor.lowered[stat]);

const SET_STATUS: Record<Status, (play: EnferiaPlay, actor: Duelist, active: boolean) => void> = {
  held: free,
  helpless: (play, actor, active) => setEveryStat(play, actor, active ? 0 : Infinity),
  stripped: (play, actor, active) => setWorn(play, actor, outfitOf(actor), !active),
};

export const upkeepActions: Record<string, Action<Enferia>> = {
  rest: {
    label: "ENFERIA.action.rest",
    by: "gm",
    targets: () => [1, LIMITS.targets],
    defaultTargets(scene) {
      const near = fighters(scene);
      const resting = near.length ? near : scene.everyone().filter((actor) => isWeary(actor) || isUndressed(actor));
      return resting.slice(0, LIMITS.targets).map(({ id }) => id);
    },
    params: () => ({ dress: flag("dress") }),
    run(play, intent) {
      play.note(say("ENFERIA.note.rested", { names: intent.targets.map((id) => nameOf({ id })) }));
      for (const id of intent.targets) {
        rest(play, actorIn(play.scene, id));
        if (flagArg(intent, "dress")) dress(play, actorIn(play.scene, id));
      }
    },
  },
  dress: {
    label: "ENFERIA.action.dress",
    by: "owner",
    solo: true,
    refusal(scene, intent) {
      const actor = actorIn(scene, intent.actor);
      if (!isUndressed(actor)) return say("ENFERIA.refuse.dressed");
      return isInPlay(scene.table, actor.id) ? say("ENFERIA.refuse.inDuel") : null;
    },
    run: (play, intent) => dress(play, actorIn(play.scene, intent.actor)),
  },
  setWorn: {
    label: "ENFERIA.action.setWorn",
    by: "gmForActor",
    params(scene, intent) {
      const outfit = outfitOf(actorIn(scene, intent.actor));
      const options = outfit.map((garment) => ({ value: garment.id, label: plain(itemName(garment)) }));
      return { garment: { kind: "choice", label: "TYPES.Item.enferiaGarment", options }, worn: flag("worn") };
    },
    topics: (_scene, intent) => (flagArg(intent, "worn") ? [] : STATUS_TOPICS.stripped),
    run(play, intent) {
      const actor = actorIn(play.scene, intent.actor);
      const garments = actor.items.filter(({ id }) => id === intent.args.garment);
      afflict(play, actor, () => setWorn(play, actor, garments, flagArg(intent, "worn")));
    },
  },
  adjust: {
    label: "ENFERIA.action.adjust",
    by: "owner",
    solo: true,
    params(scene, { actor, args }) {
      const own = actorIn(scene, actor);
      const most: Record<string, number> = { ...own.stats, xp: MAX_XP };
      const max = most[String(args.pool)] ?? maxEnergy(scene.options, own);
      const options = [...optionsOf(["energy", "xp"], "ENFERIA"), ...optionsOf(STATS, "ENFERIA.stat")];
      return {
        pool: { kind: "choice", label: "ENFERIA.param.pool", options },
        value: { kind: "number", label: "ENFERIA.param.value", min: 0, max, fraction: args.pool === "xp" },
      };
    },
    run(play, intent) {
      const actor = actorIn(play.scene, intent.actor);
      const [pool, value] = [textArg<"energy" | "xp" | Stat>(intent, "pool"), numberArg(intent, "value")];
      if (pool === "energy") setEnergy(play, actor, value);
      else if (pool === "xp") setXp(play, actor, value);
      else setStat(play, actor, pool, value);
    },
  },
  setStatus: {
    label: "ENFERIA.action.setStatus",
    by: "gmForActor",
    params: () => ({
      status: {
        kind: "choice",
        label: "ENFERIA.param.status",
        options: optionsOf(STATUSES, "ENFERIA.status"),
      },
      active: { kind: "flag", label: "ENFERIA.param.active" },
    }),
    topics: (_scene, intent) => (flagArg(intent, "active") && STATUS_TOPICS[textArg<Status>(intent, "status")]) || [],
    refusal(scene, intent) {
      const actor = actorIn(scene, intent.actor);
      const status = flagArg(intent, "active") && textArg<Status>(intent, "status");
      if (status === "held") return say("ENFERIA.refuse.noHolder");
      if (status !== "stripped" || (isStrippable(actor) && actor.items.length)) return null;
      return say(`ENFERIA.refuse.${isStrippable(actor) ? "nothingWorn" : "nonStrippable"}`, { name: nameOf(actor) });
    },
    run(play, intent) {
      const actor = actorIn(play.scene, intent.actor);
      afflict(play, actor, () => SET_STATUS[textArg<Status>(intent, "status")](play, actor, flagArg(intent, "active")));
    },
  },
};

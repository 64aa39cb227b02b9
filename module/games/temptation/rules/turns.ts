import { same } from "../../../engine/changes.ts";
import { flagArg } from "../../../engine/intent.ts";
import type { Turns } from "../../../engine/rules.ts";
import { fighters, isInPlay } from "../../../engine/state.ts";
import { say } from "../../../engine/text.ts";
import { closeEncounter, hasActed } from "../../../engine/turns.ts";
import { fullWillpower, isExhausted, isPc, willpower } from "./character.ts";
import { enhanceZones, spreadAura } from "./perks.ts";
import { setPool } from "./pools.ts";
import { type Character, FRESH, remember, type Table, type Temptation } from "./state.ts";
import type { TemptationAction, TemptationPlay } from "./state.ts";

export const isOutOfTime = ({ round, turnLimit }: Table): boolean => turnLimit > 0 && round > turnLimit;

/** T7, T8, T16 */
function endTurn(play: TemptationPlay, actor: Character): void {
  const { sustained, focus } = actor.encounter;
  if (!sustained) setPool(play, actor, "lust", actor.lust - 1);
  remember(play, actor, { sustained: false, focus: focus === "fresh" ? "held" : "none" });
  spreadAura(play, actor);
}

/** T12. A bystander, such as one whom the aura reached, keeps their Willpower. */
function settle(play: TemptationPlay, actor: Character, tookPart: boolean): void {
  enhanceZones(play, actor);
  setPool(play, actor, "lust", 0);
  setPool(play, actor, "pleasure", 0);
  if (tookPart) setPool(play, actor, "willpower", willpower(actor) / 2);
  play.set(actor, "encounter", FRESH);
}

export const turns: Turns<Temptation> = {
  rank: ({ table }, actor) => (table.round > 0 && actor.encounter.leadsRound === table.round ? 0 : 1),
  skip: (_scene, actor) => isExhausted(actor),
  over(scene) {
    const { table } = scene;
    if (table.halted) return say(`TEMPTATION.over.${table.halted}`);
    if (isOutOfTime(table)) return say("TEMPTATION.over.time");
    const pcs = fighters(scene).filter(isPc);
    return pcs.length && pcs.every(isExhausted) ? say("TEMPTATION.over.exhausted") : null;
  },
  startTurn: (play, actor) => remember(play, actor, { focus: "none" }),
  endTurn,
  /** In free order, the round's end is also the end of every turn that nobody ended. */
  endRound(play) {
    for (const actor of fighters(play.scene)) if (!hasActed(play.scene, actor.id)) endTurn(play, actor);
  },
  leave(play, actor) {
    if (play.scene.table.round > 0) settle(play, actor, actor.encounter.engaged);
  },
};

/** Whether something of an encounter still clings to them. */
export const isUnsettled = (actor: Character): boolean => !same(actor.encounter, FRESH);

export const endEncounter: TemptationAction = {
  label: "TEMPTATION.action.endEncounter",
  by: "gm",
  params: () => ({ everyone: { kind: "flag", label: "TEMPTATION.param.everyone" } }),
  refusal: (scene, intent) =>
    scene.table.round || flagArg(intent, "everyone") || scene.everyone().some(isUnsettled)
      ? null
      : say("VD.refuse.notStarted"),
  run(play, intent) {
    const { scene } = play;
    for (const actor of new Set([...fighters(scene), ...scene.everyone()])) {
      const tookPart = flagArg(intent, "everyone") || actor.encounter.engaged || isInPlay(scene.table, actor.id);
      if (tookPart || isUnsettled(actor)) settle(play, actor, tookPart);
    }
    play.set(scene.table, "turnLimit", 0);
    play.set(scene.table, "halted", null);
    closeEncounter(play);
  },
};

/** T13 */
export const night: TemptationAction = {
  label: "TEMPTATION.action.night",
  by: "gm",
  run(play) {
    const { scene } = play;
    play.set(scene.table, "day", scene.table.day + 1);
    play.note(say("TEMPTATION.note.day", { day: scene.table.day }), "heading");
    for (const actor of scene.everyone()) {
      const full = fullWillpower(actor);
      const missing = (full - willpower(actor)) / 2;
      if (actor.willpowerLost) setPool(play, actor, "willpower", missing < 0.5 ? full : full - missing);
    }
  },
};

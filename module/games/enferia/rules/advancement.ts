import { buildingActions, unlessBuilt, unlessSpent } from "../../../engine/building.ts";
import { flagArg, type Intent, LIMITS, numberArg, optionsOf, type Param, textArg } from "../../../engine/intent.ts";
import type { Action } from "../../../engine/rules.ts";
import { actorIn, barred } from "../../../engine/state.ts";
import { nameOf, plain, say, type Text } from "../../../engine/text.ts";
import { isCombatant, isStrippable, statName } from "./duelist.ts";
import { type EnferiaPlay, setXp } from "./effects.ts";
import { energyOf, maxEnergy, statTotal } from "./energy.ts";
import { type Duelist, type Enferia, type EnferiaScene, MAX_STAT, type Stat, STATS, STATUS_TOPICS } from "./state.ts";

const XP_PER_RATING = 5;

/** E12 */
export const priceOf = (actor: Duelist, stat: Stat): number => XP_PER_RATING * (actor.stats[stat] + 1);

export const pointsLeft = (scene: EnferiaScene, actor: Duelist): number =>
  scene.options.startingPoints - statTotal(actor);

const unlessAdvancing = (actor: Duelist): Text | null =>
  isCombatant(actor) ? unlessBuilt(actor) : say("ENFERIA.refuse.nonCombatant", { name: nameOf(actor) });

const raise: Action<Enferia> = {
  label: "ENFERIA.action.raise",
  by: "owner",
  solo: true,
  params: () => ({
    stat: { kind: "choice", label: "ENFERIA.param.stat", options: optionsOf(STATS, "ENFERIA.stat"), ask: "always" },
  }),
  refusal(scene, intent) {
    const [actor, stat] = [actorIn(scene, intent.actor), textArg<Stat>(intent, "stat")];
    if (actor.stats[stat] >= MAX_STAT) return say("ENFERIA.refuse.highest", { max: MAX_STAT });
    const price = priceOf(actor, stat);
    return unlessAdvancing(actor) ?? (actor.xp < price ? say("ENFERIA.refuse.xp", { price, xp: actor.xp }) : null);
  },
  run(play, intent) {
    const { options } = play.scene;
    const [actor, stat] = [actorIn(play.scene, intent.actor), textArg<Stat>(intent, "stat")];
    const [before, energy] = [actor.stats[stat], energyOf(options, actor)];
    setXp(play, actor, actor.xp - priceOf(actor, stat));
    play.set(actor, "stats", { ...actor.stats, [stat]: before + 1 });
    play.set(actor, "drained", maxEnergy(options, actor) - energy);
    play.tell({ type: "change", who: actor.id, label: statName(stat), before, after: before + 1 });
  },
};

const earnersOf = (scene: EnferiaScene, { targets }: Intent): Duelist[] => targets.map((id) => actorIn(scene, id));

function share(play: EnferiaPlay, intent: Intent, each: number): void {
  for (const actor of earnersOf(play.scene, intent)) setXp(play, actor, actor.xp + each);
}

/** E14 */
function split(play: EnferiaPlay, intent: Intent, xp: number): void {
  const count = intent.targets.length;
  play.note(say(count > 1 ? "ENFERIA.note.split" : "ENFERIA.note.award", { xp, count }));
  share(play, intent, xp / count);
}

const amount = (label: string, initial: number, min = 0): Param => ({
  kind: "number",
  label: `ENFERIA.param.${label}`,
  min,
  max: 99,
  initial,
  fraction: true,
  ask: "always",
});

/** E13, E14 */
function stripAward({ options }: EnferiaScene, winners: readonly Duelist[], foe: Duelist): number {
  const lead = statTotal(foe) - winners.reduce((sum, winner) => sum + statTotal(winner), 0);
  if (Math.abs(lead) <= 1) return options.xpEven;
  return lead > 0 ? options.xpHigher : options.xpLower;
}

const award = (name: string, option: "xpGoal" | "xpHumiliation" | "xpRelationship"): Action<Enferia> => ({
  label: `ENFERIA.action.${name}`,
  by: "gm",
  targets: () => [1, LIMITS.targets],
  params: ({ options }) => ({ xp: amount(option === "xpRelationship" ? "xpEach" : "xp", options[option]) }),
  targetRefusal: (_scene, _intent, target) => unlessAdvancing(target),
  run: (play, intent) => split(play, intent, numberArg(intent, "xp")),
});

const awardStrip: Action<Enferia> = {
  ...award("awardStrip", "xpGoal"),
  defaultTargets(scene, { args }) {
    const winner = scene.find(scene.find(String(args.foe))?.strippedBy ?? "");
    return winner ? [winner.id] : [];
  },
  params(scene) {
    const foes = scene.everyone().filter(isStrippable);
    const options = foes.map((foe) => ({ value: foe.id, label: plain(nameOf(foe)) }));
    const initial = (foes.find((foe) => foe.strippedBy) ?? foes.find((foe) => foe.side === "opposition"))?.id;
    return {
      foe: { kind: "choice", label: "ENFERIA.param.foe", options, ask: "always", ...(initial && { initial }) },
      extra: amount("extra", 0, -99),
      // A card's button sets this, so that it pays only once.
      once: { kind: "flag", label: "ENFERIA.param.once" },
    };
  },
  topics: () => STATUS_TOPICS.stripped,
  refusal: (scene, intent) =>
    flagArg(intent, "once") && !actorIn(scene, textArg(intent, "foe")).strippedBy
      ? say("ENFERIA.refuse.awarded")
      : null,
  targetRefusal: (_scene, { args }, target) =>
    target.id === args.foe ? say("ENFERIA.refuse.ownAward", { name: nameOf(target) }) : unlessAdvancing(target),
  run(play, intent) {
    const foe = actorIn(play.scene, textArg(intent, "foe"));
    const earned = stripAward(play.scene, earnersOf(play.scene, intent), foe);
    play.set(foe, "strippedBy", null);
    split(play, intent, Math.max(0, earned + numberArg(intent, "extra")));
  },
};

export const advancementActions: Record<string, Action<Enferia>> = {
  ...buildingActions<Enferia>({
    lacks(scene, actor) {
      const bare = isStrippable(actor) && !actor.items.length && !barred(scene, STATUS_TOPICS.stripped);
      return unlessSpent(pointsLeft(scene, actor)) ?? (bare ? say("ENFERIA.refuse.noOutfit") : null);
    },
  }),
  raise,
  awardStrip,
  awardGoal: award("awardGoal", "xpGoal"),
  awardHumiliation: { ...award("awardHumiliation", "xpHumiliation"), topics: () => ["humiliation"] },
  awardRelationship: {
    ...award("awardRelationship", "xpRelationship"),
    targets: () => [2, 2],
    run: (play, intent) => share(play, intent, numberArg(intent, "xp")),
  },
};

import { buildingActions, unlessBuilt } from "../../../engine/building.ts";
import { type Intent, LIMITS, numberArg, optionsOf, textArg } from "../../../engine/intent.ts";
import { actorIn } from "../../../engine/state.ts";
import { say, type Text } from "../../../engine/text.ts";
import { isPc, levelOf, PERK_TOPICS } from "./character.ts";
import { setPool } from "./pools.ts";
import type { Character, Temptation, TemptationAction } from "./state.ts";
import { ATTRIBUTES, GENERAL_SKILLS, isAttribute, isSkill, MAX, MIN_ATTRIBUTE, PERKS } from "./traits.ts";
import { type Score, SCORES, SEXUAL_SKILLS, type Trait, traitLabel } from "./traits.ts";

const ATTRIBUTE_POINTS = { supporting: 4, standard: 6, major: 8 } as const;

export interface Budget {
  readonly id: "attributes" | "general" | "sexual";
  readonly scores: readonly Score[];
  readonly min: number;
  readonly max: number;
  readonly points: number;
  readonly spent: number;
}

/** T1, T3 */
export function budgetsOf(actor: Character): Budget[] {
  const points = ATTRIBUTE_POINTS[isPc(actor) ? "standard" : actor.rank];
  const budgets = [
    { id: "attributes", scores: ATTRIBUTES, min: MIN_ATTRIBUTE, points },
    { id: "general", scores: GENERAL_SKILLS, min: 0, points: 10 },
    { id: "sexual", scores: SEXUAL_SKILLS, min: 0, points: 5 },
  ] as const;
  return budgets.map((budget) => ({
    ...budget,
    max: 5,
    spent: budget.scores.reduce((sum, score) => sum + levelOf(actor, score), 0),
  }));
}

export function creationFault(actor: Character): Text | null {
  for (const { id, scores, min, max, points, spent } of budgetsOf(actor)) {
    const outside = scores.find((score) => levelOf(actor, score) < min || levelOf(actor, score) > max);
    if (outside) return say("TEMPTATION.refuse.range", { trait: say(traitLabel(outside)), min, max });
    if (spent !== points)
      return say("TEMPTATION.refuse.budget", { budget: say(`TEMPTATION.budget.${id}`), spent, points });
  }
  return null;
}

/** T1, T3, T16. Null at the highest level. */
export function priceOf(actor: Character, trait: Trait): number | null {
  const level = levelOf(actor, trait);
  if (isAttribute(trait)) return level < MAX.attribute ? 200 : null;
  if (isSkill(trait)) return 100;
  return level < MAX.perk ? 100 * 2 ** level : null;
}

const TRAITS: readonly Trait[] = [...SCORES, ...PERKS];

const bought = (intent: Intent) => textArg<Trait>(intent, "what");

const raise: TemptationAction = {
  label: "TEMPTATION.action.raise",
  by: "owner",
  solo: true,
  title: (_scene, intent) =>
    TRAITS.includes(bought(intent))
      ? say("TEMPTATION.title.raise", { trait: say(traitLabel(bought(intent))) })
      : say("TEMPTATION.action.raise"),
  topics: (_scene, intent) => PERK_TOPICS[bought(intent)] ?? [],
  params: () => ({
    what: {
      kind: "choice",
      label: "TEMPTATION.param.what",
      options: optionsOf(TRAITS, "TEMPTATION.trait"),
      ask: "always",
    },
  }),
  refusal(scene, intent) {
    const [actor, trait] = [actorIn(scene, intent.actor), bought(intent)];
    if (actor.building) return unlessBuilt(actor);
    if (!isPc(actor) && !isAttribute(trait) && !isSkill(trait)) return say("TEMPTATION.refuse.pcOnly");
    const price = priceOf(actor, trait);
    if (price === null) return say("TEMPTATION.refuse.highest", { trait: say(traitLabel(trait)) });
    return actor.xp < price ? say("TEMPTATION.refuse.price", { price }) : null;
  },
  run(play, intent) {
    const [actor, trait] = [actorIn(play.scene, intent.actor), bought(intent)];
    const before = levelOf(actor, trait);
    setPool(play, actor, "xp", actor.xp - (priceOf(actor, trait) ?? 0));
    if (isAttribute(trait)) play.set(actor, "attributes", { ...actor.attributes, [trait]: before + 1 });
    else if (isSkill(trait)) play.set(actor, "skills", { ...actor.skills, [trait]: before + 1 });
    else play.set(actor, "perks", { ...actor.perks, [trait]: before + 1 });
    play.tell({ type: "change", who: actor.id, label: traitLabel(trait), before, after: before + 1 });
  },
};

const award: TemptationAction = {
  label: "TEMPTATION.action.award",
  by: "gm",
  targets: () => [1, LIMITS.targets],
  defaultTargets: (scene) => scene.everyone().flatMap((actor) => (isPc(actor) ? [actor.id] : [])),
  params: () => ({
    xp: { kind: "number", label: "TEMPTATION.pool.xp", min: 1, max: 100_000, initial: 100, ask: "always" },
  }),
  run(play, intent) {
    for (const id of intent.targets) {
      const actor = actorIn(play.scene, id);
      setPool(play, actor, "xp", actor.xp + numberArg(intent, "xp"));
    }
  },
};

export const growthActions = {
  ...buildingActions<Temptation>({ lacks: (_scene, actor) => creationFault(actor) }),
  raise,
  award,
};

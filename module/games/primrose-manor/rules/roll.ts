import { d } from "../../../engine/dice.ts";
import type { Term } from "../../../engine/events.ts";
import { type Intent, numberArg, optionsOf, type Params, textArg } from "../../../engine/intent.ts";
import { barred } from "../../../engine/state.ts";
import { itemName, plain, say, type Text } from "../../../engine/text.ts";
import { payRolled, secrecy, unlessAffords } from "./favor.ts";
import { isHead } from "./household.ts";
import { attributeLabel, wholeNumber } from "./resident.ts";
import { type Attribute, type ManorPlay, type ManorScene, MOST, type Resident, type RollKind } from "./types.ts";
import { costumeOf, uniformPenalty } from "./uniform.ts";

const BOOSTS = ["none", "die", "attribute"] as const;
export type Boost = (typeof BOOSTS)[number];

/** How someone goes about one roll. */
export interface Approach {
  readonly actor: Resident;
  readonly attribute: Attribute;
  readonly boost: Boost;
  /** For the circumstances, on the die. */
  readonly modifier: number;
}

export interface Score {
  readonly terms: readonly Term[];
  /** The attribute as it is rolled. */
  readonly rating: number;
  total(die: number): number;
}

const term = (name: string, value: number): Term => ({ label: say(`PRIMROSE.term.${name}`), value });
const counting = (terms: readonly Term[]) => terms.filter(({ value }) => value !== 0);
const sumOf = (terms: readonly Term[]) => terms.reduce((sum, { value }) => sum + value, 0);

function powersFor(scene: ManorScene, { actor, attribute }: Approach, kind: RollKind) {
  return actor.items.filter(
    (item) =>
      (item.kind === "costume" ? item === costumeOf(scene, actor) : item.active && !barred(scene, item.topics)) &&
      [attribute, "any"].includes(item.attribute) &&
      [kind, "any"].includes(item.rolls),
  );
}

/** P4, with the modifiers of P1, P5, P16 and P19. */
export function scoreOf(
  scene: ManorScene,
  approach: Approach,
  kind: RollKind,
  rivals: readonly Resident[] = [],
): Score {
  const { actor, attribute, boost, modifier } = approach;
  const powers = powersFor(scene, approach, kind);
  const outranks = isHead(scene, actor) && rivals.some((rival) => rival !== actor && rival.role === "maid");
  const onDie = counting([
    term("uniform", -uniformPenalty(scene, actor)),
    term("head", Number(outranks)),
    term("boost", Number(boost === "die")),
    term("modifier", modifier),
    ...powers.map((item) => ({ label: plain(itemName(item)), value: item.dieBonus })),
  ]);
  const onAttribute = counting([
    term("strained", -Number(actor.strained)),
    term("boost", Number(boost === "attribute")),
    ...powers.map((item) => ({ label: plain(itemName(item)), value: item.attributeBonus })),
  ]);
  const rating = Math.max(0, actor.attributes[attribute] + sumOf(onAttribute));
  const label = onAttribute.length
    ? say("PRIMROSE.term.modified", { attribute: attributeLabel(attribute), by: onAttribute.map((by) => by.label) })
    : attributeLabel(attribute);
  const bonus = sumOf(onDie);
  return {
    terms: [...onDie, { label, value: rating, times: true }],
    rating,
    total: (die) => Math.max(0, die + bonus) * rating,
  };
}

export function rollScore(play: ManorPlay, actor: Resident, score: Score, kind: RollKind, against = 0) {
  const roll = play.roll({
    who: actor.id,
    label: `PRIMROSE.rolls.${kind}`,
    dice: d(1, 6),
    terms: score.terms,
    kind: kind === "task" ? "check" : "contest",
    ...(against > 0 && { against: term("against", against) }),
    ...secrecy(play.scene, actor),
  });
  const die = play.sum(roll);
  play.showTotal(roll, score.total(die));
  return { die, total: score.total(die) };
}

/** P5 */
export function payBoost(play: ManorPlay, { actor, boost }: Approach): void {
  if (boost !== "none") payRolled(play, actor, 1, "boost");
}

export const APPROACH_PARAMS: Params = {
  boost: { kind: "choice", label: "PRIMROSE.param.boost", options: optionsOf(BOOSTS, "PRIMROSE.boost"), ask: "shift" },
  modifier: wholeNumber("modifier", -MOST.modifier, MOST.modifier, 0, "shift"),
};

export const approachOf = (actor: Resident, intent: Intent): Approach => ({
  actor,
  attribute: textArg<Attribute>(intent, "attribute"),
  boost: textArg<Boost>(intent, "boost"),
  modifier: numberArg(intent, "modifier"),
});

export const boostRefusal = ({ actor, boost }: Approach): Text | null =>
  boost === "none" ? null : unlessAffords(actor);

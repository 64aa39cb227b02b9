import { intend } from "../../../engine/intent.ts";
import { barred } from "../../../engine/state.ts";
import { plain, say, type Text } from "../../../engine/text.ts";
import type { Button } from "../../../foundry/game.ts";
import { Viewer } from "../../../foundry/viewer.ts";
import { levelOf, PERK_TOPICS, termsOf, totalOf } from "../rules/character.ts";
import { budgetsOf, priceOf } from "../rules/growth.ts";
import type { Character, TemptationScene } from "../rules/state.ts";
import {
  ATTRIBUTE_OF,
  ATTRIBUTES,
  isAttribute,
  MAX,
  PERKS,
  type Score,
  SEXUAL_SKILLS,
  SKILLS,
  type Trait,
  traitLabel,
  ZONES,
} from "../rules/traits.ts";
import { zoneBonus, zoneName } from "../rules/zones.ts";

/** The values without Active Effects, which are the ones that a field edits. */
export type Stored = Pick<Character, "attributes" | "skills" | "perks" | "zones">;

const veiled = (label: string | Text, topics: readonly string[] = []): Text =>
  plain(new Viewer().about(["sex", ...topics]).word(label));

const scoreName = (score: Score): Text =>
  SEXUAL_SKILLS.some((skill) => skill === score) ? veiled(traitLabel(score)) : say(traitLabel(score));

function raiseButton(actor: Character, what: Trait, trait: Text): Button | null {
  const price = priceOf(actor, what);
  if (price === null) return null;
  const label = say("TEMPTATION.sheet.raiseFor", { trait, price });
  return { intent: intend("raise", actor.id, [], { what }), label, icon: "fa-arrow-up", compact: true };
}

/** Each budget with a field for everything that it buys. */
export const creationOf = (actor: Character, stored: Stored) =>
  budgetsOf(actor).map(({ id, scores, points, spent }) => ({
    id,
    label: say("TEMPTATION.sheet.left", { budget: say(`TEMPTATION.budget.${id}`) }),
    left: points - spent,
    fields: scores.map((score) => ({
      label: scoreName(score),
      name: `system.${isAttribute(score) ? "attributes" : "skills"}.${score}`,
      value: isAttribute(score) ? stored.attributes[score] : stored.skills[score],
      effective: levelOf(actor, score),
    })),
  }));

export function traitsOf(actor: Character) {
  const row = (score: Score) => ({
    id: score,
    label: scoreName(score),
    level: levelOf(actor, score),
    total: totalOf(termsOf(actor, score)),
    check: intend("check", actor.id, [], { score }),
    raise: raiseButton(actor, score, scoreName(score)),
  });
  return ATTRIBUTES.map((attribute) => ({
    ...row(attribute),
    skills: SKILLS.filter((skill) => ATTRIBUTE_OF[skill] === attribute).map(row),
  }));
}

export const perksOf = (actor: Character, stored: Stored, scene: TemptationScene) =>
  PERKS.filter((id) => !barred(scene, PERK_TOPICS[id] ?? [])).map((id) => {
    const owned = levelOf(actor, id);
    const level = owned || 1;
    const numbers = {
      level,
      twice: 2 * level,
      thrice: 3 * level,
      sixfold: 6 * level,
      threshold: 11 - level,
      most: level + 5,
    };
    const effect = say(`TEMPTATION.perk.${id}`, numbers);
    const label = veiled(traitLabel(id), PERK_TOPICS[id]);
    return {
      id,
      label,
      level: owned,
      stored: stored.perks[id],
      pips: Array.from({ length: MAX.perk }, (_, index) => ({ lit: index < owned })),
      effect: veiled(owned ? effect : say("TEMPTATION.sheet.unowned", { effect }), PERK_TOPICS[id]),
      price: priceOf(actor, id),
      raise: raiseButton(actor, id, label),
    };
  });

export const zonesOf = (actor: Character, stored: Stored) =>
  ZONES.filter((id) => game.user.isGM || !actor.zones[id].hidden).map((id) => ({
    id,
    ...stored.zones[id],
    usual: veiled(zoneName(undefined, id)),
    label: veiled(zoneName(actor, id)),
    bonus: zoneBonus(actor, id),
  }));

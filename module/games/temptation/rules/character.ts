import type { Term } from "../../../engine/events.ts";
import { barred } from "../../../engine/state.ts";
import type { Topic } from "../../../engine/topics.ts";
import { type Character, PC, type TemptationScene, type Tier } from "./state.ts";
import { ATTRIBUTE_OF, isAttribute, isSkill, MAX, type Perk, type Score, type Trait, traitLabel } from "./traits.ts";

export const isPc = (actor: Character): boolean => actor.type === PC;

/** T14 */
export const STAGES = [
  { id: "loyal", upTo: 10, shift: 2, share: 1 },
  { id: "curious", upTo: 20, shift: 0, share: 1 },
  { id: "tempted", upTo: 30, shift: -1, share: 1 },
  { id: "indulgent", upTo: 40, shift: -2, share: 1 },
  { id: "corrupted", upTo: MAX.corruption, shift: 0, share: 0.5 },
] as const;
export type Stage = (typeof STAGES)[number];

export const stageOf = (actor: Character): Stage | null =>
  isPc(actor) ? null : (STAGES.find(({ upTo }) => actor.corruption <= upTo) ?? STAGES[4]);

/** T2 */
export const fullWillpower = ({ attributes }: Character): number =>
  Math.max(0, 5 + 2 * attributes.intelligence + 2 * attributes.fitness);

export const willpower = (actor: Character): number => Math.max(0, fullWillpower(actor) - actor.willpowerLost);

/** T14 */
export function effectiveWillpower(actor: Character): number {
  const { shift = 0, share = 1 } = stageOf(actor) ?? {};
  return Math.max(0, Math.floor(willpower(actor) * share + shift));
}

/** T7 */
export const lustCap = (actor: Character): number => (isPc(actor) ? MAX.stored : MAX.npcLust);

/** T10: either the Lust or the Corruption opens it. */
export const OPENS_AT = {
  low: { lust: 0, corruption: 0 },
  middle: { lust: 16, corruption: 21 },
  oral: { lust: 30, corruption: 31 },
  top: { lust: 31, corruption: 31 },
} as const;
export type Gate = Tier | "oral";

export const isOpen = (actor: Character, gate: Gate): boolean =>
  isPc(actor) || actor.lust >= OPENS_AT[gate].lust || actor.corruption >= OPENS_AT[gate].corruption;

/** T16: every PC has level 1 of these. */
const FREE_PERKS: readonly Perk[] = ["volume", "stamina"];

export function levelOf(actor: Character, trait: Trait): number {
  if (isAttribute(trait)) return actor.attributes[trait];
  if (isSkill(trait)) return actor.skills[trait];
  return isPc(actor) ? Math.max(actor.perks[trait], Number(FREE_PERKS.includes(trait))) : 0;
}

export const PERK_TOPICS: Readonly<Partial<Record<Trait, readonly Topic[]>>> = {
  aura: ["drugs"],
  potency: ["fluids"],
  addiction: ["fluids", "drugs"],
  volume: ["fluids"],
  growth: ["fluids", "bodyChange"],
  intensity: ["mindControl"],
  zones: ["bodyChange"],
  newZones: ["bodyChange"],
};

/** A perk's level in play, which is 0 while a line rules it out. */
export const perkLevel = (scene: TemptationScene, actor: Character, perk: Perk): number =>
  barred(scene, PERK_TOPICS[perk] ?? []) ? 0 : levelOf(actor, perk);

export const isExhausted = (actor: Character): boolean =>
  isPc(actor) && actor.encounter.orgasms >= levelOf(actor, "stamina");

/** T4: an attribute alone, or a skill with its attribute. */
export const termsOf = (actor: Character, score: Score): Term[] =>
  (isSkill(score) ? [ATTRIBUTE_OF[score], score] : [score]).map((trait) => ({
    label: traitLabel(trait),
    value: levelOf(actor, trait),
  }));

export const totalOf = (terms: readonly Term[]): number => terms.reduce((sum, { value }) => sum + value, 0);

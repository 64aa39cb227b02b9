import { unlessBuilt } from "../../../engine/building.ts";
import type { Term } from "../../../engine/events.ts";
import { barred } from "../../../engine/state.ts";
import { nameOf, say, type Text } from "../../../engine/text.ts";
import { statTotal } from "./energy.ts";
import { type Duelist, type EnferiaScene, type Garment, LAYERS, type Stat, STATS, STATUS_TOPICS } from "./state.ts";

const NON_COMBATANT_DEFENSE = 5;

/** E4: by highest Stat. */
const WEAK_TO = { body: "cunning", magic: "body", cunning: "magic" } as const;

export const isCombatant = (actor: Duelist): boolean => actor.type !== "enferiaNonCombatant";

export const isStrippable = (actor: Duelist): boolean => actor.type !== "enferiaNonStrippable";

export const statOf = (actor: Duelist, stat: Stat): number => Math.max(0, actor.stats[stat] - actor.lowered[stat]);

export const statName = (stat: Stat): Text => say(`ENFERIA.stat.${stat}`);

export const bestStat = (actor: Duelist): Stat =>
  STATS.reduce((best, stat) => (statOf(actor, stat) > statOf(actor, best) ? stat : best));

/** Outermost first. */
export const outfitOf = (actor: Duelist): Garment[] =>
  actor.items.toSorted((a, b) => LAYERS.indexOf(a.layer) - LAYERS.indexOf(b.layer));

export const wornBy = (actor: Duelist): Garment[] => outfitOf(actor).filter((garment) => garment.worn);

/** E8 */
export const isHelpless = (actor: Duelist): boolean => STATS.every((stat) => !statOf(actor, stat));

/** E6 */
export const isStripped = (scene: EnferiaScene, actor: Duelist): boolean =>
  isStrippable(actor) &&
  actor.items.length > 0 &&
  !actor.items.some((garment) => garment.worn) &&
  !barred(scene, STATUS_TOPICS.stripped);

/** Someone helpless is still in the duel while there is something to strip from them. */
export function hasLost(scene: EnferiaScene, actor: Duelist): boolean {
  const clothed = isStrippable(actor) && actor.items.length > 0 && !barred(scene, STATUS_TOPICS.stripped);
  return !actor.building && (clothed ? isStripped(scene, actor) : isHelpless(actor));
}

export function unableToAct(scene: EnferiaScene, actor: Duelist): Text | null {
  const state = isStripped(scene, actor) ? "stripped" : isHelpless(actor) && "helpless";
  return unlessBuilt(actor) ?? (state ? say(`ENFERIA.note.${state}`, { name: nameOf(actor) }) : null);
}

export function holderOf(scene: EnferiaScene, actor: Duelist): Duelist | null {
  const holder = actor.heldBy && !barred(scene, STATUS_TOPICS.held) ? scene.find(actor.heldBy) : undefined;
  return holder && !unableToAct(scene, holder) ? holder : null;
}

/** E4 */
export function weaknessOf(scene: EnferiaScene, actor: Duelist): Stat | null {
  const { stats } = actor;
  const highest = STATS.find((stat) => STATS.every((other) => other === stat || stats[stat] > stats[other]));
  return highest && scene.options.weakness && isCombatant(actor) ? WEAK_TO[highest] : null;
}

/** E3, E4, E6, E11 */
export function defenseTerms(scene: EnferiaScene, actor: Duelist, against: Stat | null): Term[] {
  if (!isCombatant(actor)) return [{ label: "ENFERIA.term.fixed", value: NON_COMBATANT_DEFENSE }];
  const { defenseBonus, weaknessPenalty, holdPenalty } = scene.options;
  return [
    { label: "ENFERIA.statTotal", value: statTotal(actor) },
    { label: "ENFERIA.term.base", value: defenseBonus },
    { label: "ENFERIA.term.weakness", value: against && weaknessOf(scene, actor) === against ? -weaknessPenalty : 0 },
    { label: "ENFERIA.status.held", value: holderOf(scene, actor) ? -holdPenalty : 0 },
  ].filter(({ value }) => value);
}

export const defenseOf = (scene: EnferiaScene, actor: Duelist, against: Stat | null = null): number =>
  defenseTerms(scene, actor, against).reduce((sum, { value }) => sum + value, 0);

import { barred, type Scene } from "../../../engine/state.ts";
import type { Affliction, Fighter, MazeOptions, Skill } from "./state.ts";
import { MOST_STACKS } from "./tables.ts";
import { BUDGET, HALVING_OF, HALVINGS, type Halving, type Hold, HOLDS, type Mark, type Out } from "./terms.ts";
import { type Pregnancy, type Stat, STATS, type Status, STATUS_TOPICS, type Trait, TRAITS } from "./terms.ts";

type Lines = Pick<Scene, "lines">;

const NO_LINES: Lines = { lines: [] };

/** M2. `TRAITS` lists each stat's low trait and then its high one. */
export function traitOf(stat: Stat, value: number): Trait | null {
  if (value > 35 && value < 65) return null;
  return TRAITS[STATS.indexOf(stat) * 2 + Number(value >= 65)] ?? null;
}

export const traitsOf = (fighter: Fighter): Trait[] =>
  fighter.type === "monster" ? [] : STATS.flatMap((stat) => traitOf(stat, fighter[stat]) ?? []);

export const hasTrait = (fighter: Fighter, trait: Trait): boolean =>
  fighter.type === "character" && STATS.some((stat) => traitOf(stat, fighter[stat]) === trait);

export const qualifies = (fighter: Fighter, { requires }: Skill): boolean =>
  requires === "none" || hasTrait(fighter, requires);

export const isHold = (id: string): id is Hold => HOLDS.includes(id as Hold);

export const isHalving = (id: string): id is Halving => HALVINGS.includes(id as Halving);

export const ruledOut = (scene: Lines, id: Status | Mark): boolean =>
  scene.lines.length > 0 && barred(scene, STATUS_TOPICS[id] ?? []);

export function stacksOf(fighter: Fighter, id: Status | Mark, scene = NO_LINES): number {
  let stacks = 0;
  for (const each of fighter.statuses) if (each.id === id) stacks++;
  return stacks && ruledOut(scene, id) ? 0 : stacks;
}

export function entryOf({ statuses }: Fighter, id: Status | Mark, scene = NO_LINES): Affliction | undefined {
  for (let at = 0; at < statuses.length; at++) {
    if (statuses[at]?.id === id) return ruledOut(scene, id) ? undefined : statuses[at];
  }
  return undefined;
}

export const has = (fighter: Fighter, id: Status | Mark, scene = NO_LINES): boolean => !!entryOf(fighter, id, scene);

export const holdsOn = (scene: Lines, fighter: Fighter): Hold[] => HOLDS.filter((hold) => has(fighter, hold, scene));

export const pregnancyOf = (scene: Lines, fighter: Fighter): Pregnancy =>
  fighter.type === "monster" || fighter.pregnancy === "none" || barred(scene, ["pregnancy"])
    ? "none"
    : fighter.pregnancy;

/** M26, M37, M39. */
export const isHalved = (scene: Lines, fighter: Fighter, stat: Stat): boolean =>
  has(fighter, HALVING_OF[stat], scene) || (stat === "physique" && pregnancyOf(scene, fighter) !== "none");

export const statOf = (scene: Lines, fighter: Fighter, stat: Stat): number =>
  isHalved(scene, fighter, stat) ? Math.floor(fighter[stat] / 2) : fighter[stat];

const isHelpless = (scene: Lines, fighter: Fighter): boolean =>
  fighter.statuses.length >= MOST_STACKS && HOLDS.some((hold) => stacksOf(fighter, hold, scene) >= MOST_STACKS);

/** M4, M21. */
export function outOf(fighter: Fighter, scene = NO_LINES): Out | null {
  if (fighter.rp.value <= 0) return "knockedOut";
  if (!fighter.statuses.length) return null;
  for (const { id } of fighter.statuses) {
    if ((id === "spent" || id === "deal" || id === "fled") && !ruledOut(scene, id)) return id;
  }
  return isHelpless(scene, fighter) ? "helpless" : null;
}

/** M8. */
export const canDefend = (fighter: Fighter, scene = NO_LINES): boolean =>
  !isHelpless(scene, fighter) &&
  !fighter.statuses.some(({ id }) => id === "stunned" || id === "exposed" || id === "unguarded");

/** Stacks, turns or rounds left, or a level. 0 for a status that has none of these. */
export function countOf(scene: Lines, fighter: Fighter, id: Status | Mark): number {
  if (isHold(id)) return stacksOf(fighter, id, scene);
  const entry = entryOf(fighter, id, scene);
  if (id === "broken") return entry?.amount ?? 0;
  return isHalving(id) || id === "stunned" ? (entry?.turns ?? 0) : 0;
}

export const statusesOf = (scene: Lines, fighter: Fighter) =>
  [...new Set(fighter.statuses.map(({ id }) => id))]
    .filter((id) => !ruledOut(scene, id))
    .map((id) => ({ id, count: countOf(scene, fighter, id), note: entryOf(fighter, id)?.note ?? "" }));

export const levelOf = (fighter: Fighter): number =>
  fighter.type === "monster" ? fighter.level : fighter.advances.length;

/** M35. Past level 5 each step is that of 3n(n+3)/2, and no level takes less than the one before it. */
export function xpFor(level: number, { xp1, xp2, xp3, xp4, xp5 }: MazeOptions): number {
  const early = Math.max(0, ...[xp1, xp2, xp3, xp4, xp5].slice(0, level));
  return level > 5 ? early + (3 * level * (level + 3)) / 2 - 60 : early;
}

export function levelsEarned(xp: number, options: MazeOptions): number {
  let level = 0;
  while (xpFor(level + 1, options) <= xp) level++;
  return level;
}

/** M1, M3: the points that a new character has left to share. `rp` and `lp` are the maximums. */
export const budgetOf = (shares: Readonly<Record<Stat | "rp" | "lp", number>>) => ({
  stats: BUDGET.stats - shares.physique - shares.intellect - shares.sexuality,
  pools: BUDGET.pools - shares.rp - shares.lp,
});

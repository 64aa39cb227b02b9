import { d } from "../../../engine/dice.ts";

export const FIVE_D20 = d(5, 20);
export const D10 = d(1, 10);
export const SAVE_DIE = D10;

/** What each band of margins gives. An amount below 0 is a counter, and one of 2 or more is a critical (M12). */
export interface MarginTable {
  readonly cuts: readonly number[];
  readonly amounts: readonly number[];
}

/** M10. */
export const ATTACK_TABLE: MarginTable = { cuts: [-60, -39, -19, 0, 20, 40, 60], amounts: [-3, -2, -1, 0, 1, 2, 3, 4] };

/** M11. */
export const SEX_TABLE: MarginTable = { cuts: [-59, -39, -19, 0, 30, 50], amounts: [-3, -2, -1, 0, 1, 2, 3] };

/** M7, M36. */
export const PLAIN_TABLE: MarginTable = { cuts: [0, 20], amounts: [0, 1, 2] };

export type CheckOutcome = "critical" | "pass" | "fail" | "fumble";

/** M6, from a function that says whether the dice show at least some number. `net` is the bonus less the malus. */
export function judgeCheck(atLeast: (least: number) => boolean, net: number, stat: number): CheckOutcome {
  if (atLeast(stat + net + 1)) return atLeast(90) ? "fumble" : "fail";
  return atLeast(16) ? "pass" : "critical";
}

export const passed = (outcome: unknown): boolean => outcome === "pass" || outcome === "critical";

/** M17, by the dice alone. */
export const PERSUASION_CUTS = [11, 90];
export const PERSUASION_BANDS = ["offends", "contested", "sways"] as const;

export const ALLIANCE_ON = 80;
export const AMBUSH_ON = 7;
export const PREGNANT_ON = 8;

/** The standing modifiers of M2, M14, M25, M27 and M33. */
export const MODIFIER = { casanova: 15, partner: 10, stack: -15, blinded: -10, ambushed: -20 } as const;

export const MOST_STACKS = 3;

/** M34. A challenge has no monsters, and a level of its own. */
export const xpAward = (won: boolean, monsterLevels: readonly number[], level = 0): number =>
  won ? 1 + monsterLevels.length + Math.max(level, ...monsterLevels) : 1;

import type { Intent } from "../../engine/intent.ts";
import { unlessTooWide, winChance } from "../../engine/odds/chance.ts";
import type { Action } from "../../engine/rules.ts";
import type { Scene } from "../../engine/state.ts";

/** In runs of the rule. Every button's chance is weighed at each redraw, and an outlook only when it is pointed at. */
export const BUDGETS = { chance: 4000, outlook: 20_000 };

/** The chance that a vetted intent wins, or null if it has no winning or is too wide to weigh at once. */
export const chanceOf = (scene: Scene, action: Action, intent: Intent): number | null =>
  action.wins ? unlessTooWide(() => winChance(scene, action, intent, BUDGETS.chance)) : null;

/** Rounds to a whole percentage, but never to a certainty that is not one. */
export function percent(chance: number): string {
  const whole = Math.round(chance * 100);
  if (whole === 0 && chance > 0) return "<1%";
  return whole === 100 && chance < 1 ? ">99%" : `${whole}%`;
}

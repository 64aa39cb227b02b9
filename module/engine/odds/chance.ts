import type { Intent } from "../intent.ts";
import type { Action } from "../rules.ts";
import type { GameTypes, Scene } from "../state.ts";
import { act } from "../turns.ts";
import { OddsPlay, TooWide } from "./play.ts";

/** Gives null in place of odds that would take too long. */
export function unlessTooWide<Odds>(weigh: () => Odds): Odds | null {
  try {
    return weigh();
  } catch (error) {
    if (error instanceof TooWide) return null;
    throw error;
  }
}

/** The exact chance that a vetted intent wins. It is exactly 0 or 1 only where the other end cannot happen. */
export function winChance<G extends GameTypes>(scene: Scene<G>, action: Action<G>, intent: Intent, budget: number) {
  const play = new OddsPlay(scene, budget);
  let [won, lost] = [0, 0];
  play.explore(
    () => action.wins?.(act(play, action, intent), intent),
    (wins, chance) => (wins ? (won += chance) : (lost += chance)),
  );
  return won / (won + lost);
}

import { parse, pmfCache, setCachingEnabled } from "@yipe/dice";
import type { Intent } from "../../../module/engine/intent.ts";
import { outlookOf } from "../../../module/engine/odds/outlook.ts";
import type { Action, Rules } from "../../../module/engine/rules.ts";
import { type Scene, sceneOf, type Snapshot } from "../../../module/engine/state.ts";
import { vet } from "../../../module/engine/vet.ts";
import { outlookHtml } from "../../../module/foundry/odds/outlook.ts";
import { RULES } from "../../../module/games/maze-escape/rules/index.ts";
import type { Maze } from "../../../module/games/maze-escape/rules/state.ts";

const SLICE = 8;

/** Milliseconds for one call, from the best of many short slices, which other programs disturb least. */
function quickest(work: () => unknown): number {
  let best = Infinity;
  for (const end = performance.now() + 1500; performance.now() < end;) {
    const start = performance.now();
    let calls = 0;
    for (; performance.now() - start < SLICE; calls++) work();
    best = Math.min(best, (performance.now() - start) / calls);
  }
  return best;
}

type Weigh = (rules: Rules, scene: Scene, action: Action, intent: Intent) => unknown;

/** Nothing is kept between calls. */
const weighing = (snapshot: Snapshot<Maze>, intent: Intent, weigh: Weigh): number =>
  quickest(() => {
    const scene = sceneOf(snapshot);
    const vetted = vet(RULES, scene, intent, { gm: true });
    if (vetted.refusal) throw new Error(vetted.refusal.key);
    return weigh(RULES, scene, vetted.action, vetted.intent);
  });

/** Every gauge of everyone involved. */
export const outlook = (snapshot: Snapshot<Maze>, intent: Intent): number => weighing(snapshot, intent, outlookOf);

/** A tooltip's markup, within the limits that the table sets on its work. */
export const tooltip = (snapshot: Snapshot<Maze>, intent: Intent): number =>
  weighing(snapshot, intent, (...given) => outlookHtml(...given, ({ key }) => key));

export function yipeMargin(dice: string): number {
  setCachingEnabled(false);
  return quickest(() => {
    pmfCache.clear();
    return parse(`${dice} - ${dice}`);
  });
}

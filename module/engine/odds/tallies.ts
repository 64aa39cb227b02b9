import type { Each } from "../play.ts";

/** One way that some targets' steps can go. */
export interface Way<Tally> {
  readonly tally: Tally;
  /** Its chance for each sum of the shared roll. */
  readonly chances: number[];
  /** The watched target as its step left it. */
  readonly after: object | undefined;
}

/** Gathers ways, and adds together those that nothing later can tell apart. */
export class Ways<Tally extends readonly number[]> {
  readonly all: Way<Tally>[] = [];
  readonly #known = new Map<object | undefined, Map<string, number[]>>();
  readonly #width: number;

  constructor(width: number) {
    this.#width = width;
  }

  /** The chances of one way, to be added to. */
  chances(tally: Tally, after: object | undefined): number[] {
    const byTally = this.#known.get(after) ?? new Map<string, number[]>();
    const key = tally.join();
    let chances = byTally.get(key);
    if (!chances) {
      chances = Array<number>(this.#width).fill(0);
      this.#known.set(after, byTally.set(key, chances));
      this.all.push({ tally, chances, after });
    }
    return chances;
  }

  /** Once the shared roll is known the steps are independent, so their chances multiply sum by sum. */
  followedBy(step: Ways<Tally>, combine: Each<never, Tally>["combine"]): Ways<Tally> {
    const joined = new Ways<Tally>(this.#width);
    for (const first of this.all) {
      for (const second of step.all) {
        const chances = joined.chances(combine(first.tally, second.tally), first.after ?? second.after);
        for (let at = 0; at < chances.length; at++) {
          chances[at] = (chances[at] ?? 0) + (first.chances[at] ?? 0) * (second.chances[at] ?? 0);
        }
      }
    }
    return joined;
  }
}

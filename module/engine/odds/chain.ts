import type { Dice } from "../dice.ts";
import type { Walk } from "../play.ts";
import type { Branch, Spread } from "./spread.ts";

/** The chance of moving to each state. */
type Row = Map<number, number>;

function addTo(row: Row, other: Row, share: number): void {
  other.forEach((chance, state) => row.set(state, (row.get(state) ?? 0) + chance * share));
}

/**
 * The chance of each final state of a walk, by Gaussian elimination of its absorbing Markov chain.
 * States are taken in reverse postorder, so only the throws that lead backwards cost any elimination.
 */
export function endsOf({ start, request, next }: Walk, spread: (dice: Dice) => Spread): Branch<number>[] {
  const seen = new Set<number>();
  const postorder: { state: number; row: Row }[] = [];
  function visit(state: number) {
    seen.add(state);
    const asked = request(state);
    if (!asked) return;
    const { least, chances } = spread(asked.dice);
    const row: Row = new Map();
    for (let at = 0; at < chances.length; at++) {
      const to = next(state, least + at);
      row.set(to, (row.get(to) ?? 0) + (chances[at] ?? 0));
      if (!seen.has(to)) visit(to);
    }
    postorder.push({ state, row });
  }
  visit(start);

  const reached: Row = new Map([[start, 1]]);
  const solved = new Map<number, { row: Row; visits: number }>();
  for (const { state, row } of postorder.reverse()) {
    // A map's loop also meets the entries that are added on the way.
    row.forEach((chance, to) => {
      const earlier = solved.get(to);
      if (earlier && row.delete(to)) addTo(row, earlier.row, chance * earlier.visits);
    });
    const visits = 1 / (1 - (row.get(state) ?? 0));
    row.delete(state);
    solved.set(state, { row, visits });
    addTo(reached, row, (reached.get(state) ?? 0) * visits);
    reached.delete(state);
  }
  return [...reached].map(([value, chance]) => ({ chance, value }));
}

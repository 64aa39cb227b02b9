import type { Dice } from "../dice.ts";
import type { Walk } from "../play.ts";
import type { Branch, Spread } from "./spread.ts";

interface Place {
  readonly state: number;
  /** Places are numbered as they are found, from the start. */
  readonly id: number;
  /** Where each sum of its throw leads, and the chance of that sum. A final state has neither. */
  readonly to: Place[];
  readonly chances: readonly number[];
  /** The moves that stay inside its loop. */
  readonly back: Branch<Place>[];
  /** Tarjan's low link, which is `CLOSED` once its loop is known. */
  low: number;
}

const CLOSED = 2 ** 29;

/** The states that a walk can reach, in groups that lead to each other. No group leads to a later one. */
function loopsOf({ start, request, next }: Walk, spread: (dice: Dice) => Spread): Place[][] {
  const places = new Map<number, Place>();
  const open: Place[] = [];
  const loops: Place[][] = [];
  function visit(state: number): Place {
    const asked = request(state);
    const { least, chances } = asked ? spread(asked.dice) : { least: 0, chances: [] };
    const depth = open.length;
    const place: Place = { state, to: Array<Place>(chances.length), chances, back: [], low: depth, id: places.size };
    places.set(state, place);
    open.push(place);
    for (let at = 0; at < chances.length; at++) {
      const after = next(state, least + at);
      const to = (place.to[at] = places.get(after) ?? visit(after));
      if (to.low === CLOSED) continue;
      place.low = Math.min(place.low, to.low);
      place.back.push({ chance: chances[at] ?? 0, value: to });
    }
    if (place.low === depth) {
      loops.push(open.slice(depth));
      while (open.length > depth) (open.pop() as Place).low = CLOSED;
    }
    return place;
  }
  visit(start);
  return loops;
}

/** How often the walk is at each place of a loop on average, by Gauss-Jordan elimination. */
function visitsTo(loop: readonly Place[], entered: Float64Array): number[] {
  const size = loop.length;
  const width = size + 1;
  const cells = Array<number>(size * width).fill(0);
  for (let from = 0; from < size; from++) {
    const { back, id } = loop[from] as Place;
    cells[from * width + from] = 1;
    cells[from * width + size] = entered[id]!;
    for (let at = 0; at < back.length; at++) {
      const { chance, value } = back[at] as Branch<Place>;
      cells[loop.indexOf(value) * width + from]! -= chance;
    }
  }
  for (let pivot = 0; pivot < size; pivot++) {
    for (let row = 0; row < size; row++) {
      const share = row === pivot ? 0 : cells[row * width + pivot]! / cells[pivot * width + pivot]!;
      for (let at = pivot; share && at < width; at++) cells[row * width + at]! -= share * cells[pivot * width + at]!;
    }
  }
  return loop.map((_place, row) => cells[row * width + size]! / cells[row * width + row]!);
}

/**
 * The chance of each final state of a walk, which is an absorbing Markov chain.
 * Its loops are indexed because it mostly runs once, before the compiler has made iterators cheap.
 */
export function endsOf(walk: Walk, spread: (dice: Dice) => Spread): Branch<number>[] {
  const ends: Branch<number>[] = [];
  const loops = loopsOf(walk, spread);
  // The chance of coming to each place from outside its loop.
  const entered = new Float64Array(loops.flat().length).fill(1, 0, 1);
  for (let loop = loops.pop(); loop; loop = loops.pop()) {
    const visits = visitsTo(loop, entered);
    for (let member = 0; member < loop.length; member++) {
      const { state, to, chances } = loop[member] as Place;
      const times = visits[member] ?? 0;
      if (!to.length) ends.push({ chance: times, value: state });
      for (let at = 0; at < to.length; at++) entered[to[at]!.id]! += times * chances[at]!;
    }
  }
  return ends;
}

export interface Dice {
  readonly count: number;
  readonly faces: number;
  /** When set, the roll's sum is the number of dice that show at least this. */
  readonly successOn?: number;
}

export const d = (count: number, faces: number): Dice => ({ count, faces });

/** For a score made of terms alone. Nothing is rolled, and its sum is 0. */
export const NO_DICE = d(0, 6);

export const formula = ({ count, faces, successOn }: Dice): string =>
  `${count}d${faces}${successOn ? `cs>=${successOn}` : ""}`;

export const lowest = (dice: Dice): number => (dice.successOn ? 0 : dice.count);

export const highest = (dice: Dice): number => (dice.successOn ? dice.count : dice.count * dice.faces);

export const canShow = (dice: Dice, sum: number): boolean =>
  Number.isInteger(sum) && sum >= lowest(dice) && sum <= highest(dice);

/** Gives numbers from 0 up to but not including 1. */
export type Random = () => number;

/** Mulberry32: small, fast, and the same sequence everywhere for one seed. */
export function seeded(seed: number): Random {
  // A variable would hold 32 bits as a new object each time.
  const held = Int32Array.of(seed);
  return () => {
    const state = (held[0] = (held[0]! + 0x6d2b79f5) | 0);
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

export function sample({ count, faces, successOn }: Dice, random: Random): number {
  let sum = 0;
  for (let die = 0; die < count; die++) {
    const face = 1 + Math.floor(random() * faces);
    sum += successOn ? Number(face >= successOn) : face;
  }
  return sum;
}

/** How many of the ascending cuts a value has reached. */
export function bandOf(value: number, cuts: readonly number[]): number {
  let band = 0;
  while (band < cuts.length && value >= (cuts[band] ?? Infinity)) band++;
  return band;
}

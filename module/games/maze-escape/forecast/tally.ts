import { OUTS } from "../rules/terms.ts";

export const FIGHTS = 10_000;

/** A fight that lasts longer is undecided. */
export const MOST_ROUNDS = 50;

export const VERDICTS = ["won", "lost", "undecided"] as const;
export type Verdict = (typeof VERDICTS)[number];

export const ENDS = ["standing", ...OUTS] as const;
export type End = (typeof ENDS)[number];

/** What some fights came to, as counts. */
export interface Tally {
  fights: number;
  readonly verdicts: Record<Verdict, number>;
  /** The first counts fights of one round. */
  readonly rounds: Record<Verdict, number>[];
  /** In roster order. `rp` is the sum of what was left. */
  readonly fighters: readonly { readonly ends: Record<End, number>; rp: number }[];
}

export const zeroes = <Key extends string>(keys: readonly Key[]) =>
  Object.fromEntries(keys.map((key) => [key, 0])) as Record<Key, number>;

export const emptyTally = (fighters: number): Tally => ({
  fights: 0,
  verdicts: zeroes(VERDICTS),
  rounds: [],
  fighters: Array.from({ length: fighters }, () => ({ ends: zeroes(ENDS), rp: 0 })),
});

/** The counts of the fights that took so many rounds. */
export function lasting({ rounds }: Tally, length: number): Record<Verdict, number> {
  while (rounds.length < length) rounds.push(zeroes(VERDICTS));
  return rounds[length - 1] as Record<Verdict, number>;
}

function addCounts<Key extends string>(sum: Record<Key, number>, more: Record<Key, number>): void {
  for (const key in more) sum[key] += more[key];
}

/** Adds the second tally to the first, and gives the first. */
export function addTally(sum: Tally, more: Tally): Tally {
  sum.fights += more.fights;
  addCounts(sum.verdicts, more.verdicts);
  more.rounds.forEach((counts, place) => addCounts(lasting(sum, place + 1), counts));
  sum.fighters.forEach((counts, place) => {
    const { ends, rp } = more.fighters[place] as typeof counts;
    addCounts(counts.ends, ends);
    counts.rp += rp;
  });
  return sum;
}

const Z_95 = 1.96;

/** How far Wilson's 95% interval reaches from a share. Unlike the usual formula, it is not 0 when every fight is won. */
export function marginOfError(count: number, fights: number): number {
  const [share, pull] = [count / fights, Z_95 ** 2 / fights];
  const centre = (share + pull / 2) / (1 + pull);
  const half = Math.sqrt(pull * (share * (1 - share) + pull / 4)) / (1 + pull);
  return Math.abs(centre - share) + half;
}

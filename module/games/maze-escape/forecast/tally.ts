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

const Z_95 = 1.96;

/** How far Wilson's 95% interval reaches from a share. Unlike the usual formula, it is not 0 when every fight is won. */
export function marginOfError(count: number, fights: number): number {
  const [share, pull] = [count / fights, Z_95 ** 2 / fights];
  const centre = (share + pull / 2) / (1 + pull);
  const half = Math.sqrt(pull * (share * (1 - share) + pull / 4)) / (1 + pull);
  return Math.abs(centre - share) + half;
}

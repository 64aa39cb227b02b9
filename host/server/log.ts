import type { Write } from "../common/protocol.ts";

export interface Asked extends Write {
  user: string;
  pageId: string;
  /** The last revision that the page knew of when it asked. */
  seen: number;
}

/** A write that was made has a `revision`. One that was not has the reason in `refused`. */
export interface Logged extends Asked {
  revision?: number;
  refused?: string;
}

/** The longest chain of writes in which each was asked for only after the one before had landed. */
export function inSequence(writes: readonly Logged[]): number {
  let [count, last] = [0, -1];
  for (const { seen, revision } of writes) {
    if (revision !== undefined && seen >= last) [count, last] = [count + 1, revision];
  }
  return count;
}

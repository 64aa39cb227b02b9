import { setting } from "../settings.ts";
import { FORMAT } from "./format.ts";

/** A stored value that its field could not hold, as JSON. `now` is empty where it was removed. */
export interface Repair {
  readonly where: string;
  readonly path: string;
  readonly was: string;
  readonly now: string;
}

export interface Upkeep {
  /** Every later version must keep this field. It is 0 in a world that no GM has opened yet. */
  readonly format: number;
  /** How many runs have finished. Every client reloads when it changes. */
  readonly runs: number;
  readonly repairs: readonly Repair[];
  /** The GM has yet to close the report of the last run. */
  readonly unread: boolean;
  /** Compendia that a run has unlocked, and must lock again even if it was cut off. */
  readonly unlocked?: readonly string[];
}

export const upkeep = setting<Upkeep>("upkeep", { format: 0, runs: 0, repairs: [], unread: false }, { scope: "world" });

/** The world was saved by a later version, and nothing may be written to it. */
export const isFromLater = (): boolean => upkeep.get().format > FORMAT;

/** Marks a write as the runner's own. */
export const UPKEEP_WRITE = "velvetUpkeep";

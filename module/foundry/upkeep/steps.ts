import type { Step } from "./revise.ts";

/** In order of format. Format 1 is the first, so nothing leads to it. */
export const STEPS: readonly Step[] = [];

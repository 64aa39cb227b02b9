import type { Text } from "../engine/text.ts";

const holds: (() => Text | null)[] = [];

/** Adds a reason for which all automation stands still, such as the stop button. */
export const addHold = (hold: () => Text | null): void => void holds.push(hold);

export function held(): Text | null {
  for (const hold of holds) {
    const reason = hold();
    if (reason) return reason;
  }
  return null;
}

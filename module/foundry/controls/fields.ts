import { notify } from "../viewer.ts";
import { type Bounds, notANumber, readNumber, within } from "./numbers.ts";

export type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

export const closest = (event: Event, selector: string): HTMLElement | null =>
  (event.target as Element).closest?.(selector) ?? null;

/** Marks what was typed as dealt with, so that the next redraw may replace it. */
export function settle(control: Control, value: string): void {
  if ("defaultValue" in control && !/^(checkbox|radio)$/.test(control.type))
    control.value = control.defaultValue = value;
}

/** The number in a field, kept in bounds. One that is emptied or mistyped says so and goes back to `current`. */
export function takeNumber(control: Control, current: number, bounds: Bounds, relative: boolean): number | null {
  const read = readNumber(control.value, bounds, relative ? current : undefined);
  if (read === null) notify(notANumber(control.value));
  const value = read === null ? null : within(read, bounds);
  settle(control, String(value ?? current));
  return value;
}

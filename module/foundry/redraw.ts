export interface Redrawable {
  redraw(): unknown;
}

const shown = new Set<Redrawable>();
let due: { timer: ReturnType<typeof setTimeout>; within: number } | undefined;

/** Keeps something drawn as the table changes, until `forget`. */
export const watch = (view: Redrawable): void => void shown.add(view);

export const forget = (view: Redrawable): void => void shown.delete(view);

function redrawNow(): void {
  due = undefined;
  for (const view of shown) void view.redraw();
}

/**
 * A button depends on more than its own actor, so every open view is drawn again, once for a burst of changes.
 * It may wait `within` so many milliseconds for more of them.
 */
export function redraw(within = 0): void {
  if (due && due.within <= within) return;
  clearTimeout(due?.timer);
  due = { timer: setTimeout(redrawNow, within), within };
}

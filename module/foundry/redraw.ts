export interface Redrawable {
  render(): unknown;
}

const shown = new Set<Redrawable>();
let due = false;

/** Keeps something drawn as the table changes, until `forget`. */
export const watch = (view: Redrawable): void => void shown.add(view);

export const forget = (view: Redrawable): void => void shown.delete(view);

/** A button depends on more than its own actor, so every open view is drawn again, once for a burst of changes. */
export function redraw(): void {
  if (due) return;
  due = true;
  setTimeout(() => {
    due = false;
    for (const view of shown) void view.render();
  });
}

import { live, type Options } from "./live.ts";

const opened = new Map<typeof Panel, Panel>();

/** A window that belongs to no document, such as a board. */
export class Panel extends live(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS: Options = {
    classes: ["vd-panel"],
    position: { width: 520 },
    window: { resizable: true },
  };

  /** Opens the one window of this class. */
  static open(): Promise<unknown> {
    const panel = opened.get(this) ?? new this();
    opened.set(this, panel);
    return panel.render({ force: true });
  }
}

import { ItemSheet } from "../../../foundry/sheets/item-sheet.ts";
import { type Options, tabsOf } from "../../../foundry/sheets/live.ts";
import type { MazeItem } from "../rules/state.ts";

/** One sheet composes every type of item. */
export class MazeItemSheet extends ItemSheet<MazeItem> {
  static override template = "maze-escape/item";
  static override TABS = tabsOf("MAZE_SHEET.tab", ["rules", "description"]);
  static override DEFAULT_OPTIONS: Options = { position: { width: 620, height: 680 } };

  protected override async view(): Promise<object> {
    const [{ itemForm }, { describe }] = await Promise.all([
      import("../views/composer.ts"),
      import("../views/wording.ts"),
    ]);
    const { itemState: item, document } = this;
    return {
      form: itemForm(document, item),
      says: describe(item),
      // M36: what the GM approved stays as it was approved.
      locked: item.type === "skill" && item.approved && !game.user.isGM,
    };
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("drop", (event) => {
      const field = (event.target as Element).closest<HTMLInputElement>("input[data-takes-item]");
      const { type, uuid } = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as DOMStringMap;
      if (!field || type !== "Item" || !uuid) return;
      event.preventDefault();
      field.value = uuid;
      field.dispatchEvent(new Event("change", { bubbles: true }));
    });
  }
}

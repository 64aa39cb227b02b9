import type { ItemState } from "../../engine/state.ts";
import { itemState } from "../state.ts";
import type { Options } from "./live.ts";
import { sheet } from "./sheet.ts";

export class ItemSheet<State extends ItemState = ItemState> extends sheet<Item.Implementation>(
  foundry.applications.sheets.ItemSheetV2,
) {
  static override DEFAULT_OPTIONS: Options = { position: { width: 520, height: 560 } };

  /** The item's stored values, as the rules see them. */
  get itemState(): State {
    return itemState(this.document, true) as State;
  }

  protected override async _prepareContext(options: never) {
    const { name, img } = this.document;
    return Object.assign(await super._prepareContext(options), { item: this.itemState, face: { name, img } });
  }
}

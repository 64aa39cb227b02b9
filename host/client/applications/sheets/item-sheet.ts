import { DocumentSheetV2 } from "../api/document-sheet.ts";
import type { RenderOptions } from "../api/options.ts";
import { isV14 } from "../client.ts";
import type { Actor, Data, Doc } from "../documents.ts";
import { bindDragDrop, copyInto, receiveDrop, startDrag } from "./drops.ts";

type Sheet = ItemSheetV2 & typeof drops;

const drops = {
  _canDragStart(this: ItemSheetV2): boolean {
    return this.isEditable;
  },
  _canDragDrop(this: ItemSheetV2): boolean {
    return this.isEditable;
  },
  async _onDragStart(this: ItemSheetV2, event: DragEvent): Promise<void> {
    const { effectId = "" } = (event.currentTarget as HTMLElement).dataset;
    startDrag(event, (this.item as Doc & Pick<Actor, "effects">).effects.get(effectId));
  },
  _onDragOver(_event: DragEvent): void {},
  _onDrop(this: ItemSheetV2, event: DragEvent): Promise<void> {
    return receiveDrop(this as Sheet, event);
  },
  async _onDropDocument(this: ItemSheetV2, event: DragEvent, document: Doc): Promise<Doc | null> {
    return document.documentName === "ActiveEffect" ? (this as Sheet)._onDropActiveEffect(event, document) : null;
  },
  _onDropActiveEffect(this: ItemSheetV2, _event: DragEvent, effect: Doc): Promise<Doc | null> {
    return copyInto(this.item, effect);
  },
};

export class ItemSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { position: { width: 480 } };

  get item(): Doc {
    return this.document;
  }

  get actor(): Doc | null {
    return this.document.parent;
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (isV14()) bindDragDrop(this as unknown as Sheet);
  }
}

/** On v13 these methods are absent, so a subclass that calls one through `super` fails there as it would in Foundry. */
export function installItemDrops(): void {
  if (isV14()) Object.assign(ItemSheetV2.prototype, drops);
}

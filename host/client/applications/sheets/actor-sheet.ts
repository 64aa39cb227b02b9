import { DocumentSheetV2 } from "../api/document-sheet.ts";
import type { RenderOptions } from "../api/options.ts";
import type { Actor, Data, Doc, Token } from "../documents.ts";
import { closest } from "../dom.ts";
import { bindDragDrop, copyInto, receiveDrop, startDrag } from "./drops.ts";

const SORT_STEP = 100_000;

export class ActorSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { position: { width: 600 } };

  get actor(): Actor {
    return this.document as Actor;
  }

  get token(): Token | null {
    return this.actor.token ?? null;
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    bindDragDrop(this);
  }

  _canDragStart(): boolean {
    return this.isEditable;
  }

  _canDragDrop(): boolean {
    return this.isEditable;
  }

  async _onDragStart(event: DragEvent): Promise<void> {
    if (closest(event, "[data-link]")) return;
    const { itemId = "", effectId = "" } = (event.currentTarget as HTMLElement).dataset;
    startDrag(event, this.actor.effects.get(effectId) ?? this.actor.items.get(itemId));
  }

  _onDragOver(_event: DragEvent): void {}

  _onDrop(event: DragEvent): Promise<void> {
    return receiveDrop(this, event);
  }

  async _onDropDocument(event: DragEvent, document: Doc): Promise<Doc | null> {
    if (document.documentName === "Item") return this._onDropItem(event, document);
    if (document.documentName === "Actor") return this._onDropActor(event, document);
    return document.documentName === "ActiveEffect" ? this._onDropActiveEffect(event, document) : null;
  }

  _onDropActiveEffect(_event: DragEvent, effect: Doc): Promise<Doc | null> {
    return copyInto(this.actor, effect);
  }

  async _onDropActor(_event: DragEvent, _actor: Doc): Promise<Doc | null> {
    return null;
  }

  async _onDropItem(event: DragEvent, item: Doc): Promise<Doc | null> {
    if (!this.actor.isOwner || item.parent?.uuid !== this.actor.uuid) return copyInto(this.actor, item);
    return (await this._onSortItem(event, item))?.length ? item : null;
  }

  _onSortItem(event: DragEvent, item: Doc): Promise<Doc[]> | undefined {
    const target = closest(event, "[data-item-id]");
    if (!target?.parentElement || target.dataset.itemId === item.id) return undefined;
    const shown = [...target.parentElement.children].flatMap((row) => (row as HTMLElement).dataset.itemId ?? []);
    const order = shown
      .filter((id) => id !== item.id)
      .toSpliced(shown.indexOf(target.dataset.itemId ?? ""), 0, item.id);
    const updates = order.map((_id, index) => ({ _id, sort: (index + 1) * SORT_STEP }));
    return this.actor.updateEmbeddedDocuments("Item", updates);
  }
}

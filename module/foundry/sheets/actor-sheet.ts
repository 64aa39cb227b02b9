import { barred, type GameTypes, type Scene } from "../../engine/state.ts";
import { say } from "../../engine/text.ts";
import { LINE } from "../../engine/vet.ts";
import { confirmed } from "../controls/press.ts";
import { belongs, kit } from "../current.ts";
import { copyForPost } from "../export/open.ts";
import { liveScene, stateOf } from "../scene.ts";
import { itemState } from "../state.ts";
import { pictureOf } from "../tokens.ts";
import { notify, Viewer, word } from "../viewer.ts";
import type { Options } from "./live.ts";
import { itemAt, sheet } from "./sheet.ts";

export class ActorSheet<G extends GameTypes = GameTypes> extends sheet<Actor.Implementation>(
  foundry.applications.sheets.ActorSheetV2,
) {
  static override DEFAULT_OPTIONS: Options = {
    position: { width: 640, height: 720 },
    window: { controls: [{ action: "vdCopy", icon: "fa-solid fa-copy", label: "VD.sheet.copy" }] },
    actions: {
      vdCopy: ActorSheet.#copy,
      vdOpenItem: ActorSheet.#openItem,
      vdDeleteItem: ActorSheet.#deleteItem,
      vdCreateItem: ActorSheet.#createItem,
    },
  };

  /** The actor as the rules see it, with Active Effects applied. */
  get actorState(): G["actor"] {
    return stateOf(this.document);
  }

  /** The live scene, which here also finds this actor if it is in a compendium. */
  get scene(): Scene<G> {
    const [scene, own] = [liveScene(), this.actorState];
    return { ...scene, find: (id) => (id === own.id ? own : scene.find(id)) } as Scene<G>;
  }

  /** A disguise holds in the title too. */
  override get title(): string {
    const { document } = this;
    return document.limited && !document.pack ? new Viewer().name(document.uuid) : super.title;
  }

  protected override async _prepareContext(options: never) {
    const context = await super._prepareContext(options);
    if (this.standIn) return Object.assign(context, { face: { name: this.title, img: pictureOf(this.document) } });
    return Object.assign(context, { actor: this.actorState, summary: kit().summary(this.actorState, this.scene) });
  }

  /** An item of this game was dropped here. By default one from elsewhere is copied. */
  protected async dropItem(item: Item.Implementation, _event: DragEvent): Promise<unknown> {
    return item.parent?.uuid !== this.document.uuid && this.document.createEmbeddedDocuments("Item", [item.toObject()]);
  }

  protected async _onDropItem(event: DragEvent, item: Item.Implementation): Promise<null> {
    if (!belongs(item)) notify(say("VD.refuse.foreignItem", { name: item.name }));
    else if (item.parent?.uuid !== this.document.uuid && barred(this.scene, itemState(item).topics)) notify(LINE);
    else await this.dropItem(item, event);
    return null;
  }

  static async #copy(this: ActorSheet): Promise<void> {
    await copyForPost({ actor: this.document });
  }

  static async #openItem(this: ActorSheet, _event: Event, button: HTMLElement): Promise<void> {
    await itemAt(this.document, button)?.sheet?.render(true);
  }

  static async #deleteItem(this: ActorSheet, _event: Event, button: HTMLElement): Promise<void> {
    const item = itemAt(this.document, button);
    if (item && (await confirmed(word("VD.sheet.delete"), word(say("VD.sheet.deleteItem", { name: item.name })))))
      await item.delete();
  }

  static async #createItem(this: ActorSheet, _event: Event, { dataset }: HTMLElement): Promise<void> {
    const data = {
      name: word(`TYPES.Item.${dataset.type}`),
      type: dataset.type,
      system: JSON.parse(dataset.system ?? "{}") as object,
    };
    const [item] = (await this.document.createEmbeddedDocuments("Item", [data as never])) ?? [];
    await item?.sheet?.render(true);
  }
}

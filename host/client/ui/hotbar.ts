import { client } from "../applications/client.ts";
import type { Doc, User } from "../applications/documents.ts";
import { type Child, h } from "../applications/dom.ts";
import { droppedDocument } from "../applications/sheets/drops.ts";
import { TextEditor } from "../applications/ux/text-editor.ts";
import { Panel, thumbnail } from "./panel.ts";

const SLOTS = 10;

function assign(macro: Doc | null, slot: number): Promise<unknown> {
  const user = client.game.user as User & { assignHotbarMacro(macro: Doc | null, slot: number): Promise<unknown> };
  return user.assignHotbarMacro(macro, slot);
}

export class Hotbar extends Panel {
  static override tabName = "hotbar";

  async #onDrop(event: DragEvent, slot: number): Promise<void> {
    event.preventDefault();
    if (!client.Hooks.call("hotbarDrop", this, TextEditor.getDragEventData(event), slot)) return;
    const dropped = await droppedDocument(event);
    if (dropped?.documentName === "Macro" && !dropped.pack) await assign(dropped, slot);
  }

  #slot(slot: number): HTMLElement {
    const macro = client.game.macros.get(client.game.user.hotbar?.[slot] ?? "");
    const attributes = {
      type: "button",
      id: `hotbar-slot-${slot}`,
      class: "slot",
      "data-slot": slot,
      "data-tooltip-text": macro?.name,
      "aria-label": `${slot}: ${macro?.name ?? "empty"}`,
      onclick: () => macro?.execute(),
      ondragover: (event: Event) => event.preventDefault(),
      ondrop: (event: DragEvent) => this.#onDrop(event, slot),
      onkeydown: ({ key }: KeyboardEvent) => key === "Delete" && assign(null, slot),
      oncontextmenu: (event: Event) => {
        event.preventDefault();
        return macro && assign(null, slot);
      },
    };
    return h("button", attributes, thumbnail(macro?.img), h("span", {}, String(slot)));
  }

  draw(): Child[] {
    return Array.from({ length: SLOTS }, (_, index) => this.#slot(index + 1));
  }
}

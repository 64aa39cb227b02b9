import { askFor, askWhether } from "../applications/apps/ask.ts";
import { client, documentClass, typeLabel } from "../applications/client.ts";
import type { Actor, Collection, Doc } from "../applications/documents.ts";
import { button, type Child, formGroup, h, iconButton, select } from "../applications/dom.ts";
import { droppedDocument } from "../applications/sheets/drops.ts";
import { placeToken } from "./canvas.ts";
import { byName, emptyNote, entryRow, Panel } from "./panel.ts";

const LEVELS = ["None", "Limited", "Observer", "Owner"].map((name, level): [string, string] => [`${level}`, name]);

export const typeNote = ({ documentName, type }: Doc) => (type && type !== "base" ? typeLabel(documentName, type) : "");

export function importEntry(entry: Doc): Promise<Doc | undefined> {
  const { _id, folder: _folder, ownership: _ownership, _stats, ...data } = entry.toObject();
  return documentClass(entry.documentName).create({ ...data, _stats: { compendiumSource: entry.uuid } });
}

async function editOwnership(document: Doc): Promise<void> {
  const row = (id: string, label: string, levels: [string, string][]) =>
    formGroup(label, select({ name: id }, levels, document.ownership?.[id] ?? ""));
  const players = client.game.users.contents.filter((user) => !user.isGM);
  const answer = await askFor(`Ownership: ${document.name}`, "Save", [
    row("default", "All players", LEVELS),
    ...players.map((user) => row(user.id, user.name, [["", "As all players"], ...LEVELS])),
  ]);
  if (!answer) return;
  const levels = Object.entries(answer).flatMap(([id, level]) => (level === "" ? [] : [[id, Number(level)]]));
  await document.update({ ownership: Object.fromEntries(levels) }, { diff: false, recursive: false });
}

async function confirmDelete(document: Doc): Promise<void> {
  if (await askWhether(`Delete ${document.name}`, "This cannot be undone. Delete it?")) await document.delete();
}

abstract class Directory extends Panel {
  abstract documentName: string;
  abstract get collection(): Collection<Doc>;
  /** The permission that shows the Create button. Journals and tables are only read here, so they name none. */
  createPermission?: string;
  #search = "";

  controls(document: Doc): Child[] {
    if (!client.game.user.isGM) return [];
    return [
      iconButton("Ownership", "user-lock", { "data-control": "ownership", onclick: () => editOwnership(document) }),
      iconButton("Delete", "trash", { "data-control": "delete", onclick: () => confirmDelete(document) }),
    ];
  }

  draw(): Child[] {
    const entries = this.collection.contents.filter((entry) => entry.visible).sort(byName);
    const rows = entries.map((entry) => entryRow(entry, this.controls(entry), typeNote(entry)));
    const search = h("input", { type: "search", name: "search", "aria-label": "Search", placeholder: "Search" });
    const filter = () => {
      this.#search = search.value;
      for (const row of rows) row.hidden = !row.dataset.name?.toLowerCase().includes(search.value.trim().toLowerCase());
    };
    search.value = this.#search;
    search.addEventListener("input", filter);
    filter();
    const onclick = () => documentClass(this.documentName).createDialog({}, { renderSheet: true }, {});
    const mayCreate = this.createPermission && client.game.user.can(this.createPermission);
    const create = mayCreate && button(`Create ${this.documentName}`, { "data-control": "create", onclick }, "plus");
    return [
      h(
        "div",
        { class: "directory-header" },
        h("div", { class: "header-actions action-buttons flexrow" }, create),
        search,
      ),
      rows.length ? h("ol", { class: "directory-list plain-list scrollable" }, rows) : emptyNote("Nothing here yet."),
      h("div", { class: "directory-footer action-buttons" }),
    ];
  }

  override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("dragover", (event) => client.game.user.isGM && event.preventDefault());
    this.element.addEventListener("drop", async (event) => {
      const dropped = await droppedDocument(event);
      if (dropped?.documentName === this.documentName && (dropped.pack || dropped.parent)) await importEntry(dropped);
    });
  }
}

export class ActorDirectory extends Directory {
  static override tabName = "actors";
  documentName = "Actor";
  override createPermission = "ACTOR_CREATE";

  get collection() {
    return client.game.actors;
  }

  override controls(actor: Actor): Child[] {
    const place = iconButton("Place a token", "location-dot", {
      "data-control": "place",
      onclick: () => placeToken(actor),
    });
    return [client.game.user.isGM && place, ...super.controls(actor)];
  }
}

export class ItemDirectory extends Directory {
  static override tabName = "items";
  documentName = "Item";
  override createPermission = "ITEM_CREATE";

  get collection() {
    return client.game.items;
  }
}

export class JournalDirectory extends Directory {
  static override tabName = "journal";
  documentName = "JournalEntry";

  get collection() {
    return client.game.journal;
  }
}

export class RollTableDirectory extends Directory {
  static override tabName = "tables";
  documentName = "RollTable";

  get collection() {
    return client.game.tables;
  }
}

import { ApplicationV2, instances } from "../applications/api/application.ts";
import { client, localize } from "../applications/client.ts";
import type { Data, Doc, Pack } from "../applications/documents.ts";
import { type Child, h, iconButton } from "../applications/dom.ts";
import { importEntry, typeNote } from "./directories.ts";
import { notifications } from "./notifications.ts";
import { byName, emptyNote, entryRow, Panel, redraw } from "./panel.ts";

class Compendium extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["compendium-directory"],
    window: { icon: "fa-solid fa-book-atlas", resizable: true },
    position: { width: 340, height: 640, left: 8, top: 56 },
  };

  override async _renderHTML(): Promise<Child[]> {
    const row = (entry: Doc) => {
      const onclick = async () => {
        if (await importEntry(entry)) notifications.info("Imported {name}.", { format: { name: entry.name } });
      };
      const control = iconButton("Import", "download", { "data-control": "import", onclick });
      return entryRow(entry, [client.game.user.isGM && control], typeNote(entry));
    };
    const entries = await (this.options.collection as Pack).getDocuments();
    return [h("ol", { class: "directory-list plain-list scrollable" }, entries.toSorted(byName).map(row))];
  }

  override _replaceHTML(children: Child[], content: HTMLElement): void {
    redraw(content, children);
  }
}

function openPack(pack: Pack): Promise<unknown> {
  const id = `compendium-${pack.collection.replaceAll(".", "_")}`;
  const app = instances.get(id) ?? new Compendium({ id, collection: pack, window: { title: pack.title } });
  return app.render({ force: true });
}

export class CompendiumDirectory extends Panel {
  static override tabName = "compendium";

  draw(): Child[] {
    const row = (pack: Pack) =>
      h(
        "li",
        { class: "directory-item", "data-pack": pack.collection },
        h(
          "button",
          { type: "button", class: "entry-name", onclick: () => openPack(pack) },
          h("span", {}, localize(pack.title)),
          h("small", {}, pack.documentName),
        ),
      );
    const rows = client.game.packs.contents.filter((pack) => pack.visible).map(row);
    return [
      rows.length ? h("ol", { class: "directory-list plain-list scrollable" }, rows) : emptyNote("No compendia."),
    ];
  }
}

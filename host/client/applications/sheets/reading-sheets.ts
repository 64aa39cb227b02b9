import { DocumentSheetV2 } from "../api/document-sheet.ts";
import type { Collection, Data, Doc } from "../documents.ts";
import { button, type Child, h } from "../dom.ts";
import { TextEditor } from "../ux/text-editor.ts";

type Page = Doc & { text?: { content?: string }; src?: string };
type Result = Doc & { range: [number, number]; description?: string };

/** The sheet of a document that has no other. Subclasses fill it with elements. */
export class PlainSheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { position: { width: 560 }, window: { resizable: true } };

  override async _renderHTML(): Promise<Child[]> {
    return [h("p", {}, "The practice table has no sheet for this kind of document.")];
  }

  override _replaceHTML(children: Child[], content: HTMLElement): void {
    content.replaceChildren(h("div", { class: "standard-form scrollable", tabindex: 0 }, children));
  }

  async enriched(html = ""): Promise<HTMLElement> {
    const element = h("div");
    element.innerHTML = await TextEditor.enrichHTML(html, {
      secrets: this.document.isOwner,
      relativeTo: this.document,
    });
    return element;
  }
}

export class JournalSheet extends PlainSheet {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["journal-sheet", "journal-entry"],
    position: { width: 700, height: 780 },
    window: { icon: "fa-solid fa-book-open" },
  };

  override _renderHTML(): Promise<Child[]> {
    const { pages } = this.document as Doc & { pages: Collection<Page> };
    const ordered = pages.contents.filter((page) => page.visible).sort((a, b) => (a.sort ?? 0) - (b.sort ?? 0));
    return Promise.all(
      ordered.map(async (page) => {
        const body =
          page.type === "image" ? h("img", { src: page.src, alt: "" }) : await this.enriched(page.text?.content);
        body.classList.add("journal-page-content");
        return h("article", { class: "journal-entry-page", "data-page-id": page.id }, h("h2", {}, page.name), body);
      }),
    );
  }
}

export class RollTableSheet extends PlainSheet {
  static override DEFAULT_OPTIONS: Data = { classes: ["roll-table-sheet"], window: { icon: "fa-solid fa-table-list" } };

  /** Drawing changes nothing, so anyone who can see the table may do it. */
  override _toggleDisabled(): void {}

  override async _renderHTML(): Promise<Child[]> {
    const table = this.document as Doc & { results: Collection<Result>; description?: string; formula: string };
    const row = async ({ range: [low, high], name, description }: Result) =>
      h(
        "tr",
        {},
        h("th", { scope: "row" }, low === high ? `${low}` : `${low}–${high}`),
        h("td", {}, name && h("strong", {}, name), await this.enriched(description)),
      );
    const rows = await Promise.all(table.results.contents.toSorted((a, b) => a.range[0] - b.range[0]).map(row));
    const onclick = () => (table as unknown as { draw(): unknown }).draw();
    return [
      await this.enriched(table.description),
      button(`Draw (${table.formula})`, { name: "draw", onclick }, "dice"),
      h("table", {}, h("tbody", {}, rows)),
    ];
  }
}

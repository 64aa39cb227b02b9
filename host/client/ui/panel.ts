import type { Data, Doc } from "../applications/documents.ts";
import { type Child, focusSelector, h } from "../applications/dom.ts";
import { startDrag } from "../applications/sheets/drops.ts";
import { AbstractSidebarTab } from "../applications/sidebar/sidebar-tab.ts";

/** Replaces an element's children, keeping the focus and the scroll position of its list. */
export function redraw(root: HTMLElement, children: Child[]): void {
  const focus = focusSelector(root);
  const top = root.querySelector(".scrollable")?.scrollTop;
  root.replaceChildren(...h("div", {}, children).childNodes);
  root.querySelector(".scrollable")?.scrollTo({ top });
  if (focus) root.querySelector<HTMLElement>(focus)?.focus();
}

/** A fixed part of the interface, drawn from elements. */
export abstract class Panel extends AbstractSidebarTab {
  abstract draw(): Child[] | Promise<Child[]>;

  override async _renderHTML(): Promise<Child[]> {
    return this.draw();
  }

  override _replaceHTML(children: Child[], content: HTMLElement): void {
    redraw(content, children);
  }
}

export const thumbnail = (src?: string | null) =>
  src && h("img", { class: "thumbnail", src, alt: "", draggable: "false" });

export const emptyNote = (text: string) => h("p", { class: "hint empty" }, text);

export const byName = (a: Doc, b: Doc) => a.name.localeCompare(b.name);

export const openSheet = (document?: Doc | null) => document?.sheet?.render({ force: true });

/** A row that opens its document on a click and can be dragged. */
export function entryRow(document: Doc, controls: Child[], note?: string): HTMLElement {
  const ondragstart = (event: DragEvent) => startDrag(event, document);
  const attributes: Data = { "data-entry-id": document.id, "data-name": document.name, draggable: "true", ondragstart };
  return h(
    "li",
    { class: "directory-item", ...attributes },
    thumbnail(document.img),
    h(
      "button",
      { type: "button", class: "entry-name", onclick: () => openSheet(document) },
      h("span", {}, document.name),
      note && h("small", {}, note),
    ),
    controls,
  );
}

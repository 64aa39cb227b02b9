import { valueAt } from "../../engine/changes.ts";
import { say } from "../../engine/text.ts";
import type { Control } from "../controls/fields.ts";
import { belongs, gameOf } from "../current.ts";
import { word } from "../viewer.ts";
import { type Edited, editFrom, EDITS } from "./edits.ts";
import { live, type Options } from "./live.ts";

export const itemAt = (document: Edited, element: Element): Item.Implementation | undefined =>
  document instanceof Actor
    ? document.items.get(element.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "")
    : undefined;

/** A path that starts with "item." belongs to the item of the row that the element is in. */
function placeOf(document: Edited, element: Element, path: string): [Edited | undefined, string] {
  return path.startsWith("item.") ? [itemAt(document, element), path.slice(5)] : [document, path];
}

/** What actor and item sheets share. Each field saves alone, so no edit can overwrite another, or store an effect's bonus. */
export function sheet<Document extends Edited>(Base: unknown) {
  return class Sheet extends live(Base as never) {
    declare readonly document: Document;
    declare readonly isEditable: boolean;

    static override DEFAULT_OPTIONS: Options = {
      classes: ["vd-sheet"],
      window: { resizable: true },
      form: { submitOnChange: true },
      actions: Object.fromEntries(Object.keys(EDITS).map((name) => [name, Sheet.#onEdit])),
    };

    protected override get standIn(): string | null {
      if (!belongs(this.document)) return "windows/foreign";
      return super.standIn ?? (this.document.limited ? "windows/limited" : null);
    }

    /** Foundry asks at each write to the document, which `redraw` follows anyway. Only the title needs its own asking. */
    protected override _canRender(options: {
      force?: boolean;
      renderContext?: string;
      renderData?: unknown;
    }): false | void {
      const followed = this.rendered && !options.force && options.renderContext && !valueAt(options.renderData, "name");
      return followed ? false : super._canRender(options as never);
    }

    protected override async _prepareContext(options: never) {
      const { document } = this;
      const stored = document._source.system as { notes?: string; description?: string };
      const path = document instanceof Actor ? "notes" : "description";
      const value = (this.standIn ? "" : stored[path]) ?? "";
      const { implementation } = foundry.applications.ux.TextEditor;
      const html =
        value && (await implementation.enrichHTML(value, { secrets: document.isOwner, relativeTo: document }));
      const foreign = word(say("VD.sheet.foreign", { game: say(`${gameOf(document.type)?.labels}.name`) }));
      return Object.assign(await super._prepareContext(options), {
        id: document.uuid,
        stored,
        foreign,
        notes: { name: `system.${path}`, value, html },
      });
    }

    protected override async _onRender(context: never, options: never): Promise<void> {
      await super._onRender(context, options);
      // A sheet that is only for reading still has its tabs and its items.
      for (const button of this.element.querySelectorAll(
        "[data-action=tab], [data-vd-reading], [data-vd-reading] button",
      ))
        button.removeAttribute("disabled");
    }

    protected override _attachFrameListeners(): void {
      super._attachFrameListeners();
      this.element.addEventListener("keydown", ({ key, target }) => {
        if ((key === "Enter" || key === " ") && (target as Element).matches("img[data-action]"))
          (target as HTMLElement).click();
      });
      this.element.addEventListener("click", ({ currentTarget }) => {
        for (const tab of (currentTarget as Element).querySelectorAll("[data-action=tab]"))
          tab.ariaCurrent = String(tab.matches(".active"));
      });
    }

    protected override _onChangeForm(_config: never, event: Event): void {
      const control = event.target as Control;
      const name = control.matches("[data-vd-param], [data-vd-change]") ? "" : (control.getAttribute("name") ?? "");
      const [document, path] = placeOf(this.document, control, name);
      if (this.isEditable && document && /^(name$|system\.)/.test(path)) void editFrom(document, path, control);
    }

    /** The form as a whole is submitted only by the picture picker. */
    protected _processFormData(_event: unknown, _form: unknown, { object }: { object: { img?: string } }): object {
      return object.img ? { img: object.img } : {};
    }

    static #onEdit(this: Sheet, _event: Event, button: HTMLElement): void {
      const [document, path] = placeOf(this.document, button, button.dataset.path ?? "");
      if (this.isEditable && document) void EDITS[button.dataset.action ?? ""]?.(document, path, button.dataset);
    }
  };
}

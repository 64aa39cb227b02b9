import { isV14 } from "../client.ts";
import type { Data } from "../documents.ts";
import { button, type Child, formGroup, h, iconButton, select } from "../dom.ts";
import type { FormDataExtended } from "../ux/form-data-extended.ts";
import { PlainSheet } from "./reading-sheets.ts";

/** In the order of v13's numeric modes; v14 stores the names. */
const MODES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

function changeRow(change: Data): HTMLElement {
  const text = (field: string, label: string) =>
    h("input", {
      type: "text",
      "data-field": field,
      "aria-label": label,
      placeholder: label,
      value: `${change[field] ?? ""}`,
    });
  const modes = MODES.map((mode): [string, string] => [mode, mode]);
  const row: HTMLElement = h(
    "li",
    { class: "flexrow effect-change", "data-change": JSON.stringify(change) },
    text("key", "Attribute key"),
    select({ "data-field": "mode", "aria-label": "Mode" }, modes, change.type ?? MODES[Number(change.mode ?? 2)]),
    text("value", "Value"),
    iconButton("Remove change", "trash", { onclick: () => row.remove() }),
  );
  return row;
}

function readChange(row: HTMLElement): Data {
  const read = (field: string) => row.querySelector<HTMLInputElement>(`[data-field="${field}"]`)?.value ?? "";
  const mode = isV14() ? { type: read("mode") } : { mode: MODES.indexOf(read("mode")) };
  return { ...JSON.parse(row.dataset.change ?? "{}"), key: read("key").trim(), value: read("value"), ...mode };
}

export class ActiveEffectConfig extends PlainSheet {
  static override DEFAULT_OPTIONS: Data = { classes: ["active-effect-config"], form: { closeOnSubmit: true } };

  override async _renderHTML(): Promise<Child[]> {
    const source = this.document._source;
    const { changes = [] } = (isV14() ? source.system : source) as { changes?: Data[] };
    const list = h("ol", { class: "plain-list standard-form" }, changes.map(changeRow));
    const flag = (name: string) => h("input", { type: "checkbox", name, checked: source[name] === true });
    return [
      formGroup("Name", h("input", { type: "text", name: "name", value: String(source.name), required: true })),
      formGroup("Suspended", flag("disabled")),
      this.document.parent?.documentName === "Item" && formGroup("Apply to the actor", flag("transfer")),
      list,
      h(
        "footer",
        { class: "form-footer" },
        button("Add change", { name: "addChange", onclick: () => list.append(changeRow({})) }, "plus"),
        button("Save", { type: "submit" }, "floppy-disk"),
      ),
    ];
  }

  override _processFormData(event: Event | null, form: HTMLFormElement, formData: FormDataExtended): Data {
    const changes = [...form.querySelectorAll<HTMLElement>(".effect-change")].map(readChange);
    return { ...super._processFormData(event, form, formData), ...(isV14() ? { system: { changes } } : { changes }) };
  }
}

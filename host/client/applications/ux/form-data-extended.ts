import type { Data } from "../documents.ts";

type Field = HTMLInputElement;

function cast(value: unknown, dtype?: string): unknown {
  if (Array.isArray(value)) return value.map((each) => cast(each, dtype));
  if (value === null) return null;
  if (dtype === "Number") return value === "" ? null : Number(value);
  if (dtype === "Boolean") return value === true || value === "true";
  if (dtype === "JSON") return JSON.parse(String(value));
  return typeof value === "string" ? value.trim() : value;
}

function valueOf(field: Field): unknown {
  const { dtype } = field.dataset;
  if (field instanceof HTMLSelectElement && field.multiple) {
    return cast(
      [...field.selectedOptions].map((option) => option.value),
      dtype,
    );
  }
  if (field.type === "checkbox") {
    const hasValue = field.hasAttribute("value") && dtype !== "Boolean";
    return hasValue ? cast(field.checked ? field.value : null, dtype) : field.checked;
  }
  return cast(field.value, dtype ?? (["number", "range"].includes(field.type) ? "Number" : undefined));
}

export class FormDataExtended extends FormData {
  #object: Data = {};

  constructor(form: HTMLFormElement, { disabled = false, readonly = true } = {}) {
    super();
    const fields = [...form.querySelectorAll<Field>(":is(input, select, textarea, prose-mirror)[name]")].filter(
      (field) => field.name && (disabled || !field.matches(":disabled")) && (readonly || !field.readOnly),
    );
    for (const [name, group] of Map.groupBy(fields, (field) => field.name)) {
      if (group[0]?.type === "radio") {
        const chosen = group.find((radio) => radio.checked);
        this.set(name, chosen ? valueOf(chosen) : null);
      } else {
        const values = group.map(valueOf);
        this.set(name, values.length > 1 ? values : values[0]);
      }
    }
    for (const image of form.querySelectorAll<HTMLElement>("img[data-edit]")) {
      this.set(image.dataset.edit ?? "", image.getAttribute("src"));
    }
  }

  get object(): Data {
    return this.#object;
  }

  override set(name: string, value: unknown): void {
    this.#object[name] = value;
    super.set(name, Array.isArray(value) ? JSON.stringify(value) : String(value));
  }
}

import { localize } from "./client.ts";
import type { Data } from "./documents.ts";
import { formGroup, h } from "./dom.ts";

export interface Field {
  fieldPath?: string;
  label?: string;
  hint?: string;
  choices?: unknown;
  blank?: boolean;
  required?: boolean;
  integer?: boolean;
  min?: number;
  max?: number;
  step?: number;
}

/** Whether the field is of the named class, or of a subclass. */
function isA(field: unknown, name: string): boolean {
  const { fields } = (globalThis as unknown as { foundry: { data: { fields: Record<string, typeof Object> } } }).foundry
    .data;
  return field instanceof (fields[name] ?? Function);
}

export function optionElements(choices: unknown, config: Data): HTMLOptionElement[] {
  const { valueAttr, labelAttr = "label" } = config as Record<string, string | undefined>;
  const chosen = [config.selected instanceof Set ? [...config.selected] : config.selected].flat().map(String);
  const options = Object.entries(choices ?? {}).map(([key, entry]) => {
    const record = typeof entry === "object" ? (entry as Data) : undefined;
    const value = String(record?.[valueAttr ?? (Array.isArray(choices) ? "value" : "")] ?? key);
    const label = String(record ? record[labelAttr] : entry);
    const attributes = { value, selected: chosen.includes(value), disabled: record?.disabled === true };
    return h("option", attributes, config.localize ? localize(label) : label);
  });
  if (config.sort) options.sort((a, b) => a.text.localeCompare(b.text));
  if (typeof config.blank !== "string") return options;
  return [h("option", { value: "" }, config.localize ? localize(config.blank) : config.blank), ...options];
}

function bareInput(field: Field, config: Data): HTMLElement {
  const value = String(config.value ?? "");
  const given = config.choices ?? config.options ?? field.choices;
  const choices = typeof given === "function" ? given() : given;
  const numeric = isA(field, "NumberField");
  if (choices) {
    const listed = Array.isArray(choices) && typeof choices[0] !== "object";
    const labelled = listed ? Object.fromEntries(choices.map((choice) => [choice, choice])) : choices;
    const blank = field.blank || field.required === false ? "" : undefined;
    const options = optionElements(labelled, { blank, ...config, selected: config.value });
    return h("select", { "data-dtype": numeric && "Number", multiple: isA(field, "SetField") }, options);
  }
  if (isA(field, "BooleanField")) return h("input", { type: "checkbox", checked: Boolean(config.value) });
  if (numeric) {
    const { min, max, step = field.integer ? 1 : "any" } = { ...field, ...config } as Field;
    return h("input", { type: "number", value, min, max, step });
  }
  if (isA(field, "HTMLField")) {
    const editor = h("prose-mirror" as "div", { value, toggled: Boolean(config.toggled) });
    editor.innerHTML = String(config.enriched ?? "");
    return editor;
  }
  if (!isA(field, "StringField")) throw new Error(`The practice table draws no input for ${field.constructor.name}.`);
  return config.elementType === "textarea" ? h("textarea", {}, value) : h("input", { type: "text", value });
}

export function fieldInput(field: Field, config: Data): HTMLElement {
  const input = bareInput(field, config);
  const name = String(config.name ?? field.fieldPath);
  const id = config.id ?? (config.rootId && `${config.rootId}-${name}`);
  for (const [key, value] of Object.entries({ name, id, placeholder: config.placeholder })) {
    if (value) input.setAttribute(key, String(value));
  }
  for (const key of ["disabled", "readonly", "required", "autofocus"]) input.toggleAttribute(key, Boolean(config[key]));
  for (const [key, value] of Object.entries(config.aria ?? {})) input.setAttribute(`aria-${key}`, value);
  Object.assign(input.dataset, config.dataset);
  return input;
}

export function fieldGroup(field: Field, config: Data): HTMLElement {
  const text = (value: unknown) => (config.localize ? localize(String(value)) : String(value));
  const label = text(config.label ?? (field.label || field.fieldPath));
  const group = formGroup(label, fieldInput(field, config), text(config.hint ?? field.hint ?? ""));
  group.classList.add(
    ...String(config.classes ?? "")
      .split(" ")
      .filter(Boolean),
  );
  group.classList.toggle("stacked", Boolean(config.stacked));
  return group;
}

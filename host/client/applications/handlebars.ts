import Handlebars from "handlebars";
import { client, localize } from "./client.ts";
import type { Data } from "./documents.ts";
import { h } from "./dom.ts";
import { type Field, fieldGroup, fieldInput, optionElements } from "./field-inputs.ts";

type Template = Handlebars.TemplateDelegate;
type Call = { hash: Data };

const templates = new Map<string, Promise<Template>>();

async function fetchTemplate(path: string): Promise<Template> {
  const response = await fetch(`/${path.replace(/^\//, "")}`);
  if (!response.ok) throw new Error(`There is no template at ${path}.`);
  return Handlebars.compile(await response.text(), { preventIndent: true });
}

/** Registers the template as a partial under `id`, or under its path when no id is given. */
export async function getTemplate(path: string, id = path): Promise<Template> {
  const loading = templates.get(path) ?? fetchTemplate(path);
  templates.set(path, loading);
  const template = await loading;
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Template[]> {
  const named = Array.isArray(paths) ? paths.map((path) => [path, path] as const) : Object.entries(paths);
  return Promise.all(named.map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path: string, data: unknown = {}): Promise<string> {
  const template = await getTemplate(path);
  return template(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}

const markup = (...elements: Element[]) => new Handlebars.SafeString(elements.map((e) => e.outerHTML).join(""));

const helpers = {
  eq: (a: unknown, b: unknown) => a === b,
  ne: (a: unknown, b: unknown) => a !== b,
  lt: (a: number, b: number) => a < b,
  gt: (a: number, b: number) => a > b,
  lte: (a: number, b: number) => a <= b,
  gte: (a: number, b: number) => a >= b,
  not: (value: unknown) => !value,
  and: (...values: unknown[]) => values.slice(0, -1).every(Boolean),
  or: (...values: unknown[]) => values.slice(0, -1).some(Boolean),
  checked: (value: unknown) => (value ? "checked" : ""),
  disabled: (value: unknown) => (value ? "disabled" : ""),
  concat: (...values: unknown[]) => new Handlebars.SafeString(values.slice(0, -1).join("")),
  ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
  object: ({ hash }: Call) => hash,
  localize: (key: unknown, { hash }: Call) =>
    Object.keys(hash).length ? client.game.i18n.format(String(key), hash) : localize(String(key ?? "")),
  numberFormat: (value: unknown, { hash }: Call) =>
    (hash.sign && Number(value) >= 0 ? "+" : "") + Number(value).toFixed(Number(hash.decimals ?? 0)),
  numberInput: (value: number, { hash }: Call) => markup(h("input", { ...(hash as object), type: "number", value })),
  selectOptions: (choices: unknown, { hash }: Call) => markup(...optionElements(choices, hash)),
  formInput: (field: Field, { hash }: Call) => markup(fieldInput(field, hash)),
  formGroup: (field: Field, { hash }: Call) => markup(fieldGroup(field, hash)),
  radioBoxes: (name: string, choices: Data, { hash }: Call) =>
    markup(
      ...optionElements(choices, hash).map(({ value, text }) =>
        h(
          "label",
          { class: "checkbox" },
          h("input", { type: "radio", name, value, checked: value === `${hash.checked}` }),
          text,
        ),
      ),
    ),
};

export function installHandlebars(): void {
  Handlebars.registerHelper({ ...helpers, formField: helpers.formGroup });
  Object.assign(globalThis, { Handlebars });
}

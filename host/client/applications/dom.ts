type Attribute = string | number | boolean | null | undefined | ((event: never) => unknown);
export type Child = Node | string | false | null | undefined;

/** Builds an element. Strings become text nodes, so a user's text stays text. `onclick` and its kin are listeners. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, Attribute> = {},
  ...children: (Child | Child[])[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value as EventListener);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  element.append(...children.flat().filter((child): child is Node | string => Boolean(child)));
  return element;
}

export const icon = (classes: string) => h("i", { class: classes, "aria-hidden": "true", inert: true });

export function button(label: string, attributes: Record<string, Attribute>, glyph?: string) {
  return h("button", { type: "button", ...attributes }, glyph && icon(`fa-solid fa-${glyph}`), label);
}

export function iconButton(label: string, glyph: string, attributes: Record<string, Attribute>) {
  return button("", { class: "icon-button", "aria-label": label, "data-tooltip-text": label, ...attributes }, glyph);
}

export const escapeHTML = (text: unknown): string =>
  String(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

export function parseHTML(html: string): HTMLTemplateElement {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template;
}

export function closest(event: Event, selector: string): HTMLElement | null {
  return event.target instanceof Element ? event.target.closest<HTMLElement>(selector) : null;
}

/** Finds the focused control again after a redraw: by id, else by name. */
export function focusSelector(root: HTMLElement): string | undefined {
  const focused = root.querySelector(":focus");
  if (focused?.id) return `#${CSS.escape(focused.id)}`;
  const name = focused?.getAttribute("name");
  return focused && name ? `${focused.tagName}[name="${CSS.escape(name)}"]` : undefined;
}

let groups = 0;

export function formGroup(label: string, input: HTMLElement, hint?: string): HTMLElement {
  input.id ||= `form-group-${++groups}`;
  return h(
    "div",
    { class: "form-group" },
    h("label", { for: input.id }, label),
    h("div", { class: "form-fields" }, input),
    hint && h("p", { class: "hint" }, hint),
  );
}

export function select(attributes: Record<string, Attribute>, choices: [string, string][], chosen?: unknown) {
  const options = choices.map(([value, label]) => h("option", { value, selected: value === String(chosen) }, label));
  return h("select", attributes, options);
}

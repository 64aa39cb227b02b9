import { client } from "./client.ts";
import { button, h, iconButton } from "./dom.ts";
import { cleanHTML } from "./ux/clean-html.ts";

class EnrichedContent extends HTMLElement {
  connectedCallback(): void {
    client.CONFIG.TextEditor.enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender?.(this);
  }
}

/** A rich text field. With `toggled` it shows its enriched children until the edit button is pressed. */
class ProseMirrorElement extends HTMLElement {
  static formAssociated = true;

  #enriched?: string;
  #editor?: HTMLElement;

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  get value(): string {
    return this.#editor?.innerHTML ?? this.getAttribute("value") ?? "";
  }

  set value(html: string) {
    this.setAttribute("value", html);
  }

  get open(): boolean {
    return Boolean(this.#editor);
  }

  connectedCallback(): void {
    this.#enriched ??= this.innerHTML;
    this.classList.add("editor", "prosemirror");
    this.#draw(!this.hasAttribute("toggled"));
  }

  formDisabledCallback(): void {
    if (this.#enriched !== undefined) this.#draw(!this.hasAttribute("toggled"));
  }

  #draw(wanted: boolean): void {
    const disabled = this.matches(":disabled");
    const editing = wanted && !disabled;
    const content = h("div", { class: "editor-content" });
    content.innerHTML = (!editing && this.#enriched?.trim()) || cleanHTML(this.value);
    this.#editor = editing ? content : undefined;
    this.classList.toggle("active", editing);
    this.classList.toggle("inactive", !editing);
    if (editing) {
      const ariaLabel = this.ariaLabel ?? "Text";
      Object.assign(content, { contentEditable: "true", role: "textbox", ariaMultiLine: "true", ariaLabel });
      this.replaceChildren(content, button("Save", { class: "save", onclick: () => this.#save() }, "floppy-disk"));
      return;
    }
    const onclick = () => {
      this.#draw(true);
      this.#editor?.focus();
    };
    this.replaceChildren(content, iconButton("Edit", "pen", { class: "icon-button toggle", disabled, onclick }));
  }

  #save(): void {
    this.value = cleanHTML(this.value);
    this.#enriched = "";
    this.#editor = undefined;
    this.#draw(!this.hasAttribute("toggled"));
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }
}

export function defineElements(): void {
  customElements.define("enriched-content", EnrichedContent);
  customElements.define("prose-mirror", ProseMirrorElement);
}

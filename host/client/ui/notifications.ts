import { client, localize } from "../applications/client.ts";
import { escapeHTML, h, iconButton } from "../applications/dom.ts";
import { cleanHTML } from "../applications/ux/clean-html.ts";

interface Wording {
  localize?: boolean;
  format?: Record<string, string>;
  escape?: boolean;
  clean?: boolean;
}

type Options = Wording & { permanent?: boolean; progress?: boolean; console?: boolean };
type Update = Wording & { message?: string; pct?: number };
type Handle = number | { id: number };

const LIFETIME_MS = 5000;
const CONSOLE = { info: "info", success: "info", warning: "warn", error: "error" } as const;

/** A message is HTML. Only the values of `format` are escaped, so a name passed any other way is read as markup. */
function word(message: string, { format, escape = true, clean = true, localize: isKey }: Wording): string {
  if (!format) return isKey ? localize(message) : clean ? cleanHTML(message) : message;
  const values = Object.entries(format).map(([key, value]) => [key, escape ? escapeHTML(value) : value]);
  const text = client.game.i18n.format(message, Object.fromEntries(values));
  return clean && !escape ? cleanHTML(text) : text;
}

class Notifications {
  #shown = new Map<number, HTMLElement>();
  #count = 0;

  notify(message: string | Error, type: keyof typeof CONSOLE = "info", options: Options = {}) {
    const id = ++this.#count;
    const { permanent = false, progress = false } = options;
    const remove = () => this.remove(id);
    const update = (change: Update) => this.update(id, change);
    const element = h(
      "li",
      { class: `notification ${type}` },
      h("p"),
      progress && h("progress", { value: 0, max: 1, "aria-label": "Progress" }),
      iconButton("Dismiss", "xmark", { onclick: remove }),
    );
    this.#shown.set(id, element);
    update({ ...options, message: message instanceof Error ? escapeHTML(message.message) : message });
    document.getElementById("notifications")?.append(element);
    if (options.console !== false) console[CONSOLE[type]](message instanceof Error ? message : element.textContent);
    if (!permanent && !progress) setTimeout(remove, LIFETIME_MS);
    return { id, type, message: element.textContent, permanent, progress, element, remove, update };
  }

  info(message: string | Error, options?: Options) {
    return this.notify(message, "info", options);
  }

  success(message: string | Error, options?: Options) {
    return this.notify(message, "success", options);
  }

  warn(message: string | Error, options?: Options) {
    return this.notify(message, "warning", options);
  }

  error(message: string | Error, options?: Options) {
    return this.notify(message, "error", options);
  }

  update(handle: Handle, { message, pct, ...wording }: Update): void {
    const element = this.#shown.get(idOf(handle));
    const text = element?.querySelector("p");
    if (text && message !== undefined) text.innerHTML = word(message, wording);
    if (pct === undefined) return;
    element?.querySelector("progress")?.setAttribute("value", String(pct));
    if (pct >= 1) setTimeout(() => this.remove(handle), 500);
  }

  has(handle: Handle): boolean {
    return this.#shown.has(idOf(handle));
  }

  remove(handle: Handle): void {
    this.#shown.get(idOf(handle))?.remove();
    this.#shown.delete(idOf(handle));
  }

  clear(): void {
    for (const id of this.#shown.keys()) this.remove(id);
  }
}

const idOf = (handle: Handle) => (typeof handle === "number" ? handle : handle.id);

export const notifications = new Notifications();

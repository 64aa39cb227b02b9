import { localize } from "../applications/client.ts";
import { closest, h } from "../applications/dom.ts";
import { cleanHTML } from "../applications/ux/clean-html.ts";

const SOURCES = "[data-tooltip], [data-tooltip-text], [data-tooltip-html]";
const DELAY_MS = 400;
const GAP = 6;

export class TooltipManager {
  tooltip = h("div", { id: "tooltip", role: "tooltip", popover: "manual", class: "themed theme-dark" });
  element: HTMLElement | null = null;
  #timer?: ReturnType<typeof setTimeout>;

  activateEventListeners(): void {
    document.body.append(this.tooltip);
    const consider = (event: Event) => {
      const source = closest(event, SOURCES);
      if (source && source === this.element) return;
      this.deactivate();
      if (source) this.#timer = setTimeout(() => source.isConnected && this.activate(source), DELAY_MS);
    };
    document.addEventListener("pointerover", consider);
    for (const name of ["pointerdown", "keydown"]) document.addEventListener(name, () => this.deactivate(), true);
  }

  /** `data-tooltip` is a label key or HTML. Only `data-tooltip-text` keeps a user's text as text. */
  activate(
    element: HTMLElement,
    options: { text?: string; html?: string | HTMLElement; cssClass?: string } = {},
  ): void {
    const { tooltip, tooltipText, tooltipHtml } = element.dataset;
    const text = options.text ?? tooltipText ?? (tooltip || tooltipHtml ? undefined : element.ariaLabel);
    const html = options.html ?? (text ? undefined : (tooltipHtml ?? localize(tooltip ?? "")));
    if (!html && !text) return;
    if (typeof html === "string") this.tooltip.innerHTML = cleanHTML(html);
    else this.tooltip.replaceChildren(html ?? text ?? "");
    const extra = options.cssClass ?? element.closest<HTMLElement>("[data-tooltip-class]")?.dataset.tooltipClass;
    this.tooltip.className = `themed theme-dark active ${extra ?? ""}`;
    this.element = element;
    this.tooltip.showPopover();
    const { left, top, bottom, width } = element.getBoundingClientRect();
    const { offsetWidth, offsetHeight } = this.tooltip;
    const x = Math.max(GAP, Math.min(left + (width - offsetWidth) / 2, innerWidth - offsetWidth - GAP));
    const y = bottom + GAP + offsetHeight < innerHeight ? bottom + GAP : top - GAP - offsetHeight;
    Object.assign(this.tooltip.style, { left: `${x}px`, top: `${y}px` });
  }

  deactivate(): void {
    clearTimeout(this.#timer);
    this.element = null;
    this.tooltip.classList.remove("active");
    this.tooltip.hidePopover();
  }
}

import { localize } from "../client.ts";
import type { Data } from "../documents.ts";
import { type Frame, fitPosition, headerControl } from "./frame.ts";
import { BASE_OPTIONS, type HeaderControl, mergeOptions, type Options } from "./options.ts";
import type { Position, RenderOptions } from "./options.ts";

interface Tab extends Data {
  id: string;
  label?: string;
  cssClass?: string;
}

interface TabsConfig {
  tabs: Tab[];
  initial?: string;
  labelPrefix?: string;
}

let applications = 0;
let topLayer = 100;

/** The half of ApplicationV2 that holds options, the frame, the position and tabs. */
export abstract class ApplicationWindow extends EventTarget {
  static DEFAULT_OPTIONS: Data = BASE_OPTIONS;
  static TABS: Record<string, TabsConfig> = {};

  static *inheritanceChain(): Generator<typeof ApplicationWindow> {
    if (this === ApplicationWindow) return;
    yield this;
    yield* (Object.getPrototypeOf(this) as typeof ApplicationWindow).inheritanceChain();
  }

  options: Options;
  position: Position;
  tabGroups: Record<string, string | null> = {};
  #id: string;

  abstract get element(): HTMLElement;
  abstract get window(): Partial<Frame>;

  constructor(options: Data = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.#id = this.options.id.replace("{id}", this.options.uniqueId);
    this.position = { ...this.options.position };
    for (const [group, { initial }] of Object.entries(this.#class.TABS)) this.tabGroups[group] = initial ?? null;
  }

  get #class() {
    return this.constructor as typeof ApplicationWindow;
  }

  get id(): string {
    return this.#id;
  }

  get title(): string {
    return localize(this.options.window.title);
  }

  get hasFrame(): boolean {
    return this.options.window.frame;
  }

  get classList(): DOMTokenList {
    return this.element.classList;
  }

  get minimized(): boolean {
    return this.element?.classList.contains("minimized") ?? false;
  }

  _initializeApplicationOptions(options: Data): Options {
    const chain = [...(this.constructor as typeof ApplicationWindow).inheritanceChain()].reverse();
    const defaults = chain.filter((each) => Object.hasOwn(each, "DEFAULT_OPTIONS")).map((each) => each.DEFAULT_OPTIONS);
    const merged = [BASE_OPTIONS, ...defaults, options].reduce(mergeOptions, {}) as Options;
    merged.uniqueId = String(++applications);
    merged.classes = [...new Set([...(merged.window.frame ? ["application"] : []), ...merged.classes])];
    return merged;
  }

  _getHeaderControls(): HeaderControl[] {
    return [...this.options.window.controls];
  }

  *_headerControlsButtons(): Generator<HeaderControl> {
    for (const control of this._getHeaderControls()) {
      const { visible = true } = control;
      if (typeof visible === "function" ? visible.call(this) : visible) yield control;
    }
  }

  _renderHeaderControl(control: HeaderControl): HTMLLIElement {
    return headerControl(control);
  }

  _updateFrame({ window: changes = {} }: RenderOptions): void {
    const { title, icon, controls, controlsDropdown } = this.window;
    if (!title || !icon || !controls || !controlsDropdown) return;
    if (changes.title !== undefined) title.textContent = changes.title;
    if (changes.icon !== undefined) icon.className = `window-icon ${changes.icon || "hidden"}`;
    if (!changes.controls) return;
    controlsDropdown.replaceChildren(...[...this._headerControlsButtons()].map((c) => this._renderHeaderControl(c)));
    controls.hidden = !controlsDropdown.children.length;
  }

  async toggleControls(expanded?: boolean): Promise<void> {
    this.window.controlsDropdown?.classList.toggle("expanded", expanded);
  }

  setPosition(position: Position = {}): Position | undefined {
    if (!this.options.window.positioned || !this.element) return undefined;
    const wanted = { ...this.position, ...position };
    this._prePosition(wanted);
    Object.assign(this.position, this._updatePosition(wanted));
    Object.assign(this.element.style, { left: `${this.position.left}px`, top: `${this.position.top}px` });
    this._onPosition(this.position);
    this.dispatchEvent(new Event("position"));
    return this.position;
  }

  _updatePosition(position: Position): Position {
    return fitPosition(this.element, position);
  }

  _prePosition(_position: Position): void {}

  _onPosition(_position: Position): void {}

  bringToFront(): void {
    if (!this.options.window.positioned || this.position.zIndex === topLayer) return;
    this.position.zIndex = ++topLayer;
    this.element.style.zIndex = String(topLayer);
  }

  async minimize(): Promise<void> {
    this.classList.add("minimized");
  }

  async maximize(): Promise<void> {
    this.classList.remove("minimized");
    this.setPosition();
  }

  _getTabsConfig(group: string): TabsConfig | null {
    return this.#class.TABS[group] ?? null;
  }

  _prepareTabs(group: string): Record<string, Tab> {
    const { tabs, labelPrefix, initial = null } = this._getTabsConfig(group) ?? { tabs: [] };
    this.tabGroups[group] ??= initial;
    const prepared = tabs.map((tab) => {
      const active = this.tabGroups[group] === tab.id;
      const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
      const label = tab.label ?? (labelPrefix && `${labelPrefix}.${tab.id}`);
      return [tab.id, { ...tab, group, active, cssClass, label }] as const;
    });
    return Object.fromEntries(prepared);
  }

  changeTab(tab: string, group: string, { force = false, updatePosition = true }: Data = {}): void {
    if (!tab || !group) throw new Error("changeTab needs both a tab and its group.");
    if (this.tabGroups[group] === tab && !force) return;
    const inGroup = (selector: string) => [
      ...this.element.querySelectorAll<HTMLElement>(`${selector}[data-group="${group}"]`),
    ];
    const links = inGroup(".tabs ");
    if (!links.some((link) => link.dataset.tab === tab)) {
      throw new Error(`No element under ".tabs" has data-group "${group}" and data-tab "${tab}".`);
    }
    for (const each of [...links, ...inGroup(".tab")]) each.classList.toggle("active", each.dataset.tab === tab);
    for (const link of links) {
      if (link instanceof HTMLButtonElement) link.ariaPressed = String(link.dataset.tab === tab);
    }
    this.tabGroups[group] = tab;
    if (updatePosition) this.setPosition();
  }

  _onClickTab(event: MouseEvent): void {
    const link = (event.target as Element).closest<HTMLElement>("[data-tab]");
    if (link && event.button === 0) this.changeTab(link.dataset.tab ?? "", link.dataset.group ?? "", { event });
  }
}

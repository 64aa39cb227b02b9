import { notifications } from "../../ui/notifications.ts";
import { client } from "../client.ts";
import type { Data } from "../documents.ts";
import { closest, h } from "../dom.ts";
import { FormDataExtended } from "../ux/form-data-extended.ts";
import { buildFrame, type Frame } from "./frame.ts";
import type { FormOptions, RenderOptions } from "./options.ts";
import { ApplicationWindow } from "./window.ts";

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };

export const instances = new Map<string, ApplicationV2>();

export class ApplicationV2 extends ApplicationWindow {
  static RENDER_STATES = STATES;

  #element: HTMLElement | null = null;
  #frame: Partial<Frame> = {};
  #state = STATES.NONE;
  #queue: Promise<unknown> = Promise.resolve();

  /** Null while the application is closed, though Foundry types it as always there. */
  get element(): HTMLElement {
    return this.#element as HTMLElement;
  }

  get window(): Partial<Frame> {
    return this.#frame;
  }

  get form(): HTMLFormElement | null {
    return [this.#element, this.#frame.content].find((each) => each instanceof HTMLFormElement) ?? null;
  }

  get state(): number {
    return this.#state;
  }

  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }

  render(options: boolean | RenderOptions = {}, legacy: RenderOptions = {}): Promise<this> {
    const own = typeof options === "boolean" ? { ...legacy, force: options } : { ...options };
    return this.#inTurn(() => this.#render(own));
  }

  close(options: Data = {}): Promise<this> {
    return this.#inTurn(async () => {
      if (!this.#element) return;
      await this._preClose(options);
      this.#state = STATES.CLOSING;
      this._tearDown(options);
      this.#state = STATES.CLOSED;
      this._onClose(options);
      this.#announce("close");
    });
  }

  async #inTurn(work: () => Promise<void>): Promise<this> {
    const turn = this.#queue.then(work);
    this.#queue = turn.catch(() => undefined);
    await turn;
    return this;
  }

  #announce(event: string, ...args: unknown[]): void {
    this.dispatchEvent(new Event(event));
    for (const { name } of (this.constructor as typeof ApplicationV2).inheritanceChain()) {
      if (name) client.Hooks.callAll(event + name, this, ...args);
    }
  }

  async #render(options: RenderOptions): Promise<void> {
    const first = (options.isFirstRender = !this.#element);
    if (first && !options.force) return;
    try {
      if (this._canRender(options) === false) return;
    } catch (error) {
      return void notifications.warn(error as Error);
    }
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (first) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    await this.#draw(context, options);
    if (first) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#announce("render", this.element, context, options);
    await this._postRender(context, options);
  }

  async #draw(context: Data, options: RenderOptions): Promise<void> {
    this.#state = STATES.RENDERING;
    try {
      if (options.isFirstRender) {
        this.#element = await this._renderFrame(options);
        this._attachFrameListeners();
      }
      this._replaceHTML(await this._renderHTML(context, options), this.#frame.content ?? this.element, options);
    } catch (error) {
      if (options.isFirstRender) this.#element = null;
      this.#state = STATES.ERROR;
      throw error;
    }
    if (options.isFirstRender) this._insertElement(this.element);
    instances.set(this.id, this);
    this._updateFrame(options);
    this.#state = STATES.RENDERED;
    this.setPosition(options.position);
    if (!options.force || !this.hasFrame) return;
    await this.maximize();
    this.bringToFront();
  }

  _configureRenderOptions(options: RenderOptions): void {
    if (options.isFirstRender && this.hasFrame) {
      options.window = { title: this.title, icon: this.options.window.icon, controls: true, ...options.window };
    }
    const [group = ""] = Object.keys(this.tabGroups);
    Object.assign(this.tabGroups, typeof options.tab === "string" ? { [group]: options.tab } : options.tab);
  }

  async _prepareContext(_options: RenderOptions): Promise<Data> {
    const [group, ...others] = Object.keys((this.constructor as typeof ApplicationV2).TABS);
    return group && !others.length ? { tabs: this._prepareTabs(group) } : {};
  }

  async _renderFrame(_options: RenderOptions): Promise<HTMLElement> {
    const element = h(this.options.tag, { id: this.id, class: this.options.classes.join(" ") });
    if (this.hasFrame) this.#frame = buildFrame(this, element);
    if (element instanceof HTMLFormElement) element.autocomplete = "off";
    return element;
  }

  async _renderHTML(_context: Data, _options: RenderOptions): Promise<unknown> {
    throw new Error(`${this.constructor.name} must implement _renderHTML and _replaceHTML, or use a mixin that does.`);
  }

  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {
    throw new Error(`${this.constructor.name} must implement _replaceHTML.`);
  }

  _insertElement(element: HTMLElement): void {
    const existing = document.getElementById(element.id);
    if (existing) existing.replaceWith(element);
    else document.body.append(element);
  }

  _removeElement(element: HTMLElement): void {
    element.remove();
  }

  _tearDown(_options: Data): void {
    this._removeElement(this.element);
    instances.delete(this.id);
    this.#element = null;
    this.#frame = {};
  }

  _canRender(_options: RenderOptions): false | void {}
  async _preFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _postRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preClose(_options: Data): Promise<void> {}
  _onClose(_options: Data): void {}
  _onClickAction(_event: MouseEvent, _target: HTMLElement): unknown {
    return undefined;
  }

  _attachFrameListeners(): void {
    const { element, form } = this;
    element.addEventListener("pointerdown", () => this.bringToFront(), { capture: true });
    element.addEventListener("click", (event) => this.#onClick(event));
    element.addEventListener("auxclick", (event) => this.#onClick(event));
    element.addEventListener("contextmenu", (event) => closest(event, "[data-action]") && event.preventDefault());
    form?.addEventListener("submit", (event) => this._onSubmitForm(this.options.form, event));
    form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  #onClick(event: MouseEvent): unknown {
    const target = closest(event, "[data-action]");
    if (!target) return;
    const name = target.dataset.action ?? "";
    if (name === "tab") return this._onClickTab(event);
    if (name === "close") return event.button === 0 && this.close();
    if (name === "toggleControls") return event.button === 0 && this.toggleControls();
    void this.toggleControls(false);
    const action = this.options.actions[name];
    if (!action) return this._onClickAction(event, target);
    const { handler, buttons = [0] } = typeof action === "function" ? { handler: action } : action;
    return buttons.includes(event.button) && handler.call(this, event, target);
  }

  _onChangeForm(config: FormOptions, event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  async _onSubmitForm(config: FormOptions, event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    try {
      await config.handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      return void notifications.error(error as Error);
    }
    if (config.closeOnSubmit) await this.close({ submitted: true });
  }

  async submit(options: Data = {}): Promise<unknown> {
    const { form } = this;
    const { handler } = this.options.form;
    if (!form || !handler) throw new Error(`${this.constructor.name} has no form with a handler to submit.`);
    return handler.call(this, new SubmitEvent("submit"), form, new FormDataExtended(form), options);
  }
}

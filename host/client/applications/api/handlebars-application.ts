import type { Data } from "../documents.ts";
import { focusSelector, parseHTML } from "../dom.ts";
import { loadTemplates, renderTemplate } from "../handlebars.ts";
import type { ApplicationV2 } from "./application.ts";
import type { FormOptions, RenderOptions } from "./options.ts";

export interface Part {
  template: string;
  id?: string;
  root?: boolean;
  classes?: string[];
  templates?: string[];
  scrollable?: string[];
  forms?: Record<string, FormOptions>;
}

interface PartState {
  focus?: string;
  scrollPositions?: [element: HTMLElement, top: number, left: number][];
}

const within = (root: HTMLElement, selector: string) => (selector ? root.querySelector<HTMLElement>(selector) : root);

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2) {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};

    #descriptors: Record<string, Part> = {};
    #parts: Record<string, HTMLElement> = {};

    get parts(): Record<string, HTMLElement> {
      return this.#parts;
    }

    _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      const parts = Object.entries((this.constructor as typeof HandlebarsApplication).PARTS);
      return Object.fromEntries(parts.map(([id, part]) => [id, { ...part }]));
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    #describe(partId: string): Part {
      const part = this.#descriptors[partId];
      if (!part) throw new Error(`"${partId}" is not a part of ${this.constructor.name}.`);
      return part;
    }

    override async _preRender(context: Data, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      const parts = (options.parts ?? []).map((id) => this.#describe(id));
      await loadTemplates(parts.flatMap((part) => [part.template, ...(part.templates ?? [])]));
    }

    async _preparePartContext(partId: string, context: Data, _options: RenderOptions): Promise<Data> {
      context.partId = `${this.id}-${partId}`;
      return context;
    }

    override async _renderHTML(context: Data, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      for (const id of options.parts ?? []) {
        const part = this.#describe(id);
        const html = await renderTemplate(part.template, await this._preparePartContext(id, context, options));
        const holder = document.createElement("div");
        holder.append(parseHTML(html).content);
        if (!part.root && holder.children.length !== 1) {
          throw new Error(`Part "${id}" of ${this.constructor.name} must render exactly one root element.`);
        }
        const element = part.root ? holder : (holder.firstElementChild as HTMLElement);
        element.dataset.applicationPart = id;
        if (part.id) element.id = `${this.id}-${part.id}`;
        element.classList.add(...(part.classes ?? []));
        rendered[id] = element;
      }
      return rendered;
    }

    override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: RenderOptions): void {
      for (const [id, element] of Object.entries(result)) {
        const { root } = this.#describe(id);
        const prior = root ? content : content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
        const placed = root ? content : element;
        const state: PartState = {};
        if (prior) this._preSyncPartState(id, element, prior, state);
        if (root) content.replaceChildren(...element.childNodes);
        else if (prior) prior.replaceWith(element);
        else content.append(element);
        if (prior) this._syncPartState(id, placed, prior, state);
        this._attachPartListeners(id, placed, options);
        this.#parts[id] = placed;
      }
    }

    _preSyncPartState(partId: string, element: HTMLElement, prior: HTMLElement, state: PartState): void {
      state.focus = focusSelector(prior);
      state.scrollPositions = [];
      for (const selector of this.#describe(partId).scrollable ?? []) {
        const [before, after] = [within(prior, selector), within(element, selector)];
        if (before && after) state.scrollPositions.push([after, before.scrollTop, before.scrollLeft]);
      }
    }

    /** Focus and scroll come back. Unfinished text does not: that is the system's to keep. */
    _syncPartState(_partId: string, element: HTMLElement, _prior: HTMLElement, state: PartState): void {
      if (state.focus) within(element, state.focus)?.focus();
      for (const [scrolled, top, left] of state.scrollPositions ?? []) scrolled.scrollTo({ top, left });
    }

    _attachPartListeners(partId: string, element: HTMLElement, _options: RenderOptions): void {
      for (const [selector, config] of Object.entries(this.#describe(partId).forms ?? {})) {
        const form = element.matches(selector) ? element : within(element, selector);
        form?.addEventListener("submit", (event) => this._onSubmitForm(config, event));
        form?.addEventListener("change", (event) => this._onChangeForm(config, event));
      }
    }

    override _tearDown(options: Data): void {
      super._tearDown(options);
      this.#parts = {};
    }
  };
}

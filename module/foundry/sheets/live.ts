import { adult } from "../consent/state.ts";
import { activate } from "../controls/listeners.ts";
import { morph } from "../controls/morph.ts";
import { currentGame, kitLoaded } from "../current.ts";
import { template } from "../id.ts";
import { forget, watch } from "../redraw.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** The shape that `live` extends. Sheets and the tracker have all of it, under types too deep to be worth mixing. */
declare class Drawn extends HandlebarsApplicationMixin(ApplicationV2) {}

export type Options = foundry.applications.api.ApplicationV2.DefaultOptions;

/** An application with one template, which follows the table and redraws in place. */
export function live(Base: typeof ApplicationV2) {
  return class Live extends (HandlebarsApplicationMixin(Base) as unknown as typeof Drawn) {
    /** A path below templates/, with no extension. It has one root element. */
    static template = "";

    static override DEFAULT_OPTIONS: Options = { classes: ["vd"] };

    /** The template's context. */
    protected view(): object | Promise<object> {
      return {};
    }

    /** A template to show in place of the usual one. */
    protected get standIn(): string | null {
      return adult.get() ? null : "windows/gated";
    }

    redraw(): Promise<unknown> {
      return this.render({ velvetRedraw: true } as never);
    }

    protected override _configureRenderParts() {
      return { body: { template: template(this.standIn ?? (this.constructor as typeof Live).template) } };
    }

    protected override async _prepareContext(options: never) {
      await kitLoaded();
      const context = await super._prepareContext(options);
      return Object.assign(context, { isGM: game.user.isGM }, this.standIn ? {} : await this.view());
    }

    protected override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: never): void {
      const shown = content.querySelector<HTMLElement>("[data-application-part=body]");
      if (shown && result.body) morph(shown, result.body);
      else super._replaceHTML(result, content, options);
    }

    protected override _attachFrameListeners(): void {
      super._attachFrameListeners();
      this.element.classList.add(`vd-${currentGame().id}`);
      activate(this.element);
      watch(this);
    }

    protected override _onClose(options: never): void {
      super._onClose(options);
      forget(this);
    }
  };
}

/** For a class's `TABS`. Each is labelled `<prefix>.<id>`, and the first opens first. */
export const tabsOf = (labelPrefix: string, ids: readonly string[]) => ({
  main: { tabs: ids.map((id) => ({ id })), initial: ids[0], labelPrefix },
});

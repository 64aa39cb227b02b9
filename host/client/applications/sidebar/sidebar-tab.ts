import { ApplicationV2 } from "../api/application.ts";
import type { Options, RenderOptions } from "../api/options.ts";
import { client } from "../client.ts";
import type { Data } from "../documents.ts";

export class AbstractSidebarTab extends ApplicationV2 {
  static tabName = "";
  static override DEFAULT_OPTIONS: Data = {
    tag: "section",
    classes: ["sidebar-tab"],
    window: { frame: false, positioned: false },
  };

  get tabName(): string {
    return (this.constructor as typeof AbstractSidebarTab).tabName;
  }

  get active(): boolean {
    return this.element?.checkVisibility() ?? false;
  }

  get isPopout(): boolean {
    return false;
  }

  activate(): void {
    document.querySelector<HTMLElement>(`#sidebar-tabs [data-tab="${this.tabName}"]`)?.click();
  }

  override _initializeApplicationOptions(options: Data): Options {
    const merged = super._initializeApplicationOptions(options);
    return { ...merged, id: this.tabName, classes: [...merged.classes, `${this.tabName}-sidebar`] };
  }

  override async _prepareContext(options: RenderOptions): Promise<Data> {
    return { ...(await super._prepareContext(options)), user: client.game.user };
  }
}

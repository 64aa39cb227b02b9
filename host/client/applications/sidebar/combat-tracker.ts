import { HandlebarsApplicationMixin, type Part } from "../api/handlebars-application.ts";
import type { RenderOptions } from "../api/options.ts";
import { client, documentClass } from "../client.ts";
import type { Combat, Combatant, Data } from "../documents.ts";
import { AbstractSidebarTab } from "./sidebar-tab.ts";

const template = (name: string) => `templates/sidebar/tabs/combat/${name}.hbs`;

export class CombatTracker extends HandlebarsApplicationMixin(AbstractSidebarTab) {
  static tabName = "combat";
  static override DEFAULT_OPTIONS: Data = {
    actions: {
      createCombat(this: CombatTracker) {
        return this._onCombatCreate();
      },
    },
  };
  static override PARTS: Record<string, Part> = {
    header: { template: template("header") },
    tracker: { template: template("tracker"), scrollable: [""] },
    footer: { template: template("footer") },
  };

  #chosen?: string;

  get combats(): Combat[] {
    return client.game.combats.contents.filter(({ scene }) => !scene || scene.active);
  }

  get viewed(): Combat | null {
    const { combats } = this;
    return combats.find(({ id }) => id === this.#chosen) ?? combats.find(({ active }) => active) ?? combats[0] ?? null;
  }

  set viewed(combat: Combat | null) {
    this.#chosen = combat?.id;
  }

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    if ("combat" in options) this.viewed = options.combat as Combat | null;
  }

  override async _preparePartContext(partId: string, context: Data, options: RenderOptions): Promise<Data> {
    await super._preparePartContext(partId, context, options);
    if (partId === "tracker") await this._prepareTrackerContext(context, options);
    if (partId === "header" || partId === "footer") await this._prepareCombatContext(context, options);
    return context;
  }

  async _prepareCombatContext(context: Data, _options: RenderOptions): Promise<void> {
    const combat = this.viewed;
    const combats = this.combats.map(({ id }, index) => ({ id, label: index + 1, active: id === combat?.id }));
    Object.assign(context, { combat, combats, hasCombat: Boolean(combat), control: combat?.combatant?.isOwner });
  }

  async _prepareTrackerContext(context: Data, _options: RenderOptions): Promise<void> {
    const combat = this.viewed;
    if (!combat) return;
    const turns = combat.turns.flatMap((each, index) =>
      each.visible ? this._prepareTurnContext(combat, each, index) : [],
    );
    context.turns = await Promise.all(turns);
  }

  async _prepareTurnContext(combat: Combat, combatant: Combatant, index: number): Promise<Data> {
    const { id, name, img, hidden, initiative, isDefeated, isOwner } = combatant;
    const active = index === combat.turn;
    const css = [active && "active", hidden && "hide", isDefeated && "defeated"].filter(Boolean).join(" ");
    return { id, name, img, hidden, initiative, isDefeated, isOwner, active, css };
  }

  async _onCombatCreate(): Promise<void> {
    await documentClass("Combat").create({ active: true });
  }

  /** An action with no handler of its own names a method of the viewed combat, such as `nextTurn`. */
  override async _onClickAction(event: MouseEvent, target: HTMLElement): Promise<void> {
    const combat = this.viewed;
    const method = combat && Reflect.get(combat, target.dataset.action ?? "");
    if (event.button === 0 && typeof method === "function") await method.call(combat);
  }

  scrollToTurn(): void {
    this.element?.querySelector(".combatant.active")?.scrollIntoView({ block: "nearest" });
  }
}

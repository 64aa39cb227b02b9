import { barred } from "../../../engine/state.ts";
import { ActorSheet } from "../../../foundry/sheets/actor-sheet.ts";
import { type Options, tabsOf } from "../../../foundry/sheets/live.ts";
import { isPc } from "../rules/character.ts";
import { RANKS, type Temptation } from "../rules/state.ts";
import { poolOf, standingOf } from "./glance.ts";
import { checksOf, kinkButton, movesOf } from "./moves.ts";
import { creationOf, perksOf, type Stored, traitsOf, zonesOf } from "./traits.ts";

export class PcSheet extends ActorSheet<Temptation> {
  static override template = "temptation/character";
  static override TABS = tabsOf("TEMPTATION.tab", ["encounter", "traits", "perks", "zones", "notes"]);
  static override DEFAULT_OPTIONS: Options = {
    position: { width: 720, height: 740 },
    actions: { editFreely: PcSheet.#onEditFreely },
  };

  override tabGroups = { main: this.actorState.building ? "traits" : "encounter" };

  #free = false;

  protected override view(): object {
    const { actorState: actor, scene } = this;
    const stored = this.document._source.system as unknown as Stored;
    return {
      rank: isPc(actor) ? "pc" : actor.rank,
      ranks: !isPc(actor) && RANKS,
      free: this.#free,
      standing: standingOf(actor),
      moves: [...movesOf(actor, scene), checksOf(actor)],
      kinks: actor.items
        .filter(({ topics }) => !barred(scene, topics))
        .map((item) => ({ item, button: { ...kinkButton(actor, item.id), compact: true } })),
      xp: poolOf(actor, "xp"),
      budgets: (this.#free || actor.building) && creationOf(actor, stored),
      traits: traitsOf(actor),
      perks: isPc(actor) && perksOf(actor, stored, scene),
      zones: zonesOf(actor, stored),
    };
  }

  static #onEditFreely(this: PcSheet): void {
    this.#free = !this.#free;
    void this.render();
  }
}

export class NpcSheet extends PcSheet {
  static override TABS = tabsOf("TEMPTATION.tab", ["encounter", "traits", "zones", "notes"]);
}

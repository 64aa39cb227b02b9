import { barred, isInPlay } from "../../../engine/state.ts";
import { say } from "../../../engine/text.ts";
import { icon } from "../../../foundry/id.ts";
import { ActorSheet } from "../../../foundry/sheets/actor-sheet.ts";
import { type Options, tabsOf } from "../../../foundry/sheets/live.ts";
import { notify, word } from "../../../foundry/viewer.ts";
import { pointsLeft, priceOf } from "../rules/advancement.ts";
import { defenseOf, isCombatant, isStrippable, weaknessOf, wornBy } from "../rules/duelist.ts";
import { garmentEnergy, statTotal } from "../rules/energy.ts";
import {
  type Duelist,
  type Enferia,
  type EnferiaScene,
  LAYERS,
  NO_STATS,
  SIDES,
  STATS,
  STATUS_TOPICS,
} from "../rules/state.ts";
import { attackButtons, energyPool, releaseButtons, statPool, summary } from "../summary.ts";
import { helpView } from "./help.ts";

const STAT_ICONS = { body: "fa-dumbbell", magic: "fa-wand-sparkles", cunning: "fa-mask" };
const PLAIN_OUTFIT = { outer: icon("cape"), middle: icon("shirt"), inner: icon("clothes") };

function outfitView(scene: EnferiaScene, actor: Duelist) {
  const next = isStrippable(actor) && isCombatant(actor) && !barred(scene, STATUS_TOPICS.stripped) && wornBy(actor)[0];
  return LAYERS.map((layer) => ({
    layer,
    preset: { layer },
    garments: actor.items
      .filter((item) => item.layer === layer)
      .map((item) => ({
        item,
        next: item === next,
        energy: actor.type === "enferiaStandard" && garmentEnergy(scene.options, item),
      })),
  }));
}

export class DuelistSheet extends ActorSheet<Enferia> {
  static override template = "enferia/duelist";
  static override TABS = tabsOf("ENFERIA.tab", ["play", "notes", "help"]);
  static override DEFAULT_OPTIONS: Options = {
    position: { width: 620, height: 740 },
    actions: { plainOutfit: DuelistSheet.#onPlainOutfit, makeOpponent: DuelistSheet.#onMakeOpponent },
  };

  /** A garment more would undo a Strip, so only the GM adds one in a duel. */
  get #duelling(): boolean {
    return !game.user.isGM && isInPlay(this.scene.table, this.actorState.id);
  }

  protected override async dropItem(item: Item.Implementation, event: DragEvent): Promise<unknown> {
    return this.#duelling ? notify("ENFERIA.refuse.inDuel") : super.dropItem(item, event);
  }

  protected override view() {
    const { actorState: actor, scene } = this;
    const stored = this.document._source.system as unknown as Duelist;
    const combatant = isCombatant(actor);
    const weakness = weaknessOf(scene, actor);
    const xp = { id: "xp", label: "ENFERIA.xp", value: actor.xp, tone: "plain" };
    return {
      combatant,
      // The Stats have their own place below the header.
      head: { ...summary(actor, scene), pools: combatant ? [energyPool(scene, actor), xp] : [] },
      sides: SIDES,
      stats: STATS.map((id) => ({
        id,
        icon: STAT_ICONS[id],
        pool: statPool(actor, id),
        stored: stored.stats[id],
        raise: say("ENFERIA.sheet.raise", { price: priceOf(actor, id) }),
        only: { ...NO_STATS, [id]: 1 },
      })),
      total: statTotal(actor),
      defense: defenseOf(scene, actor),
      weakness: weakness && { stat: weakness, defense: defenseOf(scene, actor, weakness) },
      left: pointsLeft(scene, actor),
      attacks: attackButtons(actor),
      holds: releaseButtons(actor, scene.everyone()),
      outfit: outfitView(scene, actor),
      outfitting: this.isEditable && !this.#duelling,
      budget: scene.options.startingPoints,
      help: helpView(scene),
    };
  }

  static async #onPlainOutfit(this: DuelistSheet, event: MouseEvent): Promise<void> {
    if (event.detail > 1) return;
    const garments = LAYERS.map((layer) => ({
      name: word(`ENFERIA.plainOutfit.${layer}`),
      type: "enferiaGarment",
      img: PLAIN_OUTFIT[layer],
      system: { layer },
    }));
    await this.document.createEmbeddedDocuments("Item", garments as never[]);
  }

  /** An opponent has no budget, and no card announces it. Each of its tokens is a copy of its own. */
  static async #onMakeOpponent(this: DuelistSheet): Promise<void> {
    const token = { actorLink: false, disposition: CONST.TOKEN_DISPOSITIONS.HOSTILE };
    const system = { side: "opposition", building: false };
    await this.document.update({ system, ...(!this.document.isToken && { prototypeToken: token }) } as never);
  }
}

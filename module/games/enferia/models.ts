import { belongs, currentGame } from "../../foundry/current.ts";
import { icon } from "../../foundry/id.ts";
import { ActorModel, field, ItemModel, type Schema, type TokenPreset } from "../../foundry/models.ts";
import { gameOptions } from "../../foundry/options.ts";
import { actorState } from "../../foundry/state.ts";
import { notify } from "../../foundry/viewer.ts";
import { energyOf, maxEnergy } from "./rules/energy.ts";
import {
  type Duelist,
  type EnferiaOptions,
  LAYERS,
  MAX_GARMENT_ENERGY,
  MAX_STAT,
  MAX_XP,
  SIDES,
  STATS,
} from "./rules/state.ts";

const stats = (body = 0) =>
  field.group(field.each(STATS, (stat) => field.whole(stat === "body" ? body : 0, 0, MAX_STAT)));

export class StandardModel extends ActorModel {
  static override img = icon("swordwoman");
  static override token: TokenPreset = { player: true, bars: ["energy"] };
  static override derived = ["energy"];

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      side: field.choice(SIDES),
      stats: stats(),
      lowered: stats(),
      drained: field.whole(),
      // Foundry lets the HUD edit only a bar that is in the schema.
      energy: field.group({ value: field.whole(), max: field.whole() }),
      xp: field.decimal(0, 0, MAX_XP),
      heldBy: field.maybe(),
      strippedBy: field.maybe(),
      building: field.flag(true),
    };
  }

  override prepareDerivedData(): void {
    if (!belongs(this.parent)) return;
    const [options, actor] = [gameOptions(currentGame()) as EnferiaOptions, actorState(this.parent) as Duelist];
    Object.assign(this, { energy: { value: energyOf(options, actor), max: maxEnergy(options, actor) } });
  }
}

export class NonStrippableModel extends StandardModel {
  static override img = icon("metal-golem-head");
}

export class NonCombatantModel extends StandardModel {
  static override img = icon("guards");
  static override token: TokenPreset = { player: false, neutral: true };

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      side: field.choice(SIDES, "opposition"),
      stats: stats(1),
      building: field.flag(),
    };
  }

  /** E11 */
  protected override async _preCreate(_data: unknown, _options: unknown, user: User.Implementation): Promise<boolean> {
    if (!user.isGM) notify("ENFERIA.refuse.playerNonCombatant");
    return user.isGM;
  }
}

export class GarmentModel extends ItemModel {
  static override img = icon("shirt");

  static override defineSchema(): Schema {
    const bounds = { min: -MAX_GARMENT_ENERGY, max: MAX_GARMENT_ENERGY };
    return {
      ...super.defineSchema(),
      layer: field.choice(LAYERS, "middle"),
      energy: new foundry.data.fields.NumberField({ required: true, integer: true, initial: null, ...bounds }),
      worn: field.flag(true),
    };
  }
}

import { icon } from "../../foundry/id.ts";
import { ActorModel, field, ItemModel, type Schema } from "../../foundry/models.ts";
import { spiritOf } from "./rules/resident.ts";
import { emptySlots } from "./rules/slots.ts";
import { ATTRIBUTES, LEDGER_LENGTH, MOST, PIECES, POWER_KINDS, ROLES, ROLL_KINDS } from "./rules/types.ts";
import { type Resident, USUAL_RATING, WEARS } from "./rules/types.ts";

const favor = () => field.whole(0, -MOST.stored, MOST.stored);

const ledgerEntry = () =>
  field.maybeGroup({
    serial: field.whole(),
    reason: field.text(),
    note: field.text(),
    amount: favor(),
    balance: favor(),
  });

export class ResidentModel extends ActorModel {
  static override img = icon("ringing-bell");
  static override token = { player: true, bars: ["stressBar"] };

  declare stress: number;
  declare attributes: Resident["attributes"];
  /** For the token. */
  declare stressBar: { value: number; max: number };

  override prepareDerivedData(): void {
    this.stressBar = { value: this.stress, max: spiritOf(this) };
  }

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      ...field.each(["npc", "away", "exploding", "strained", "cooking", "retired"], () => field.flag()),
      ...field.each(["stress", "victories"], () => field.whole()),
      building: field.flag(true),
      role: field.choice(ROLES),
      attributes: field.group(field.each(ATTRIBUTES, () => field.whole(USUAL_RATING, 0, MOST.attribute))),
      favor: favor(),
      ledger: field.group(field.each(Object.keys(emptySlots(LEDGER_LENGTH)), ledgerEntry)),
      explosion: field.text(),
      stalemate: field.maybe(ATTRIBUTES),
      uniform: field.group(field.each(PIECES, () => field.choice(WEARS))),
      seducedBy: field.list(field.text()),
      chance: field.whole(0, 0, MOST.chance),
      successor: field.maybe(),
    };
  }
}

export class PowerModel extends ItemModel {
  static override img = icon("flower-emblem");

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      ...field.each(["dieBonus", "attributeBonus"], () => field.whole(0, -MOST.modifier, MOST.modifier)),
      kind: field.choice(POWER_KINDS),
      active: field.flag(true),
      attribute: field.choice(["any", ...ATTRIBUTES]),
      rolls: field.choice(["any", ...ROLL_KINDS]),
    };
  }
}

import { ActorModel, field, type Schema } from "../../foundry/models.ts";
import { icon } from "../../foundry/id.ts";
import { ADDITIONAL, ATTRIBUTES, MAX_GLORY, PEOPLES, RATING } from "./rules/state.ts";

export class NpcModel extends ActorModel {
  static override img = icon("hooded-figure");

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      people: field.maybe(PEOPLES),
      attributes: field.group(field.each(ATTRIBUTES, () => field.whole(RATING.initial, RATING.min, RATING.max))),
      glory: new foundry.data.fields.NumberField({
        required: true,
        integer: true,
        initial: null,
        min: 0,
        max: MAX_GLORY,
      }),
      defeats: field.list(field.group({ winner: field.text(), attribute: field.choice(ADDITIONAL) })),
      out: field.flag(),
      building: field.flag(),
    };
  }
}

export class PcModel extends NpcModel {
  static override img = icon("laurel-crown");
  static override token = { player: true };

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), building: field.flag(true) };
  }
}

import { CONST } from "../../common/constants.ts";
import { DataModel } from "../../common/data-model.ts";
import { type DataSchema, ObjectField, SchemaField } from "../../common/fields.ts";
import { game } from "../game.ts";
import { flag, image, number, text } from "./fields.ts";

const oneOf = (choices: object, initial: number) => number(initial, { choices: Object.values(choices) });

const bar = (key: "primaryTokenAttribute" | "secondaryTokenAttribute") =>
  new SchemaField({ attribute: text({ nullable: true, blank: false, initial: () => game.system[key] ?? null }) });

export class PrototypeToken extends DataModel {
  static override defineSchema(): DataSchema {
    return {
      name: text(),
      actorLink: flag(),
      appendNumber: flag(),
      disposition: oneOf(CONST.TOKEN_DISPOSITIONS, CONST.TOKEN_DISPOSITIONS.HOSTILE),
      displayName: oneOf(CONST.TOKEN_DISPLAY_MODES, 0),
      displayBars: oneOf(CONST.TOKEN_DISPLAY_MODES, 0),
      bar1: bar("primaryTokenAttribute"),
      bar2: bar("secondaryTokenAttribute"),
      texture: new SchemaField({ src: image() }),
      sight: new SchemaField({ enabled: flag() }),
      width: number(1),
      height: number(1),
      flags: new ObjectField(),
    };
  }
}

import { ArrayField, type DataSchema, HTMLField } from "../../common/fields.ts";
import { type Data, escapeHTML } from "../../common/utils.ts";
import { Roll } from "../dice/index.ts";
import type { EmbeddedCollection } from "./document-collection.ts";
import { Document } from "./document.ts";
import { baseFields, EmbeddedCollectionField, flag, image, listedFields, number, text } from "./fields.ts";

export class TableResult extends Document {
  static override documentName = "TableResult";
  declare range: [number, number];
  declare drawn: boolean;
  declare description: string;

  static override defineSchema(): DataSchema {
    return {
      ...baseFields(),
      type: text({ initial: "text", choices: ["text", "document"] }),
      name: text(),
      img: image(),
      description: new HTMLField(),
      documentUuid: text({ nullable: true, initial: null }),
      weight: number(1),
      range: new ArrayField(number(1, { integer: true }), { min: 2, max: 2 }),
      drawn: flag(),
    };
  }
}

export class RollTable extends Document {
  static override documentName = "RollTable";
  declare formula: string;
  declare results: EmbeddedCollection<TableResult>;

  static override defineSchema(): DataSchema {
    const own = { img: image("icons/svg/d20-grey.svg"), description: new HTMLField(), formula: text() };
    const draws = { replacement: flag(true), displayRoll: flag(true), results: new EmbeddedCollectionField() };
    return { ...listedFields(), ...own, ...draws };
  }

  getResultsForRoll(total: number): TableResult[] {
    return this.results.filter(({ drawn, range: [low, high] }) => !drawn && low <= total && total <= high);
  }

  async roll({ roll = Roll.create(this.formula || `1d${this.results.size}`) } = {}) {
    const rolled = await roll.reroll();
    return { roll: rolled, results: this.getResultsForRoll(rolled.total ?? 0) };
  }

  async draw({ displayChat = true, roll: given, ...options }: Data & { roll?: Roll } = {}) {
    const { roll, results } = await this.roll({ roll: given });
    const rows = results.map(({ name, description }) => `<div><b>${escapeHTML(name)}</b> ${description}</div>`);
    const message = { flavor: escapeHTML(this.name), content: (await roll.render()) + rows.join("") };
    if (displayChat) await roll.toMessage(message, options);
    return { roll, results };
  }
}

import { TOPICS } from "../engine/topics.ts";

const { ArrayField, BooleanField, HTMLField, NumberField, SchemaField, StringField } = foundry.data.fields;

export type Schema = foundry.data.fields.DataSchema;
export type Field = foundry.data.fields.DataField.Any;

const number = (initial: number, min: number, max: number, integer: boolean): Field =>
  new NumberField({ required: true, nullable: false, integer, initial, min, max });

/** Short ways to declare fields. None of them can hold null or NaN unless it says so. */
export const field = {
  whole: (initial = 0, min = 0, max = 1_000_000): Field => number(initial, min, max, true),
  decimal: (initial = 0, min = 0, max = 1_000_000): Field => number(initial, min, max, false),
  flag: (initial = false): Field => new BooleanField({ initial }),
  text: (initial = ""): Field => new StringField({ required: true, blank: true, initial }),
  choice: (choices: readonly string[], initial = choices[0]): Field =>
    new StringField({ required: true, blank: choices.includes(""), choices: [...choices], initial }),
  /** A text, an actor's id or one of some choices, or else null. */
  maybe: (choices?: readonly string[]): Field =>
    new StringField({
      required: true,
      nullable: true,
      blank: false,
      initial: null,
      ...(choices && { choices: [...choices] }),
    }),
  list: (element: Field): Field => new ArrayField(element),
  group: (schema: Schema): Field => new SchemaField(schema),
  maybeGroup: (schema: Schema): Field => new SchemaField(schema, { nullable: true, initial: null }),
  /** The same field under each of some names. */
  each: (names: readonly string[], make: (name: string) => Field): Schema =>
    Object.fromEntries(names.map((name) => [name, make(name)])),
};

export interface TokenPreset {
  /** A player's kind of actor: linked and friendly. Otherwise unlinked and hostile, unless these say so. */
  readonly player: boolean;
  readonly linked?: boolean;
  readonly neutral?: boolean;
  /** Fields with `value` and `max`. */
  readonly bars?: readonly string[];
}

/** The rules read a model's fields as plain data (see scene.ts), so a model is its schema and little else. */
export class ActorModel extends foundry.abstract.TypeDataModel<Schema, Actor.Implementation> {
  static img = "";
  static token: TokenPreset = { player: false };
  /** Fields that only repeat a result of the rules, for a token's bar. The rules never see them. */
  static derived: readonly string[] = [];

  static override defineSchema(): Schema {
    return { topics: field.list(field.choice(TOPICS)), notes: new HTMLField() };
  }
}

export class ItemModel extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static img = "";

  static override defineSchema(): Schema {
    return { topics: field.list(field.choice(TOPICS)), discreetName: field.text(), description: new HTMLField() };
  }
}

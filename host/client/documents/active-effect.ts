import { CONST } from "../../common/constants.ts";
import { TypeDataModel } from "../../common/data-model.ts";
import * as fields from "../../common/fields.ts";
import { dataIn } from "../../common/patch.ts";
import { type Data, deepClone, getProperty, setProperty } from "../../common/utils.ts";
import { CONFIG, configOf } from "../config.ts";
import { game, isV14 } from "../game.ts";
import { Document } from "./document.ts";
import { baseFields, flag, image, number, text, typedFields } from "./fields.ts";

const { AnyField, ArrayField, BooleanField, NumberField, ObjectField, SchemaField, SetField, StringField } = fields;
const MODES = Object.keys(CONST.ACTIVE_EFFECT_MODES).map((name) => name.toLowerCase());

export interface Change extends fields.EffectChange {
  key: string;
  phase?: string;
  priority?: number | null;
}

const changeList = (own: fields.DataSchema) =>
  new ArrayField(new SchemaField({ key: text(), priority: number(null), ...own }));

/** Version 14 keeps an effect's changes here. */
export class ActiveEffectTypeDataModel extends TypeDataModel {
  static override defineSchema(): fields.DataSchema {
    const own = { type: text({ initial: "add" }), phase: text({ initial: "initial" }), value: new AnyField() };
    return { changes: changeList(own) };
  }
}

export const priorityOf = ({ priority, mode, type = "" }: Change): number =>
  priority ?? (mode ?? MODES.indexOf(type)) * 10;

/** For a key outside any schema, the kind of the present value decides how a change is read. */
function fieldLike(value: unknown): fields.DataField {
  if (typeof value === "number") return new NumberField();
  if (typeof value === "boolean") return new BooleanField();
  if (typeof value === "string") return new StringField();
  return Array.isArray(value) ? new ArrayField(new AnyField()) : new AnyField();
}

export class ActiveEffect extends Document {
  static override documentName = "ActiveEffect";
  declare disabled: boolean;
  declare transfer: boolean;
  declare statuses: Set<string>;
  declare duration: Data;

  static override defineSchema(): fields.DataSchema {
    return {
      ...baseFields(),
      ...typedFields("ActiveEffect", "base"),
      ...(!isV14() && { changes: changeList({ mode: number(2, { integer: true }), value: text() }) }),
      name: text({ blank: false }),
      img: image(),
      description: new fields.HTMLField(),
      disabled: flag(),
      transfer: flag(true),
      origin: text({ nullable: true, initial: null }),
      duration: new ObjectField(),
      statuses: new SetField(text({ blank: false })),
      sort: new fields.IntegerSortField(),
    };
  }

  static override migrateData(source: Data): Data {
    if (isV14() && Array.isArray(source.changes)) {
      const changes = source.changes.map(({ mode = 2, ...change }: Change) => ({ type: MODES[mode], ...change }));
      source.system = { ...dataIn(source.system), changes };
      delete source.changes;
    }
    return super.migrateData(source);
  }

  static async fromStatusEffect(statusId: string, options: Data = {}): Promise<Document> {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`There is no status "${statusId}" in CONFIG.statusEffects.`);
    const { id, hud: _hud, name, statuses = [], ...data } = deepClone(status);
    return new this({ ...data, name: game.i18n.localize(name), statuses: [...new Set([id, ...statuses])] }, options);
  }

  get _changes(): Change[] {
    return (getProperty(this, isV14() ? "system.changes" : "changes") as Change[] | undefined) ?? [];
  }

  get isSuppressed(): boolean {
    return Boolean(getProperty(this, "system.isSuppressed"));
  }

  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }

  get isTemporary(): boolean {
    const { seconds, rounds, turns, value } = this.duration;
    return Boolean(seconds || rounds || turns || value || this.statuses.size);
  }

  get target(): Document | null {
    const passedOn =
      this.parent?.documentName === "Item" && this.transfer && !configOf("ActiveEffect").legacyTransferral;
    return passedOn ? (this.parent?.parent ?? null) : this.parent;
  }

  /** Returns the new value under its key. */
  apply(actor: Document, change: Change): Data {
    const { key } = change;
    const current = getProperty(actor, key);
    const declared = key.startsWith("system.")
      ? actor._model?.schema.getField(key.slice(7))
      : actor.schema.getField(key);
    const value = (declared ?? fieldLike(current)).applyChange(current, actor, change);
    if (value !== undefined) setProperty(actor, key, value);
    return { [key]: value };
  }
}

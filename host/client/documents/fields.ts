import type { DataModel } from "../../common/data-model.ts";
import * as fields from "../../common/fields.ts";
import { type Data, isPlainObject, randomID } from "../../common/utils.ts";
import { configOf } from "../config.ts";
import { game } from "../game.ts";
import type { Document } from "./document.ts";

const { DocumentIdField, FilePathField, NumberField, ObjectField, SchemaField, StringField } = fields;

/** `system`: the model registered for the document's type, or a plain object where there is none. */
export class TypeDataField extends ObjectField {
  readonly #documentName: string;

  constructor(documentName: string) {
    super();
    this.#documentName = documentName;
  }

  getModelForType(type: unknown) {
    return configOf(this.#documentName).dataModels[String(type ?? "base")];
  }

  override migrateSource(source: Data, value: unknown): void {
    if (isPlainObject(value)) this.getModelForType(source.type)?.migrateDataSafe(value);
  }

  override _cleanType(value: unknown, { source, partial }: fields.CleanOptions = {}): unknown {
    return this.getModelForType(source?.type)?.cleanData(value as Data, { partial }) ?? value;
  }

  override _validateType(value: unknown, { source }: fields.CleanOptions = {}): fields.Verdict {
    const model = this.getModelForType(source?.type);
    return model?.schema.validate(value) ?? model?.validateJoint(value as Data);
  }

  override initialize(value: unknown, parent?: unknown): unknown {
    const Model = this.getModelForType((parent as Document)._source.type);
    return Model ? new Model(value as Data, { parent: parent as Document, strict: false }) : super.initialize(value);
  }

  override toObject(value: unknown): unknown {
    return (value as Partial<DataModel>).toObject?.(false) ?? super.toObject(value);
  }
}

/** Stores an id, and reads as the world document that has it. */
export class ForeignDocumentField extends DocumentIdField {
  readonly #documentName: string;

  constructor({ documentName }: { documentName: string }, options: Data = {}) {
    super({ readonly: false, ...options });
    this.#documentName = documentName;
  }

  override initialize(id: unknown): unknown {
    return this.options.idOnly ? id : () => game.collections.get(this.#documentName)?.get(String(id)) ?? null;
  }

  override toObject(value: unknown): unknown {
    return value && this._cast(value);
  }
}

/** Each embedded document cleans and checks its own source, so that a bad one does not take its parent with it. */
export class EmbeddedCollectionField extends fields.ArrayField {
  static override hierarchical = true;

  constructor() {
    super(new ObjectField(), { readonly: true });
  }

  override _cleanType(value: unknown): unknown[] {
    return (super._cleanType(value) as Data[]).map((entry) => Object.assign(entry, { _id: entry._id ?? randomID() }));
  }

  override initialize(_value: unknown, parent?: unknown, options?: Data): unknown {
    return (parent as Document).collections[this.name ?? ""]?.initialize(options);
  }

  override toObject(value: unknown): unknown {
    return Array.from(value as Iterable<Document>, (document) => document.toObject(false));
  }
}

export const text = (options: Data = {}) => new StringField({ required: true, ...options });
export const flag = (initial = false) => new fields.BooleanField({ initial });
export const number = (initial: number | null, options: Data = {}) =>
  new NumberField({ required: true, nullable: initial === null, initial, ...options });
export const image = (initial: unknown = null) => new FilePathField({ categories: ["IMAGE"], base64: true, initial });
export const reference = (documentName: string, options?: Data) => new ForeignDocumentField({ documentName }, options);
export const idOf = (documentName: string) => reference(documentName, { idOnly: true });
export const byUser = () => reference("User", { initial: () => game.userId });

export function baseFields(): fields.DataSchema {
  const maybe = () => text({ nullable: true, initial: null });
  const texts = ["coreVersion", "systemId", "systemVersion", "lastModifiedBy", "compendiumSource", "duplicateSource"];
  const stats = Object.fromEntries(texts.map((name) => [name, maybe()]));
  return {
    _id: new DocumentIdField(),
    flags: new ObjectField(),
    _stats: new SchemaField({ ...stats, createdTime: number(null), modifiedTime: number(null) }),
  };
}

/** What every document in a sidebar directory has. */
export const listedFields = (): fields.DataSchema => ({
  ...baseFields(),
  name: text({ blank: false }),
  folder: reference("Folder"),
  sort: new fields.IntegerSortField(),
  ownership: new ObjectField({ initial: { default: 0 } }),
});

export const typedFields = (documentName: string, initial?: string): fields.DataSchema => ({
  type: text({
    blank: false,
    initial,
    validate: (type: string) => game.documentTypes[documentName]?.includes(type),
    validationError: `is not a type of ${documentName} that the system declares`,
  }),
  system: new TypeDataField(documentName),
});

import type { DataModel } from "../data-model.ts";
import { type Data, deepClone, isEmpty, isPlainObject } from "../objects.ts";
import { failureOf } from "../validation.ts";
import { type CleanOptions, DataField, type FieldContext, type FieldVisitor, type Verdict } from "./data-field.ts";
import { adopt, parsedOrAsIs } from "./data-field.ts";

export type DataSchema = Record<string, DataField>;

export class ObjectField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  protected override _emptyValue(): unknown {
    return {};
  }

  override _cast(value: unknown): Data {
    const data = (value as { toObject?(): unknown }).toObject?.() ?? value;
    return isPlainObject(data) ? data : {};
  }

  override _validateType(value: unknown, _options?: CleanOptions): Verdict {
    if (!isPlainObject(value)) throw new Error("must be an object");
  }

  override initialize(value: unknown, _model?: unknown, _options?: Data): unknown {
    return deepClone(value);
  }

  override toObject(value: unknown): unknown {
    return deepClone(value);
  }

  override _castChangeDelta(delta: unknown): unknown {
    return this._cast(parsedOrAsIs(delta) ?? {});
  }
}

/** An object whose entries each have a field. */
abstract class RecordField extends ObjectField {
  static override recursive = true;

  protected abstract _entriesOf(value: Data, partial?: boolean): [string, DataField][];

  #map(value: unknown, convert: (field: DataField, entry: unknown) => unknown): unknown {
    if (!value) return value;
    const data = value as Data;
    return Object.fromEntries(this._entriesOf(data).map(([name, field]) => [name, convert(field, data[name])]));
  }

  override _cleanType(value: unknown, options: CleanOptions = {}): Data {
    const data = value as Data;
    const entries = new Map(this._entriesOf(data, options.partial));
    const inner = { ...options, source: options.source ?? data };
    for (const [name, field] of entries) data[name] = field.clean(data[name], inner);
    for (const name of Object.keys(data)) if (!entries.has(name) || data[name] === undefined) delete data[name];
    return data;
  }

  override _validateType(value: unknown, options: CleanOptions = {}): Verdict {
    super._validateType(value);
    const data = value as Data;
    const inner = { ...options, source: options.source ?? data };
    const entries = this._entriesOf(data, options.partial);
    return failureOf(entries.map(([name, field]) => [name, field.validate(data[name], inner)]));
  }

  override initialize(value: unknown, model?: unknown, options?: Data): unknown {
    return this.#map(value, (field, entry) => field.initialize(entry, model, options));
  }

  override toObject(value: unknown): unknown {
    return this.#map(value, (field, entry) => field.toObject(entry));
  }

  override migrateSource(_parentSource: Data, value: unknown): void {
    if (!isPlainObject(value)) return;
    for (const [name, field] of this._entriesOf(value, true)) field.migrateSource(value, value[name]);
  }

  override apply(visitor: FieldVisitor, value: unknown = {}, options: Data = {}): unknown {
    super.apply(visitor, value, options);
    const data = (value ?? {}) as Data;
    const entries = this._entriesOf(data, Boolean(options.partial));
    const results = entries.map(([name, field]) => [name, field.apply(visitor, data[name], options)]);
    return Object.fromEntries(results.filter(([, result]) => !options.filter || !isEmpty(result)));
  }
}

export class SchemaField extends RecordField {
  fields: DataSchema;

  constructor(fields: DataSchema, options?: Data, context?: FieldContext) {
    super(options, context);
    this.fields = Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, adopt(this, name, field)]));
  }

  protected _entriesOf(value: Data, partial?: boolean): [string, DataField][] {
    return partial ? this.entries().filter(([name]) => name in value) : this.entries();
  }

  override getInitialValue(source?: Data): unknown {
    const initial = super.getInitialValue(source);
    return initial && this._cleanType(initial, { source });
  }

  *[Symbol.iterator](): Generator<DataField> {
    yield* this.values();
  }

  keys(): string[] {
    return Object.keys(this.fields);
  }

  values(): DataField[] {
    return Object.values(this.fields);
  }

  entries(): [string, DataField][] {
    return Object.entries(this.fields);
  }

  has(name: string): boolean {
    return Object.hasOwn(this.fields, name);
  }

  get(name: string): DataField | undefined {
    return this.has(name) ? this.fields[name] : undefined;
  }

  override _getField([name, ...rest]: string[]): DataField | undefined {
    return name === undefined ? this : this.get(name)?._getField(rest);
  }
}

export class TypedObjectField extends RecordField {
  declare validateKey: ((key: string) => boolean | void) | undefined;
  element: DataField;

  static override get _defaults(): Data {
    return { ...super._defaults, validateKey: undefined };
  }

  constructor(element: DataField, options?: Data, context?: FieldContext) {
    super(options, context);
    this.element = adopt(this, "element", element);
  }

  protected _entriesOf(value: Data): [string, DataField][] {
    return Object.keys(value).flatMap((key) => (this.validateKey?.(key) === false ? [] : [[key, this.element]]));
  }

  override _getField(parts: string[]): DataField | undefined {
    return parts.length ? this.element._getField(parts.slice(1)) : this;
  }
}

export class EmbeddedDataField extends SchemaField {
  model: typeof DataModel;

  constructor(model: typeof DataModel, options?: Data, context?: FieldContext) {
    super(model.defineSchema(), options, context);
    this.model = model;
  }

  override _cleanType(value: unknown, options: CleanOptions = {}): Data {
    return super._cleanType(value, { ...options, source: value as Data });
  }

  override _validateType(value: unknown, options: CleanOptions = {}): Verdict {
    const failure = super._validateType(value, { ...options, source: value as Data });
    return failure ?? (options.partial ? undefined : this.model.validateJoint(value as Data));
  }

  override initialize(value: unknown, parent?: unknown, options?: Data): unknown {
    return value && new this.model(value as Data, { ...options, parent: parent as DataModel });
  }

  override toObject(value: unknown): unknown {
    return value && (value as DataModel).toObject(false);
  }

  override migrateSource(_parentSource: Data, value: unknown): void {
    if (isPlainObject(value)) this.model.migrateDataSafe(value);
  }
}

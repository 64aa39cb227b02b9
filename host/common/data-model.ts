import { type CleanOptions, type DataSchema, DataModelValidationFailure, SchemaField } from "./fields.ts";
import { generation } from "./operators.ts";
import { applyDiff, changesBetween, type Data, deepClone, expandObject, isEmpty, isPlainObject } from "./utils.ts";

export interface ModelContext {
  parent?: DataModel | null;
  /** Whether invalid data throws. Otherwise it is a warning, and the model is `invalid`. */
  strict?: boolean;
  [option: string]: unknown;
}

export interface UpdateSourceOptions {
  dryRun?: boolean;
  recursive?: boolean;
  [option: string]: unknown;
}

export interface ValidateOptions {
  changes?: Data;
  clean?: boolean;
  strict?: boolean;
  [option: string]: unknown;
}

const schemas = new WeakMap<object, SchemaField>();

export class DataModel {
  declare readonly _source: Data;
  declare readonly parent: DataModel | null;
  #invalid = false;

  static LOCALIZATION_PREFIXES: string[] = [];

  /** The model keeps `data` as its source, so a nested model and its parent share one. */
  constructor(data: object = {}, { parent = null, strict = true, ...options }: ModelContext = {}) {
    Object.defineProperty(this, "parent", { value: parent });
    Object.defineProperty(this, "_source", { value: this._initializeSource(data, { strict, ...options }) });
    this._configure(options);
    this.#invalid = !this.validate({ strict });
    this._initialize({ strict, ...options });
  }

  static defineSchema(): DataSchema {
    throw new Error(`The ${this.name} subclass of DataModel must define its schema.`);
  }

  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? new SchemaField(this.defineSchema());
    schemas.set(this, schema);
    return schema;
  }

  get schema(): SchemaField {
    return this.#class.schema;
  }

  get #class(): typeof DataModel {
    return this.constructor as typeof DataModel;
  }

  get invalid(): boolean {
    return this.#invalid;
  }

  static migrateData(source: Data): Data {
    this.schema.migrateSource(source, source);
    return source;
  }

  static migrateDataSafe(source: Data): Data {
    try {
      const migrated: unknown = this.migrateData(source);
      if (!migrated && generation() !== 13) throw new Error("migrateData must return the source.");
    } catch (error) {
      console.error(`Failed data migration for ${this.name}:`, error);
    }
    return source;
  }

  static cleanData(source: Data = {}, options: CleanOptions = {}): Data {
    return this.schema.clean(source, options) as Data;
  }

  static validateJoint(_data: Data): void {}

  static fromSource(source: Data, context: ModelContext = {}): DataModel {
    return new this(source, { strict: false, ...context });
  }

  static fromJSON(json: string): DataModel {
    return this.fromSource(JSON.parse(json));
  }

  _initializeSource(data: object, _options: Data = {}): Data {
    const source = data instanceof DataModel ? data.toObject() : data;
    if (!isPlainObject(source)) throw new Error(`${this.#class.name} must be constructed from an object.`);
    if (Object.keys(source).some((key) => key.includes("."))) Object.assign(source, expandObject(source));
    return this.#class.cleanData(this.#class.migrateDataSafe(source));
  }

  _configure(_options: Data = {}): void {}

  _initialize(options: Data = {}): void {
    for (const [name, field] of this.schema.entries()) {
      const value = field.initialize(this._source[name], this, options);
      if (typeof value === "function") {
        Object.defineProperty(this, name, { get: value as () => unknown, set() {}, configurable: true });
      } else if (field.readonly) Object.defineProperty(this, name, { value, writable: false, configurable: true });
      else Object.assign(this, { [name]: value });
    }
  }

  reset(): void {
    this._initialize();
  }

  /** With `changes`, checks what the source would become. */
  validate({ changes, clean = false, strict = true }: ValidateOptions = {}): boolean {
    try {
      if (changes) this.#revise(changes, true);
      else this.#check(clean ? this.#class.cleanData(this._source) : this._source);
      return true;
    } catch (error) {
      if (strict) throw error;
      console.warn((error as Error).message);
      return false;
    }
  }

  #check(source: Data): void {
    let failure = this.schema.validate(source);
    try {
      if (!failure) this.#class.validateJoint(source);
    } catch (error) {
      failure = new DataModelValidationFailure({ message: (error as Error).message });
    }
    if (!failure) return;
    const id = typeof source._id === "string" ? ` [${source._id}]` : "";
    failure.message = `${this.#class.name}${id} validation errors: ${failure.message}`.trim();
    throw failure.asError();
  }

  /** A valid copy of the source with the changes made. */
  #revise(changes: Data, recursive: boolean): Data {
    const update = this.#class.migrateDataSafe(expandObject(changes));
    const revised = this.#class.cleanData(applyDiff(deepClone(this._source), withoutUndefined(update), { recursive }));
    this.#check(revised);
    return revised;
  }

  /** Returns what changed. An invalid update throws, and changes nothing. */
  updateSource(changes: Data = {}, { dryRun = false, recursive = true }: UpdateSourceOptions = {}): Data {
    const diff = changesBetween(this._source, this.#revise(changes, recursive));
    if (dryRun || isEmpty(diff)) return diff;
    applyDiff(this._source, diff);
    this.#invalid = false;
    this._initialize();
    return diff;
  }

  toObject(source = true): Data {
    return (source ? deepClone(this._source) : this.schema.toObject(this)) as Data;
  }

  toJSON(): Data {
    return this.toObject();
  }

  clone(changes: Data = {}, context: ModelContext = {}): this {
    const data = applyDiff(this.toObject(), expandObject(changes));
    return new this.#class(data, { parent: this.parent, ...context }) as this;
  }
}

/** JSON would drop these on the way to the server. */
function withoutUndefined(data: Data): Data {
  const entries = Object.entries(data).filter(([, value]) => value !== undefined);
  return Object.fromEntries(
    entries.map(([key, value]) => [key, isPlainObject(value) ? withoutUndefined(value) : value]),
  );
}

/** The `system` of a document. Its document calls these methods. */
export class TypeDataModel extends DataModel {
  static override get schema(): SchemaField {
    return Object.assign(super.schema, { name: "system" });
  }

  prepareBaseData(): void {}
  prepareDerivedData(): void {}
  async _preCreate(_data: Data, _options: Data, _user: unknown): Promise<boolean | void> {}
  async _preUpdate(_changes: Data, _options: Data, _user: unknown): Promise<boolean | void> {}
  async _preDelete(_options: Data, _user: unknown): Promise<boolean | void> {}
  _onCreate(_data: Data, _options: Data, _userId: string): void {}
  _onUpdate(_changed: Data, _options: Data, _userId: string): void {}
  _onDelete(_options: Data, _userId: string): void {}
}

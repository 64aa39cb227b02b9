import { CONST } from "../constants.ts";
import { type Data, deepClone } from "../objects.ts";
import { DataModelValidationFailure } from "../validation.ts";

export interface CleanOptions {
  /** Leave absent keys absent. */
  partial?: boolean;
  /** The whole source of the model that the field belongs to. */
  source?: Data;
  [option: string]: unknown;
}

export interface FieldContext {
  name?: string;
  parent?: DataField;
}

/** Version 13 gives a numeric `mode`, version 14 a `type`. */
export interface EffectChange {
  key?: string;
  value: unknown;
  mode?: number;
  type?: string;
}

export type Verdict = boolean | DataModelValidationFailure | void;
export type FieldVisitor = string | ((this: DataField, value: unknown, options: Data) => unknown);

const MODE_NAMES = Object.keys(CONST.ACTIVE_EFFECT_MODES).map((name) => name.toLowerCase());

export class DataField {
  declare required: boolean;
  declare nullable: boolean;
  declare initial: unknown;
  declare readonly: boolean;
  declare gmOnly: boolean;
  declare label: string;
  declare hint: string;
  declare validationError: string;
  name: string | undefined;
  parent: DataField | undefined;
  options: Data;

  static hierarchical = false;
  static recursive = false;

  static get _defaults(): Data {
    const text = { label: "", hint: "", validationError: "is not a valid value" };
    return { required: false, nullable: false, initial: undefined, readonly: false, gmOnly: false, ...text };
  }

  constructor(options: Data = {}, { name, parent }: FieldContext = {}) {
    this.name = name;
    this.parent = parent;
    this.options = options;
    for (const [key, value] of Object.entries(new.target._defaults)) {
      Object.assign(this, { [key]: key in options ? options[key] : value });
    }
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  getInitialValue(source?: Data): unknown {
    if (typeof this.initial === "function") return this.initial(source);
    if (this.initial !== undefined) return deepClone(this.initial);
    return this.required ? this._emptyValue() : undefined;
  }

  /** What a required field starts as when it has no `initial`. */
  protected _emptyValue(): unknown {
    return this.nullable ? null : undefined;
  }

  clean(value: unknown, options: CleanOptions = {}): unknown {
    if (value === null && this.nullable) return null;
    const given = value ?? this.getInitialValue(options.source);
    return given === undefined || given === null ? given : this._cleanType(this._cast(given), options);
  }

  _cast(value: unknown): unknown {
    return value;
  }

  _cleanType(value: unknown, _options: CleanOptions = {}): unknown {
    return value;
  }

  validate(value: unknown, options: CleanOptions = {}): DataModelValidationFailure | undefined {
    try {
      if (value === undefined && this.required) throw new Error("may not be undefined");
      if (value === null && !this.nullable) throw new Error("may not be null");
      if (value === undefined || value === null) return undefined;
      const custom = this.options.validate as ((value: unknown, options: CleanOptions) => Verdict) | undefined;
      const verdict = this._validateType(value, options) ?? custom?.call(this, value, options);
      if (verdict === false) throw new Error(this.validationError);
      return verdict instanceof DataModelValidationFailure ? verdict : undefined;
    } catch (error) {
      return new DataModelValidationFailure({ message: (error as Error).message });
    }
  }

  _validateType(_value: unknown, _options: CleanOptions = {}): Verdict {}

  initialize(value: unknown, _model?: unknown, _options: Data = {}): unknown {
    return value;
  }

  toObject(value: unknown): unknown {
    return value;
  }

  /** Lets models nested in this field migrate their part of a source, in place. */
  migrateSource(_parentSource: Data, _value: unknown): void {}

  getField(path: string | string[]): DataField | undefined {
    return this._getField(typeof path === "string" ? path.split(".").filter(Boolean) : [...path]);
  }

  _getField(parts: string[]): DataField | undefined {
    return parts.length ? undefined : this;
  }

  apply(visitor: FieldVisitor, value?: unknown, options: Data = {}): unknown {
    const visit = typeof visitor === "string" ? (Reflect.get(this, visitor) as Exclude<FieldVisitor, string>) : visitor;
    return visit.call(this, value, options);
  }

  /** The value after an Active Effect's change. A change that would make it invalid is dropped. */
  applyChange(value: unknown, model: unknown, change: EffectChange): unknown {
    const type = change.type ?? MODE_NAMES[change.mode ?? 0] ?? "custom";
    const delta = this._castChangeDelta(change.value);
    const changed = type === "override" ? delta : this._combine(type, value, delta);
    if (changed === undefined) return value;
    const cleaned = this.clean(changed);
    const failure = this.validate(cleaned);
    if (!failure) return this.initialize(cleaned, model);
    console.warn(`An Active Effect's change to ${change.key ?? this.fieldPath} was not applied: ${failure}`);
    return value;
  }

  _castChangeDelta(delta: unknown): unknown {
    return this._cast(delta);
  }

  /** Undefined where the kind of change means nothing for this kind of field. */
  protected _combine(_type: string, _value: unknown, _delta: unknown): unknown {
    return undefined;
  }
}

export class AnyField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, nullable: true };
  }
}

export function checkChoice(given: unknown, value: unknown): void {
  const choices: unknown = typeof given === "function" ? given() : given;
  if (!choices) return;
  const listed = Array.isArray(choices) ? choices.includes(value) : Object.hasOwn(choices, String(value));
  if (!listed) throw new Error(`${value} is not a valid choice`);
}

export function parsedOrAsIs(value: unknown): unknown {
  try {
    return typeof value === "string" ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

/** A field has one place in one schema, because its path and label depend on it. */
export function adopt(parent: DataField, name: string, field: DataField): DataField {
  if (!(field instanceof DataField)) throw new Error(`The "${name}" field is not an instance of DataField.`);
  if (field.parent) throw new Error(`The "${field.fieldPath}" field already has a parent and may not be reused.`);
  return Object.assign(field, { name, parent });
}

import { type Data, isPlainObject } from "../objects.ts";
import { failureOf } from "../validation.ts";
import { type CleanOptions, DataField, type FieldContext, type FieldVisitor, type Verdict } from "./data-field.ts";
import { adopt, parsedOrAsIs } from "./data-field.ts";

export class ArrayField extends DataField {
  declare min: number;
  declare max: number;
  element: DataField;

  static override recursive = true;

  static override get _defaults(): Data {
    return { ...super._defaults, required: true, min: 0, max: Infinity };
  }

  constructor(element: DataField, options?: Data, context?: FieldContext) {
    super(options, context);
    this.element = adopt(this, "element", element);
  }

  protected override _emptyValue(): unknown {
    return [];
  }

  /** A form sends a list as an object keyed by index. It replaces the whole list. */
  override _cast(value: unknown): unknown[] {
    if (Array.isArray(value)) return value;
    if (value instanceof Set) return [...value];
    if (!isPlainObject(value)) return [value];
    const list: unknown[] = [];
    for (const [key, entry] of Object.entries(value)) if (/^\d+$/.test(key)) list[Number(key)] = entry;
    return list;
  }

  override _cleanType(value: unknown, options: CleanOptions = {}): unknown[] {
    return Array.from(value as unknown[], (entry) => this.element.clean(entry, { ...options, partial: false }));
  }

  override _validateType(value: unknown, options: CleanOptions = {}): Verdict {
    if (!Array.isArray(value)) throw new Error("must be an Array");
    if (value.length < this.min) throw new Error(`cannot have fewer than ${this.min} elements`);
    if (value.length > this.max) throw new Error(`cannot have more than ${this.max} elements`);
    const whole = { ...options, partial: false };
    return failureOf(value.map((entry, index) => [index, this.element.validate(entry, whole)]));
  }

  override initialize(value: unknown, model?: unknown, options?: Data): unknown {
    return Array.isArray(value) ? value.map((entry) => this.element.initialize(entry, model, options)) : value;
  }

  override toObject(value: unknown): unknown {
    return value ? Array.from(value as Iterable<unknown>, (entry) => this.element.toObject(entry)) : value;
  }

  override migrateSource(parentSource: Data, value: unknown): void {
    if (Array.isArray(value)) for (const entry of value) this.element.migrateSource(parentSource, entry);
  }

  override _getField(parts: string[]): DataField | undefined {
    if (!parts.length) return this;
    return this.element._getField(/^(element|\d+)$/.test(parts[0] ?? "") ? parts.slice(1) : parts);
  }

  override apply(visitor: FieldVisitor, value: unknown = [], options: Data = {}): unknown {
    super.apply(visitor, value, options);
    const entries = this._cast(value ?? []);
    const visited = !entries.length && options.initializeArrays ? [undefined] : entries;
    return visited.map((entry) => this.element.apply(visitor, entry, options));
  }

  override _castChangeDelta(delta: unknown): unknown[] {
    return [parsedOrAsIs(delta)].flat().map((entry) => this.element._castChangeDelta(entry));
  }

  protected override _combine(type: string, value: unknown, delta: unknown): unknown {
    return type === "add" ? [...this._cast(value ?? []), ...(delta as unknown[])] : undefined;
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown, model?: unknown, options?: Data): unknown {
    return Array.isArray(value) ? new Set(super.initialize(value, model, options) as unknown[]) : value;
  }
}

import type { Data } from "../objects.ts";
import { checkChoice, type CleanOptions, DataField, type FieldContext } from "./data-field.ts";

export class BooleanField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, initial: false };
  }

  override _cast(value: unknown): boolean {
    if (typeof value === "string") return value === "true";
    return typeof value !== "object" && Boolean(value);
  }

  override _validateType(value: unknown): void {
    if (typeof value !== "boolean") throw new Error("must be a boolean");
  }

  protected override _combine(type: string, value: unknown, delta: unknown): unknown {
    if (type === "add" || type === "upgrade") return value || delta;
    return type === "multiply" || type === "downgrade" ? value && delta : undefined;
  }
}

const ARITHMETIC: Record<string, (value: number, delta: number) => number> = {
  add: (value, delta) => value + delta,
  subtract: (value, delta) => value - delta,
  multiply: (value, delta) => value * delta,
  upgrade: Math.max,
  downgrade: Math.min,
};

export class NumberField extends DataField {
  declare min: number | undefined;
  declare max: number | undefined;
  declare step: number | undefined;
  declare integer: boolean;
  declare positive: boolean;
  declare choices: unknown;

  static override get _defaults(): Data {
    const unset = { min: undefined, max: undefined, step: undefined, choices: undefined };
    return { ...super._defaults, ...unset, nullable: true, integer: false, positive: false };
  }

  constructor(options: Data = {}, context?: FieldContext) {
    super(options, context);
    if (this.choices && !("nullable" in options)) this.nullable = false;
  }

  override clean(value: unknown, options?: CleanOptions): unknown {
    return super.clean(value === "" && this.nullable ? null : value, options);
  }

  override _cast(value: unknown): number {
    return Number(value);
  }

  override _cleanType(value: unknown): number {
    let number = value as number;
    if (this.step) number = Number((Math.round(number / this.step) * this.step).toFixed(8));
    if (this.integer) number = Math.round(number);
    return Math.min(Math.max(number, this.min ?? -Infinity), this.max ?? Infinity);
  }

  override _validateType(value: unknown): void {
    if (typeof value !== "number" || !Number.isFinite(value)) throw new Error("must be a finite number");
    if (this.integer && !Number.isInteger(value)) throw new Error("must be an integer");
    if (this.positive && value <= 0) throw new Error("must be a positive number");
    if (value < (this.min ?? -Infinity)) throw new Error(`must be at least ${this.min}`);
    if (value > (this.max ?? Infinity)) throw new Error(`must be at most ${this.max}`);
    checkChoice(this.choices, value);
  }

  protected override _combine(type: string, value: unknown, delta: unknown): unknown {
    return ARITHMETIC[type]?.(Number(value ?? 0), delta as number);
  }
}

export class IntegerSortField extends NumberField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, nullable: false, integer: true, initial: 0 };
  }
}

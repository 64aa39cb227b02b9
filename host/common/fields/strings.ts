import { CONST } from "../constants.ts";
import { type Data, isValidId, parseUuid } from "../utils.ts";
import { checkChoice, type CleanOptions, DataField, type FieldContext } from "./data-field.ts";

export class StringField extends DataField {
  declare blank: boolean;
  declare trim: boolean;
  declare choices: unknown;

  static override get _defaults(): Data {
    return { ...super._defaults, blank: true, trim: true, choices: undefined, textSearch: false };
  }

  constructor(options: Data = {}, context?: FieldContext) {
    super(options, context);
    if (this.choices && !("blank" in options)) this.blank = false;
  }

  protected override _emptyValue(): unknown {
    return this.blank ? "" : super._emptyValue();
  }

  /** A blank that is not allowed becomes null where null is; otherwise it stays, and fails validation. */
  override clean(value: unknown, options?: CleanOptions): unknown {
    const text = typeof value === "string" && this.trim ? value.trim() : value;
    return super.clean(text === "" && !this.blank && this.nullable ? null : text, options);
  }

  override _cast(value: unknown): unknown {
    return String(value);
  }

  override _validateType(value: unknown): void {
    if (typeof value !== "string") throw new Error("must be a string");
    if (!value && !this.blank) throw new Error("may not be a blank string");
    if (value) this._validateText(value);
  }

  protected _validateText(text: string): void {
    checkChoice(this.choices, text);
  }

  protected override _combine(type: string, value: unknown, delta: unknown): unknown {
    return type === "add" ? `${value ?? ""}${delta}` : undefined;
  }
}

export class HTMLField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }
}

class NullableStringField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, nullable: true, blank: false, initial: null };
  }
}

export class ColorField extends NullableStringField {
  protected override _validateText(text: string): void {
    if (!/^#[0-9a-f]{6}$/i.test(text)) throw new Error("must be a hexadecimal colour");
  }
}

export class FilePathField extends NullableStringField {
  declare categories: (keyof typeof CONST.FILE_CATEGORIES)[];
  declare base64: boolean;
  declare wildcard: boolean;

  static override get _defaults(): Data {
    return { ...super._defaults, categories: [], base64: false, wildcard: false };
  }

  constructor(options?: Data, context?: FieldContext) {
    super(options, context);
    if (!this.categories.length) throw new Error("A FilePathField needs at least one category.");
  }

  protected override _validateText(path: string): void {
    if ((this.base64 && path.startsWith("data:")) || (this.wildcard && path.includes("*"))) return;
    const extension = /\.(\w+)(\?.*)?$/.exec(path)?.[1]?.toLowerCase() ?? "";
    const allowed: string[] = this.categories.flatMap((category) => CONST.FILE_CATEGORIES[category]);
    if (!allowed.includes(extension)) throw new Error("does not have a valid file extension");
  }
}

export class JSONField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, blank: false, trim: false };
  }

  override _cast(value: unknown): unknown {
    return typeof value === "string" ? value : JSON.stringify(value);
  }

  protected override _validateText(text: string): void {
    JSON.parse(text);
  }

  override initialize(value: unknown): unknown {
    return typeof value === "string" ? JSON.parse(value) : value;
  }

  override toObject(value: unknown): unknown {
    return value === undefined || value === null ? value : JSON.stringify(value);
  }
}

export class DocumentIdField extends NullableStringField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, readonly: true };
  }

  override _cast(value: unknown): unknown {
    return (value as { _id?: string })._id ?? String(value);
  }

  protected override _validateText(text: string): void {
    if (!isValidId(text)) throw new Error("must be a valid 16-character alphanumeric ID");
  }
}

export class DocumentUUIDField extends NullableStringField {
  declare type: string | undefined;
  declare embedded: boolean | undefined;

  static override get _defaults(): Data {
    return { ...super._defaults, required: true, type: undefined, embedded: undefined };
  }

  protected override _validateText(text: string): void {
    const parsed = parseUuid(text);
    if (!parsed || !isValidId(parsed.id)) throw new Error("must be a valid document UUID");
    if (this.type && parsed.type !== this.type) throw new Error(`must name a document of type ${this.type}`);
    if (this.embedded === !parsed.embedded.length) {
      throw new Error(`must ${this.embedded ? "" : "not "}name an embedded document`);
    }
  }
}

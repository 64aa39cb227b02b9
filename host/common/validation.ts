export class DataModelValidationFailure {
  message: string;
  fields: Record<string, DataModelValidationFailure>;

  constructor({ message = "", fields = {} }: Partial<Pick<DataModelValidationFailure, "message" | "fields">> = {}) {
    this.message = message;
    this.fields = fields;
  }

  /** One line for each fault, led by its field's path. */
  lines(path: string[] = []): string[] {
    const own = this.message ? [[path.join("."), this.message].filter(Boolean).join(": ")] : [];
    return [...own, ...Object.entries(this.fields).flatMap(([name, failure]) => failure.lines([...path, name]))];
  }

  toString(): string {
    return this.lines().join("\n  ");
  }

  asError(): DataModelValidationError {
    return new DataModelValidationError(this);
  }
}

export class DataModelValidationError extends Error {
  readonly #failure: DataModelValidationFailure;

  constructor(failure: DataModelValidationFailure) {
    super(failure.toString());
    this.#failure = failure;
  }

  getFailure(): DataModelValidationFailure {
    return this.#failure;
  }
}

/** Gathers the failures of a field's parts. Undefined when they all passed. */
export function failureOf(parts: [string | number, DataModelValidationFailure | undefined][]) {
  const failed = parts.flatMap(([name, failure]) => (failure ? [[name, failure] as const] : []));
  return failed.length ? new DataModelValidationFailure({ fields: Object.fromEntries(failed) }) : undefined;
}

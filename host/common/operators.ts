/** The key that marks an operator once it has been through JSON. */
export const OPERATOR_IDENTIFIER = "__$OPERATOR$__";

export abstract class DataFieldOperator {}

export class ForcedDeletion extends DataFieldOperator {
  toJSON() {
    return { [OPERATOR_IDENTIFIER]: "ForcedDeletion" };
  }
}

export class ForcedReplacement extends DataFieldOperator {
  readonly #value: unknown;

  constructor(value: unknown) {
    super();
    this.#value = value;
  }

  static create(value: unknown): ForcedReplacement {
    return new ForcedReplacement(value);
  }

  static get(value: unknown): unknown {
    return value instanceof ForcedReplacement ? value.#value : value;
  }

  toJSON() {
    return { [OPERATOR_IDENTIFIER]: "ForcedReplacement", value: this.#value };
  }
}

export const _del = new ForcedDeletion();
export const _replace = ForcedReplacement.create;

/** Undefined on the server, which serves either generation. */
export const generation = (): number | undefined =>
  (globalThis as { game?: { release?: { generation: number } } }).game?.release?.generation;

export const hasOperators = (): boolean => (generation() ?? 13) >= 14;

export interface Operation {
  kind: "merge" | "delete" | "replace";
  key: string;
  value: unknown;
}

/** Reads one entry of an update, in either generation's spelling. */
export function readOperation(key: string, value: unknown): Operation {
  if (key.startsWith("-=") || key.startsWith("==")) {
    if (hasOperators()) console.warn(`The update key "${key}" is deprecated since version 14. Use an operator.`);
    if (key[0] === "-" && value !== null) throw new Error(`The deletion key "${key}" must have the value null.`);
    return { kind: key[0] === "-" ? "delete" : "replace", key: key.slice(2), value };
  }
  const plain = (value instanceof ForcedDeletion || value instanceof ForcedReplacement ? value.toJSON() : value) as
    Record<string, unknown> | undefined;
  if (plain?.[OPERATOR_IDENTIFIER] === "ForcedDeletion") return { kind: "delete", key, value: null };
  if (plain?.[OPERATOR_IDENTIFIER] === "ForcedReplacement") return { kind: "replace", key, value: plain.value };
  return { kind: "merge", key, value };
}

export const deletionOf = (key: string): Record<string, unknown> =>
  hasOperators() ? { [key]: _del } : { [`-=${key}`]: null };

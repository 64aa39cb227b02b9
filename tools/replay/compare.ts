import { isRecord } from "../../module/engine/changes.ts";
import { CaseError, type Fields } from "./vocabulary.ts";

export const shown = (value: unknown): string => JSON.stringify(value) ?? "nothing";

/** The same text for values that differ only in the order of their keys and lists. */
export function canonical(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonical).sort().join()}]`;
  if (!isRecord(value)) return shown(value ?? null);
  const entries = Object.entries(value).map(([key, each]) => `${shown(key)}:${canonical(each)}`);
  return `{${entries.sort().join()}}`;
}

/** One fault if the two differ, and otherwise none. */
export const differences = (what: string, expected: unknown, actual: unknown): string[] =>
  canonical(expected) === canonical(actual) ? [] : [`${what}: expected ${shown(expected)}, got ${shown(actual)}`];

/** An object, which has no fields but the known ones if those are given. */
export function fieldsOf(value: unknown, what: string, known?: readonly string[]): Fields {
  if (!isRecord(value)) throw new CaseError(`${what} must be an object, not ${shown(value)}`);
  const unknown = known && Object.keys(value).find((field) => !known.includes(field));
  if (unknown !== undefined) throw new CaseError(`${what} has the unknown field ${shown(unknown)}`);
  return value;
}

export function listOf(value: unknown, what: string): readonly unknown[] {
  if (!Array.isArray(value)) throw new CaseError(`${what} must be a list, not ${shown(value)}`);
  return value;
}

export function sumsOf(value: unknown): number[] {
  return listOf(value ?? [], "dice").map((sum) => {
    if (typeof sum !== "number") throw new CaseError(`dice must be numbers, not ${shown(sum)}`);
    return sum;
  });
}

export function flagOf(value: unknown, what: string): boolean {
  if (typeof value !== "boolean") throw new CaseError(`${what} must be true or false, not ${shown(value)}`);
  return value;
}

import { _replace, deletionOf, hasOperators, readOperation } from "../../common/operators.ts";
import { type Data, isPlainObject } from "../../common/utils.ts";

/** What to send for some changes: their keys, with the values that cleaning gave them, in the server's spelling. */
export function toWire(changes: Data, revised: Data, recursive = true): Data {
  const entries = Object.entries(changes).flatMap((entry): [string, unknown][] => {
    const { kind, key, value } = readOperation(...entry);
    const clean = revised[key];
    if (kind === "delete") return [[`-=${key}`, null]];
    if (clean === undefined) return [];
    if (!isPlainObject(clean)) return [[key, clean]];
    return kind === "merge" && recursive && isPlainObject(value)
      ? [[key, toWire(value, clean)]]
      : [[`==${key}`, clean]];
  });
  return Object.fromEntries(entries);
}

/** A write's changes as hooks get them, in this generation's spelling. */
export function fromWire(changes: Data): Data {
  const entries = Object.entries(changes).flatMap(([key, value]): [string, unknown][] => {
    if (key.startsWith("-=")) return Object.entries(deletionOf(key.slice(2)));
    if (key.startsWith("==") && hasOperators()) return [[key.slice(2), _replace(value)]];
    return [[key, isPlainObject(value) ? fromWire(value) : structuredClone(value)]];
  });
  return Object.fromEntries(entries);
}

import { type Data, deepClone, expandObject, isEmpty, isPlainObject, objectsEqual, UNSAFE_KEYS } from "./objects.ts";
import { deletionOf, generation, readOperation } from "./operators.ts";

export interface MergeOptions {
  insertKeys?: boolean;
  insertValues?: boolean;
  overwrite?: boolean;
  recursive?: boolean;
  inplace?: boolean;
  /** Version 13's name for `applyOperators`. */
  performDeletions?: boolean;
  applyOperators?: boolean;
}

function merge(target: Data, other: Data, options: MergeOptions): Data {
  const { insertKeys = true, insertValues = true, overwrite = true, recursive = true, applyOperators } = options;
  const fresh = (value: unknown) => (isPlainObject(value) ? merge({}, value, { applyOperators }) : value);
  for (const entry of Object.entries(other)) {
    const { kind, key, value } = applyOperators
      ? readOperation(...entry)
      : { kind: "merge", key: entry[0], value: entry[1] };
    if (UNSAFE_KEYS.has(key)) continue;
    const current = target[key];
    if (kind === "delete") delete target[key];
    else if (kind === "replace") target[key] = fresh(deepClone(value));
    else if (recursive && isPlainObject(current) && isPlainObject(value)) {
      merge(current, value, { ...options, insertKeys: insertValues });
    } else if (Object.hasOwn(target, key) ? overwrite : insertKeys) target[key] = fresh(value);
  }
  return target;
}

export function mergeObject<T extends object>(original: T, other: unknown = {}, options: MergeOptions = {}): T & Data {
  if (!(original instanceof Object) || !(other instanceof Object)) throw new Error("mergeObject needs two objects.");
  const applyOperators = options.performDeletions || (generation() !== 13 && options.applyOperators);
  const target = options.inplace === false ? expandObject(deepClone(original)) : original;
  return merge(target as Data, expandObject(other), { ...options, applyOperators }) as T & Data;
}

/** Writes an update into an object, in place, with its deletions and replacements. */
export const applyDiff = (target: Data, diff: Data, { recursive = true } = {}): Data =>
  merge(target, deepClone(diff), { recursive, applyOperators: true });

/** What `other` has that `original` lacks or holds otherwise. With `inner`, only keys that both have. */
export function diffObject(original: Data, other: Data, { inner = false } = {}): Data {
  const entries = Object.entries(other).flatMap(([key, value]) => {
    const current = original[key];
    if (inner && !(key in original)) return [];
    if (!isPlainObject(current) || !isPlainObject(value)) return objectsEqual(current, value) ? [] : [[key, value]];
    const diff = diffObject(current, value, { inner });
    return isEmpty(diff) ? [] : [[key, diff]];
  });
  return Object.fromEntries(entries);
}

/** The update that turns one object into the other, deletions included. */
export function changesBetween(before: Data, after: Data): Data {
  const changes: Data = {};
  for (const key of new Set([...Object.keys(before), ...Object.keys(after)])) {
    const [from, to] = [before[key], after[key]];
    if (objectsEqual(from, to)) continue;
    if (to === undefined) Object.assign(changes, deletionOf(key));
    else changes[key] = isPlainObject(from) && isPlainObject(to) ? changesBetween(from, to) : deepClone(to);
  }
  return changes;
}

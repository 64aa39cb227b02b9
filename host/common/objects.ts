export type Data = Record<string, unknown>;

export function getType(value: unknown): string {
  if (value === null) return "null";
  if (typeof value !== "object") return typeof value;
  const prototype: unknown = Object.getPrototypeOf(value);
  if (prototype === null || prototype === Object.prototype) return "Object";
  const known = [Array, Set, Map, Promise, Error].find((type) => value instanceof type);
  if (known) return known.name;
  return globalThis.HTMLElement && value instanceof HTMLElement ? "HTMLElement" : "Unknown";
}

export const isPlainObject = (value: unknown): value is Data => getType(value) === "Object";

const isObject = (value: unknown): value is Data => typeof value === "object" && value !== null;

export const UNSAFE_KEYS = new Set(["__proto__", "constructor", "prototype"]);

/** Copies arrays, dates and plain objects. Anything else, a Set included, is shared. */
export function deepClone<T>(original: T, { strict = false } = {}): T {
  if (!isObject(original)) return original;
  if (Array.isArray(original)) return original.map((entry) => deepClone(entry, { strict })) as T;
  if (original instanceof Date) return new Date(original) as T;
  if (isPlainObject(original)) {
    return Object.fromEntries(Object.entries(original).map(([key, value]) => [key, deepClone(value, { strict })])) as T;
  }
  if (strict) throw new Error("deepClone cannot copy an instance of a class.");
  return original;
}

export const duplicate = <T>(original: T): T => JSON.parse(JSON.stringify(original)) as T;

export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return (Array.isArray(value) || isPlainObject(value)) && Object.keys(value).length === 0;
}

export function objectsEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  const type = getType(a);
  if (type !== getType(b)) return false;
  if (a instanceof Set && b instanceof Set) return a.size === b.size && [...a].every((entry) => b.has(entry));
  if (!isObject(a) || !isObject(b) || (type !== "Object" && type !== "Array")) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => key in b && objectsEqual(a[key], b[key]));
}

function locate(object: unknown, path: string): [Data, string] | undefined {
  if (!path || !isObject(object)) return undefined;
  if (path in object) return [object, path];
  const [first = "", ...rest] = path.split(".");
  return locate(object[first], rest.join("."));
}

export const hasProperty = (object: unknown, path: string): boolean => locate(object, path) !== undefined;

export function getProperty(object: unknown, path: string): unknown {
  const found = locate(object, path);
  return found?.[0][found[1]];
}

export function deleteProperty(object: unknown, path: string): boolean {
  const found = locate(object, path);
  return found ? delete found[0][found[1]] : false;
}

/** Returns whether the value changed. */
export function setProperty(object: object, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (!path || keys.some((key) => UNSAFE_KEYS.has(key))) return false;
  const last = keys.pop() ?? "";
  const target = keys.reduce((parent, key) => (parent[key] ??= {}) as Data, object as Data);
  if (last in target && target[last] === value) return false;
  target[last] = value;
  return true;
}

function expand(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(expand);
  if (!isPlainObject(value)) return value;
  const expanded = {};
  for (const [path, entry] of Object.entries(value)) setProperty(expanded, path, expand(entry));
  return expanded;
}

export const expandObject = (object: object): Data => expand(object) as Data;

export function flattenObject(object: object): Data {
  const entries = Object.entries(object).flatMap(([key, value]) => {
    if (!isPlainObject(value) || isEmpty(value)) return [[key, value]];
    return Object.entries(flattenObject(value)).map(([path, inner]) => [`${key}.${path}`, inner]);
  });
  return Object.fromEntries(entries);
}

import { type Data, EMBEDDED, type Stored } from "./protocol.ts";

export const isData = (value: unknown): value is Data =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const dataIn = (value: unknown): Data => (isData(value) ? value : {});

export const listIn = (value: unknown): Stored[] => (Array.isArray(value) ? (value as Stored[]) : []);

export const embeddedIn = (documentName: string): [string, string][] => Object.entries(EMBEDDED[documentName] ?? {});

export const plainKey = (key: string): string => key.replace(/^[-=]=/, "");

/** A copy with the changes merged in, which shares whatever they leave alone. Arrays are replaced whole. */
export function patch<Original extends Data>(original: Original, changes: Data, mergeArrays = false): Original {
  const result: Data = { ...original };
  for (const [key, value] of Object.entries(changes)) {
    const name = plainKey(key);
    const old = result[name];
    if (name === "__proto__") continue;
    if (key.startsWith("-=")) delete result[name];
    else if (isData(value)) result[name] = patch(key === name ? dataIn(old) : {}, value, mergeArrays);
    else if (mergeArrays && Array.isArray(value)) result[name] = [...value, ...listIn(old).slice(value.length)];
    else result[name] = value;
  }
  return result as Original;
}

/** As `patch`, except that entries for an embedded collection are matched by id, and the rest of it is kept. */
export function patchDocument(documentName: string, original: Stored, changes: Data, mergeArrays = false): Stored {
  const result = patch(original, changes, mergeArrays);
  for (const [childName, field] of embeddedIn(documentName)) {
    if (!Array.isArray(changes[field])) continue;
    const children = new Map(listIn(original[field]).map((child) => [child._id, child]));
    for (const child of listIn(changes[field])) {
      children.set(child._id, patchDocument(childName, children.get(child._id) ?? { _id: child._id }, child));
    }
    result[field] = [...children.values()];
  }
  return result;
}

/** Gives an id to a document and to all that it embeds, where they have none. */
export function withIds(documentName: string, data: Data, newId: () => string): Stored {
  const result: Stored = { ...data, _id: typeof data._id === "string" ? data._id : newId() };
  for (const [childName, field] of embeddedIn(documentName)) {
    if (field in data) result[field] = listIn(data[field]).map((child) => withIds(childName, child, newId));
  }
  return result;
}

import { listIn } from "../../common/patch.ts";
import type { Stored } from "../../common/protocol.ts";
import { deepClone } from "../../common/utils.ts";
import type { Document } from "./document.ts";

/** The store's data that each document was last made from. Unchanged data keeps its identity, and is not read again. */
const madeFrom = new WeakMap<object, Stored>();

export const storedOf = (document: object): Stored | undefined => madeFrom.get(document);

export function remember(document: Document | undefined, stored: Stored): void {
  if (!document || madeFrom.get(document) === stored) return;
  madeFrom.set(document, stored);
  for (const [field, children] of Object.entries(document.collections)) {
    for (const child of listIn(stored[field])) remember(children.get(child._id), child);
  }
}

function reread(document: Document, stored: Stored): Stored {
  if (madeFrom.get(document) === stored) return document._source as Stored;
  const source = Object.entries(stored).map(([key, value]) => {
    const children = document.collections[key];
    if (!children) return [key, deepClone(value)];
    const sourceOf = (child: Stored) => {
      const known = children.get(child._id);
      return known ? reread(known, child) : deepClone(child);
    };
    return [key, listIn(value).map(sourceOf)];
  });
  return document._replaceSource(Object.fromEntries(source)) as Stored;
}

/** Returns whether anything had changed. */
export function follow(document: Document, stored: Stored): boolean {
  if (madeFrom.get(document) === stored) return false;
  reread(document, stored);
  document._initialize({ nested: true });
  remember(document, stored);
  document._safePrepareData();
  return true;
}

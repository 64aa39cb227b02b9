import type { ActorState, Id, ItemState, Json, Scene } from "./state.ts";

export interface Change {
  /** Null for the table. */
  readonly actor: Id | null;
  readonly item?: string;
  /** Dotted. Empty for a whole item that comes or goes, with null on the other side. */
  readonly path: string;
  readonly before: Json;
  readonly after: Json;
}

type Place = Pick<Change, "actor" | "item">;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((each, i) => same(each, b[i]));
  if (!isRecord(a) || !isRecord(b)) return false;
  return Object.keys({ ...a, ...b }).every((key) => same(a[key], b[key]));
}

/** Goes down to single values, so that a pool's change leaves its maximum alone. An array is one value. */
function diff(place: Place, path: string, before: unknown, after: unknown): Change[] {
  if (same(before, after)) return [];
  if (!isRecord(before) || !isRecord(after)) {
    return [{ ...place, path, before: (before ?? null) as Json, after: (after ?? null) as Json }];
  }
  return Object.keys({ ...before, ...after }).flatMap((key) =>
    diff(place, path ? `${path}.${key}` : key, before[key], after[key]),
  );
}

/** The changes that take one field of an actor, or of the table, from one value to another. */
export function diffField(actor: Id | null, field: string, before: unknown, after: unknown): Change[] {
  if (actor === null || field !== "items") return diff({ actor }, field, before, after);
  const byId = (items: unknown) => new Map((items as ItemState[]).map((item) => [item.id, item]));
  const [had, has] = [byId(before), byId(after)];
  return [...new Set([...had.keys(), ...has.keys()])].flatMap((item) =>
    diff({ actor, item }, "", had.get(item), has.get(item)),
  );
}

export const reversed = (changes: readonly Change[]): Change[] =>
  changes.map((change) => ({ ...change, before: change.after, after: change.before })).reverse();

/** Whether two changes touch the same value. */
export function overlap(a: Change, b: Change): boolean {
  const within = (inner: string, outer: string) => outer === "" || `${inner}.`.startsWith(`${outer}.`);
  return a.actor === b.actor && a.item === b.item && (within(a.path, b.path) || within(b.path, a.path));
}

export function valueAt(root: unknown, path: string): unknown {
  if (!path) return root ?? null;
  return path.split(".").reduce((value, key) => (isRecord(value) ? value[key] : undefined), root) ?? null;
}

/** A copy with one value replaced. */
export function withValue<Root>(root: Root, path: string, value: unknown): Root {
  if (!path) return value as Root;
  const [key = "", ...rest] = path.split(".");
  return { ...root, [key]: withValue(valueAt(root, key), rest.join("."), value) };
}

function changedItems({ items }: ActorState, change: Change): readonly unknown[] {
  if (change.before === null && !change.path) return [...items, change.after];
  return items
    .map((item) => (item.id === change.item ? withValue(item, change.path, change.after) : item))
    .filter(Boolean);
}

/** Writes changes into a scene of plain data. Those of an actor that it lacks are passed over. */
export function applyChanges(scene: Scene, changes: readonly Change[]): void {
  for (const change of changes) {
    const actor = change.actor === null ? undefined : scene.find(change.actor);
    const owner = change.actor === null ? scene.table : actor;
    if (actor && change.item) Object.assign(actor, { items: changedItems(actor, change) });
    else if (owner) Object.assign(owner, withValue(owner, change.path, change.after));
  }
}

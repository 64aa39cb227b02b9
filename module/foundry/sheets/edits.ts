import { type Control, settle, takeNumber } from "../controls/fields.ts";
import { type Bounds, within } from "../controls/numbers.ts";
import { redraw } from "../redraw.ts";

export type Edited = Actor.Implementation | Item.Implementation;

interface Field {
  readonly fields?: Readonly<Record<string, Field>>;
  readonly element?: Field;
  readonly min?: number;
  readonly max?: number;
  readonly integer?: boolean;
  readonly nullable?: boolean;
  readonly blank?: boolean;
  getInitialValue(data: object): unknown;
}

type Tree = Record<string, unknown>;

const read = (root: unknown, keys: readonly string[]) =>
  keys.reduce((value, key) => (value as Tree | null)?.[key], root);

function fieldAt(document: Edited, path: string): Field | undefined {
  const [first, ...keys] = path.split(".");
  const schema = first === "system" ? (document.system as { schema: unknown }).schema : undefined;
  return keys.reduce((field, key) => field?.element ?? field?.fields?.[key], schema as Field | undefined);
}

const boundsOf = (field?: Field): Bounds => ({ min: field?.min, max: field?.max, fraction: !field?.integer });

let edits: Promise<unknown> = Promise.resolve();

/** A click can leave a field, and the rules must then see what was typed in it. */
export const editsSaved = (): Promise<unknown> => edits;

/**
 * Changes one stored value, and no other. An array is written whole, so edits go one at a time,
 * each from what the last one left. A path may pass through arrays: "system.effects.0.amount".
 */
export function edit<Value>(document: Edited, path: string, change: (stored: Value) => unknown): Promise<unknown> {
  const write = (): unknown => {
    const keys = path.split(".");
    const array = keys.findIndex((key) => /^\d+$/.test(key));
    const outer = array < 0 ? keys : keys.slice(0, array);
    const holder = { value: structuredClone(read(document._source, outer)) };
    const inner = ["value", ...keys.slice(outer.length)];
    const last = inner.pop() ?? "";
    const parent = read(holder, inner) as Tree | undefined;
    if (!parent) return undefined;
    parent[last] = change(parent[last] as Value);
    return document.update({ [outer.join(".")]: holder.value } as never);
  };
  return (edits = edits.then(write).catch(console.error).finally(redraw));
}

/** Stores what a named control holds, as the type that its field has. */
export function editFrom(document: Edited, path: string, control: Control): unknown {
  const field = fieldAt(document, path);
  const stored = read(document._source, path.split("."));
  const { value, checked } = control as HTMLInputElement;
  if (Array.isArray(stored)) {
    return edit<string[]>(document, path, (list) => [
      ...list.filter((each) => each !== value),
      ...(checked ? [value] : []),
    ]);
  }
  if (control.type === "checkbox") return edit(document, path, () => checked);
  if (field instanceof foundry.data.fields.NumberField) {
    if (field.nullable && !value.trim()) return edit(document, path, () => null);
    const number = takeNumber(control, Number(stored), boundsOf(field), (field.min ?? -1) >= 0);
    return number !== null && edit(document, path, () => number);
  }
  const text = value.trim() || (path === "name" ? document.name : "");
  settle(control, text);
  return edit(document, path, () => text || (field?.nullable && !field.blank ? null : ""));
}

type Data = DOMStringMap;

/** What a button with `data-action` and `data-path` can do to a stored value. */
export const EDITS: Readonly<Record<string, (document: Edited, path: string, data: Data) => unknown>> = {
  vdStep: (document, path, { by }) =>
    edit<number>(document, path, (value) => within(value + Number(by), boundsOf(fieldAt(document, path)))),
  vdSet: (document, path, { value = "null" }) => edit(document, path, () => JSON.parse(value)),
  vdAdd: (document, path, { value }) =>
    edit<unknown[]>(document, path, (list) => [
      ...list,
      value ? JSON.parse(value) : (fieldAt(document, path)?.element?.getInitialValue({}) ?? {}),
    ]),
  vdRemove: (document, path, { index }) => edit<unknown[]>(document, path, (list) => list.toSpliced(Number(index), 1)),
  vdMove: (document, path, { index, by }) =>
    edit<unknown[]>(document, path, (list) =>
      list.toSpliced(Number(index), 1).toSpliced(Math.max(0, Number(index) + Number(by)), 0, list[Number(index)]),
    ),
};

import { isRecord, same, valueAt, withValue } from "../../engine/changes.ts";
import { gameOf } from "../current.ts";
import { ID } from "../id.ts";
import { type Field, type Note, repaired } from "./repair.ts";

export type Data = Record<string, unknown>;

/** Changes `system` in place. An unlinked token holds only its differences, so touch only what is present. */
type Convert = (system: Data, type: string) => void;

/** What takes stored data from the format before to this one. */
export interface Step {
  readonly to: number;
  readonly Actor?: Convert;
  readonly Item?: Convert;
  readonly ChatMessage?: Convert;
  /** Changes the table's record (record.ts) in place. */
  readonly record?: (record: Data) => void;
}

export interface Plan {
  /** The world's format. */
  readonly from: number;
  readonly to: number;
  readonly steps: readonly Step[];
}

export type Kind = "Actor" | "Item" | "ChatMessage";

const STAMP = `flags.${ID}.format`;

export const listOf = (value: unknown): Data[] => (Array.isArray(value) ? value.filter(isRecord) : []);

/** A stamp, written with the data that it vouches for, is what keeps a resumed run from converting anything twice. */
const stepsDue = ({ from, steps }: Plan, stamp: unknown) =>
  steps.filter(({ to }) => to > Math.max(from, Number(stamp) || 0));

function schemaOf(kind: Kind, type: string): Field | undefined {
  const own = kind === "ChatMessage" || gameOf(type);
  const models = CONFIG[kind].dataModels as Record<string, { schema: unknown } | undefined>;
  // A module's types have a dot in their names.
  return own && !type.includes(".") ? (models[type]?.schema as Field | undefined) : undefined;
}

/** A document's source in the plan's format, or the same object if nothing in it has to change. */
export function revised(plan: Plan, kind: Kind, source: Data, note: Note, tokenOf?: string): Data {
  const type = tokenOf ?? String(source.type);
  const schema = schemaOf(kind, type);
  if (!schema || source.system === undefined || (tokenOf && !source.system)) return source;
  const converted = structuredClone(source.system);
  if (isRecord(converted)) for (const step of stepsDue(plan, valueAt(source, STAMP))) step[kind]?.(converted, type);
  const system = repaired(schema, converted, "system", note, !!tokenOf) ?? {};
  return same(system, source.system) ? source : withValue({ ...source, system }, STAMP, plan.to);
}

/** An unlinked token's differences from its actor. With the actor gone, only its own items have a known type. */
export function revisedDelta(plan: Plan, delta: Data, baseType: unknown, note: Note): Data {
  const own = revised(plan, "Actor", delta, note, String(delta.type ?? baseType));
  const before = listOf(delta.items);
  const items = before.map((item) =>
    revised(plan, "Item", item, (path, was, now) => note(`${String(item.name)}: ${path}`, was, now)),
  );
  return same(items, before) ? own : { ...own, items };
}

export function revisedRecord<Stored extends object>(plan: Plan, record: Stored): Stored {
  const converted = structuredClone(record) as Data;
  for (const step of stepsDue(plan, converted.format)) step.record?.(converted);
  return same(converted, record) ? record : ({ ...converted, format: plan.to } as Stored);
}

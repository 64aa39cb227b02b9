import { applyChanges, type Change, isRecord, valueAt } from "../engine/changes.ts";
import type { Id, Json } from "../engine/state.ts";
import { within } from "../foundry/controls/numbers.ts";
import type { Fighter, MazeScene } from "../games/maze-escape/rules/state.ts";
import { isAbsent, retied, sceneWith } from "./scene.ts";
import type { Seat, Tie } from "./seat.ts";

/** What an exchange does to one sheet. A sheet can write only to itself, so the others get theirs by a chat button. */
export interface Parcel {
  readonly to: Id;
  readonly changes: readonly Change[];
  readonly ties: readonly Partial<Tie>[];
}

/** Of someone who is known only by a tie, all that can be told is that a status of that tie has ended. */
const endsStatus = ({ path, before, after }: Change) =>
  path === "statuses" && (after as Json[]).length < (before as Json[]).length;

export function parcelsOf(before: MazeScene, after: MazeScene, all: readonly Change[]): Parcel[] {
  return after.everyone().flatMap((fighter) => {
    const changes = all.filter((change) => change.actor === fighter.id && (!isAbsent(fighter) || endsStatus(change)));
    const ties = retied(before, after, fighter.id);
    return changes.length || ties.length ? { to: fighter.id, changes, ties } : [];
  });
}

/** Statuses are told apart by id, source and stack. */
function keyed(list: readonly Json[]): Map<string, Json> {
  const entries = new Map<string, Json>();
  for (const entry of list) {
    let key = JSON.stringify(isRecord(entry) && "id" in entry ? [entry.id, entry.source] : entry);
    while (entries.has(key)) key += "+";
    entries.set(key, entry);
  }
  return entries;
}

/** A change as it bears on a value that may have moved since: a number moves by as much, and a list keeps what is new. */
function rebased({ before, after }: Change, now: unknown): Json {
  if (typeof now === "number") return now + Number(after) - Number(before);
  if (!Array.isArray(now) || !Array.isArray(before) || !Array.isArray(after)) return after;
  const [had, has, merged] = [keyed(before), keyed(after), keyed(now)];
  for (const key of had.keys()) if (!has.has(key)) merged.delete(key);
  for (const [key, entry] of has) {
    const isNew = !had.has(key);
    if (isNew || (merged.has(key) && JSON.stringify(entry) !== JSON.stringify(had.get(key)))) merged.set(key, entry);
  }
  return [...merged.values()];
}

const UNTIED = { engaged: false, statuses: [] };

const held = (pool: Fighter["rp"]) => ({ ...pool, value: within(pool.value, { min: 0, max: pool.max }) });

export function delivered(seat: Seat, { to, changes, ties }: Parcel): Seat {
  const scene = sceneWith([seat]);
  const fighter = scene.find(to) as Fighter;
  const fitted = (change: Change) =>
    change.item ? change : { ...change, after: rebased(change, valueAt(fighter, change.path)) };
  applyChanges(scene, changes.map(fitted));
  const known = new Map(seat.ties.map((tie) => [tie.id, tie]));
  for (const tie of ties as Tie[]) known.set(tie.id, { ...UNTIED, ...known.get(tie.id), ...tie });
  return {
    ...seat,
    fighter: { ...fighter, rp: held(fighter.rp), lp: held(fighter.lp) },
    ties: [...known.values()].filter(({ engaged, statuses }) => engaged || statuses.length),
  };
}

import type { Dice } from "./dice.ts";

export type Json = string | number | boolean | null | readonly Json[] | { readonly [key: string]: Json };

/** An actor's UUID, so that unlinked copies of one actor stay apart. */
export type Id = string;

/** An item as the rules see it: these fields, with the fields of its data model beside them. */
export interface ItemState {
  readonly id: string;
  readonly name: string;
  readonly type: string;
  readonly img?: string;
  readonly topics: readonly string[];
  /** Shown in place of the name under discreet wording, unless empty. */
  readonly discreetName: string;
}

/**
 * An actor as the rules see it: these fields, with the fields of its data model beside them.
 * Nested objects keep a fixed set of keys. Whatever grows, shrinks or comes and goes is an array or nullable.
 */
export interface ActorState<Item extends ItemState = ItemState> {
  readonly id: Id;
  readonly name: string;
  readonly type: string;
  readonly topics: readonly string[];
  readonly items: readonly Item[];
}

/** What belongs to the whole table. A game adds its own fields. */
export interface TableState {
  /** Who is in the encounter, in the GM's order. */
  readonly roster: readonly Id[];
  /** 0 until the encounter starts. */
  readonly round: number;
  /** Null in a started encounter means free order: anyone may act, and clocks move only when told to. */
  readonly turn: Id | null;
  /** Places in the roster of those whose turn this round is over. */
  readonly acted: readonly number[];
}

export const EMPTY_TABLE: TableState = { roster: [], round: 0, turn: null, acted: [] };

export interface GameTypes {
  actor: ActorState;
  table: TableState;
  options: object;
}

export type ItemOf<G extends GameTypes> = G["actor"]["items"][number];

/** One of the GM's own roll tables. */
export interface RollTableState {
  readonly name: string;
  readonly dice: Dice;
  readonly rows: readonly { readonly low: number; readonly high: number; readonly text: string }[];
}

export interface Scene<G extends GameTypes = GameTypes> {
  readonly table: G["table"];
  readonly options: G["options"];
  /** Topics that the table has ruled out. */
  readonly lines: readonly string[];
  find(id: Id): G["actor"] | undefined;
  /** Every actor of this game in the world. It costs time in a large world, so prefer the roster. */
  everyone(): readonly G["actor"][];
  /** An item by UUID that may be on no actor, such as one in a compendium. */
  source(uuid: string): ItemOf<G> | undefined;
  rollTable?(uuid: string): RollTableState | undefined;
  /** Metres between two actors' tokens, or null when they share no map. */
  distance(a: Id, b: Id): number | null;
}

/** A scene as plain data, for a case file, a worker or a test. */
export interface Snapshot<G extends GameTypes = GameTypes> {
  readonly table: G["table"];
  readonly options: G["options"];
  readonly actors: readonly G["actor"][];
  readonly lines?: readonly string[];
  readonly sources?: Readonly<Record<string, ItemOf<G>>>;
  readonly rollTables?: Readonly<Record<string, RollTableState>>;
  /** By two ids with a space between them. */
  readonly distances?: Readonly<Record<string, number | null>>;
}

/** The scene shares the snapshot's objects, so play changes the snapshot too. */
export function sceneOf<G extends GameTypes>(snapshot: Snapshot<G>): Scene<G> {
  const byId = new Map(snapshot.actors.map((actor) => [actor.id, actor]));
  return {
    table: snapshot.table,
    options: snapshot.options,
    lines: snapshot.lines ?? [],
    find: (id) => byId.get(id),
    everyone: () => snapshot.actors,
    source: (uuid) => snapshot.sources?.[uuid],
    rollTable: (uuid) => snapshot.rollTables?.[uuid],
    distance: (a, b) => snapshot.distances?.[`${a} ${b}`] ?? null,
  };
}

/** For an id that has already been checked, such as an intent's actor or target. */
export function actorIn<G extends GameTypes>(scene: Scene<G>, id: Id | null | undefined): G["actor"] {
  const actor = id ? scene.find(id) : undefined;
  if (!actor) throw new Error(`No actor ${id} in the scene`);
  return actor;
}

interface Seating<G extends GameTypes> {
  readonly scene: Scene<G>;
  readonly roster: readonly Id[];
  /** By place in the roster. A deleted actor leaves a gap. */
  readonly seats: readonly (G["actor"] | undefined)[];
  readonly present: readonly G["actor"][];
}

let latest: Seating<GameTypes> | undefined;

/** Rules go through the roster many times a turn, so its actors are looked up once for each scene and roster. */
export function seatingOf<G extends GameTypes>(scene: Scene<G>): Seating<G> {
  const { roster } = scene.table;
  if (latest?.scene !== scene || latest.roster !== roster) {
    const seats = roster.map((id) => scene.find(id));
    latest = { scene, roster, seats, present: seats.filter((actor) => !!actor) };
  }
  return latest as Seating<G>;
}

/** Everyone in the encounter who still exists, in roster order. */
export const fighters = <G extends GameTypes>(scene: Scene<G>): readonly G["actor"][] => seatingOf(scene).present;

/** Whether any of these topics is a line. Rules drop such effects and treat such statuses as absent. */
export function barred(scene: Pick<Scene, "lines">, topics: readonly string[]): boolean {
  return scene.lines.length > 0 && topics.some((topic) => scene.lines.includes(topic));
}

/** Whether an actor is in an encounter that has started. */
export const isInPlay = (table: TableState, id: Id): boolean => table.round > 0 && table.roster.includes(id);

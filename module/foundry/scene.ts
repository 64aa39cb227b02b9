import { isRecord } from "../engine/changes.ts";
import type { ActorState, Id, ItemState, Scene, TableState } from "../engine/state.ts";
import { marks } from "./consent/state.ts";
import { belongs, currentGame, kit } from "./current.ts";
import { gameOptions } from "./options.ts";
import { record } from "./record.ts";
import { rollTableState } from "./roll-tables.ts";
import { actorOf, actorState, itemState } from "./state.ts";
import { sceneTokens, tokensOf } from "./tokens.ts";

const states = new WeakMap<object, ActorState>();

/** Called whenever an actor is prepared anew. */
export const forgetState = (actor: object): void => void states.delete(actor);

export function stateOf(actor: Actor.Implementation): ActorState {
  const state = states.get(actor) ?? actorState(actor);
  states.set(actor, state);
  return state;
}

/** The record holds only the values that have ever changed, at any depth. */
function filledIn(blank: unknown, stored: unknown = {}): unknown {
  if (!isRecord(blank) || !isRecord(stored)) return stored;
  const entries = Object.entries(stored).map(([key, value]) => [key, filledIn(blank[key], value)]);
  return { ...blank, ...Object.fromEntries(entries) };
}

export const tableState = (): TableState =>
  filledIn(kit().rules.table, record.get().tables[currentGame().id]) as TableState;

/** Thrown by a live scene for an item that `withSources` must fetch first. */
export class SourceNeeded {
  readonly uuid: string;

  constructor(uuid: string) {
    this.uuid = uuid;
  }
}

type Sources = Map<string, ItemState | undefined>;

function distance(a: Id, b: Id): number | null {
  const [from, to] = [a, b].map((id) => tokensOf(actorOf(id))[0]);
  const map = from?.parent;
  if (!from || !to || !map || to.parent !== map) return null;
  const metresPerUnit = /^(ft|feet)/i.test(map.grid.units) ? 0.3048 : 1;
  return (Math.hypot(from.x - to.x, from.y - to.y) / map.grid.size) * map.grid.distance * metresPerUnit;
}

/** The world as the rules see it now. Actors are read as they are asked for, so its cost does not grow with the world. */
export function liveScene(sources: Sources = new Map()): Scene {
  const found = new Map<Id, ActorState | undefined>();
  const find = (id: Id) => {
    if (!found.has(id)) {
      const actor = actorOf(id);
      found.set(id, actor && belongs(actor) ? stateOf(actor) : undefined);
    }
    return found.get(id);
  };
  let everyone: ActorState[] | undefined;
  const gather = () => {
    const copies = sceneTokens().filter((token) => !token.actorLink);
    const copied = new Set(copies.map((token) => token.actorId));
    const actors = [...game.actors.filter((actor) => !copied.has(actor.id)), ...copies.map((token) => token.actor)];
    const ids = new Set([...actors.map((actor) => actor?.uuid ?? ""), ...table.roster]);
    return [...ids].flatMap((id) => find(id) ?? []);
  };
  const table = tableState();
  return {
    table,
    options: gameOptions(currentGame()),
    lines: marks().lines,
    find,
    everyone: () => (everyone ??= gather()),
    source(uuid) {
      if (uuid && !sources.has(uuid)) throw new SourceNeeded(uuid);
      return sources.get(uuid);
    },
    rollTable: rollTableState,
    distance,
  };
}

let drawn: Scene | undefined;

/** One live scene for all the buttons that a template draws in one go. */
export function drawnScene(): Scene {
  if (!drawn) queueMicrotask(() => (drawn = undefined));
  return (drawn ??= liveScene());
}

async function fetchSource(uuid: string, user: User.Implementation): Promise<ItemState | undefined> {
  const item: unknown = await fromUuid(uuid as never).catch(() => null);
  if (!(item instanceof Item) || !belongs(item)) return undefined;
  const holder = item.pack ? game.packs.get(item.pack) : item;
  if (!holder?.testUserPermission(user, "LIMITED")) return undefined;
  const { effects } = item.toObject();
  return { ...itemState(item, true), ...(effects.length ? { carried: { effects } } : {}) };
}

/** Runs something on the live scene, again for each item that it turns out to need and that the user may see. */
export async function withSources<Result>(
  user: User.Implementation,
  run: (scene: Scene) => Result,
  sources: Sources = new Map(),
): Promise<Result> {
  for (;;) {
    try {
      return run(liveScene(sources));
    } catch (error) {
      if (!(error instanceof SourceNeeded)) throw error;
      sources.set(error.uuid, await fetchSource(error.uuid, user));
    }
  }
}

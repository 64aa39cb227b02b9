import type { ActorState, Id, ItemState } from "../engine/state.ts";
import type { ActorModel } from "./models.ts";

type Fields = Record<string, unknown>;

interface Modelled {
  readonly system: unknown;
}

/** Stored values, or prepared ones, which include what Active Effects add. */
const fieldsOf = (document: Modelled, stored: boolean): Fields =>
  (document.system as { toObject(source: boolean): Fields }).toObject(stored);

export function itemState(item: Item.Implementation, stored = false): ItemState {
  const own = { id: item.id, name: item.name, type: item.type, img: item.img };
  return { ...fieldsOf(item, stored), ...own } as unknown as ItemState;
}

export function actorState(actor: Actor.Implementation, stored = false): ActorState {
  const fields = fieldsOf(actor, stored);
  for (const name of ["notes", ...((actor.system.constructor as typeof ActorModel).derived ?? [])]) delete fields[name];
  const items = actor.items.contents.sort((a, b) => a.sort - b.sort).map((item) => itemState(item, stored));
  return { ...fields, id: actor.uuid, name: actor.name, type: actor.type, items } as unknown as ActorState;
}

/** The data that makes a document with this state. */
export function documentData(state: ItemState | ActorState): Fields {
  const { id, name, type, img, items, carried, ...system } = state as unknown as Fields;
  const embedded = Array.isArray(items) ? { items: items.map(documentData) } : {};
  return {
    ...(carried as Fields),
    _id: String(id).slice(-16),
    name,
    type,
    ...(img ? { img } : {}),
    system,
    ...embedded,
  };
}

export const ACTOR_ID = /^(Scene\.\w{16}\.Token\.\w{16}\.)?Actor\.\w{16}$/;

/** An actor of the world or of a token, never one in a compendium. */
export function actorOf(id: Id | null | undefined): Actor.Implementation | undefined {
  if (!id || !ACTOR_ID.test(id)) return undefined;
  const [, first = "", , token] = id.split(".");
  const actor = token ? game.scenes.get(first)?.tokens.get(token)?.actor : game.actors.get(first);
  return actor?.uuid === id ? actor : undefined;
}

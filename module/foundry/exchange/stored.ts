import { type Change, same, valueAt } from "../../engine/changes.ts";
import type { ActorState, Json } from "../../engine/state.ts";
import { ID } from "../id.ts";
import { actorOf, actorState, documentData, itemState } from "../state.ts";

type Document = Actor.Implementation;

/** The value that a change's place holds in an actor's state. */
export const valueIn = (state: ActorState, change: Change): unknown =>
  valueAt(change.item ? state.items.find((item) => item.id === change.item) : state, change.path);

/** Whether the place still holds what the change starts from. A whole item need only be there, or not. */
export function fits(current: unknown, change: Change): boolean {
  return change.path ? same(current, change.before) : (current === null) === (change.before === null);
}

/** A deleted item's effects, flags and place go on the card, so that undo brings it back whole. */
function whole(item: Item.Implementation): Json {
  const { effects, flags, sort } = item.toObject();
  return { ...itemState(item, true), carried: { effects, flags, sort } } as unknown as Json;
}

/** The rules see values with Active Effects applied. Storing those would make a bonus permanent. */
export function asStored(changes: readonly Change[]): Change[] {
  const states = new Map<Document, ActorState>();
  return changes.map((change) => {
    const actor = actorOf(change.actor);
    if (!actor) return change;
    if (!change.path) {
      const item = actor.items.get(change.item ?? "");
      return item ? { ...change, before: whole(item) } : change;
    }
    const state = states.get(actor) ?? actorState(actor, true);
    states.set(actor, state);
    const before = valueIn(state, change) as Json;
    const numbers = typeof before === "number" && typeof change.before === "number" && typeof change.after === "number";
    if (!numbers || before === change.before) return { ...change, before };
    return { ...change, before, after: before + Number(change.after) - Number(change.before) };
  });
}

/** The last exchange written to an actor. The id tells its own stamp from one that it was copied with. */
export function stampOf(actor: Document): number {
  const found = valueAt(actor.flags, `${ID}.stamp`) as { seq: number; of: string } | null;
  return found?.of === actor.uuid ? found.seq : 0;
}

export const stamp = (actor: Document, seq: number) => ({ flags: { [ID]: { stamp: { seq, of: actor.uuid } } } });

const OWN_FIELDS = new Set(["name", "img"]);

const updateOf = (changes: readonly Change[]) =>
  Object.fromEntries(changes.map(({ path, after }) => [OWN_FIELDS.has(path) ? path : `system.${path}`, after]));

async function writeItems(actor: Document, changes: readonly Change[]): Promise<void> {
  const has = (change: Change) => actor.items.has(change.item ?? "");
  const gone = changes.filter((change) => !change.path && change.after === null && has(change));
  const made = changes.filter((change) => !change.path && change.after !== null && !has(change));
  const edited = changes.filter((change) => change.path && has(change));
  const updates = [...new Set(edited.map((change) => change.item))].map((_id) => ({
    _id,
    ...updateOf(edited.filter((change) => change.item === _id)),
  }));
  const created = made.map((change) => documentData(change.after as never));
  await Promise.all([
    gone.length &&
      actor.deleteEmbeddedDocuments(
        "Item",
        gone.map((change) => change.item ?? ""),
      ),
    created.length && actor.createEmbeddedDocuments("Item", created as never[], { keepId: true }),
    updates.length && actor.updateEmbeddedDocuments("Item", updates as never[]),
  ]);
}

/** Items go first, so that the stamp vouches for everything. Doing it twice does no harm. */
export async function writeActor(actor: Document, changes: readonly Change[], seq?: number): Promise<void> {
  const ofItems = changes.filter((change) => change.item);
  if (ofItems.length) await writeItems(actor, ofItems);
  const update = { ...updateOf(changes.filter((change) => !change.item)), ...(seq && stamp(actor, seq)) };
  if (Object.keys(update).length) await actor.update(update as never);
}

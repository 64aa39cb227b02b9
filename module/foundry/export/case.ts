import { applyChanges, type Change, diffField, reversed, same, valueAt } from "../../engine/changes.ts";
import { formula } from "../../engine/dice.ts";
import { keptSupply, resolve } from "../../engine/resolve.ts";
import { type ActorState, type Id, type Scene, sceneOf, type Snapshot } from "../../engine/state.ts";
import { kit } from "../current.ts";
import { type Card, cardOf, exchangeOf, trusted } from "../exchange/card.ts";
import { valueIn } from "../exchange/stored.ts";
import { withSources } from "../scene.ts";
import { actorOf, actorState } from "../state.ts";

/** No rule reads these, and they are nobody's business in a bug report. */
const PRIVATE = new Set(["description", "img", "carried"]);

const scrubbed = <Data>(data: Data): Data =>
  JSON.parse(JSON.stringify(data, (key, value: unknown) => (PRIVATE.has(key) ? undefined : value))) as Data;

/** Whether a card is a finished action, and not a question, an undo or a refusal. */
export const isReplayable = (card: Card | undefined): boolean =>
  card?.request.kind === "act" && card.result !== undefined;

/** The changes of this card and of every later one, undos included, taken back. */
function rewinding(message: ChatMessage.Implementation): Change[] {
  const messages = game.messages.contents.filter((each) => exchangeOf(each) && (trusted(each) || each === message));
  const cards = messages.sort((a, b) => a.timestamp - b.timestamp);
  return reversed(
    cards.slice(cards.findIndex((each) => each === message)).flatMap((each) => cardOf(each)?.changes ?? []),
  );
}

/** Cards hold stored values, while the rules saw them with Active Effects applied. */
function withEffects(change: Change, effects: readonly Change[]): Change {
  const effect = effects.find(({ item, path }) => item === change.item && path === change.path);
  if (!effect) return change;
  const add = (value: Change["after"]) =>
    typeof value === "number" ? value + Number(effect.after) - Number(effect.before) : effect.after;
  return { ...change, before: add(change.before), after: add(change.after) };
}

function effectsOn(id: Id | null): Change[] {
  const actor = actorOf(id);
  if (!actor) return [];
  const [stored, prepared] = [actorState(actor, true), actorState(actor)];
  return Object.keys(stored).flatMap((field) => diffField(id, field, valueAt(stored, field), valueAt(prepared, field)));
}

const asSeen = (changes: readonly Change[]): Change[] => {
  const effects = new Map([...new Set(changes.map(({ actor }) => actor))].map((id) => [id, effectsOn(id)]));
  return changes.map((change) => withEffects(change, effects.get(change.actor) ?? []));
};

/** As much of the world as `use` reads, as it was before some changes were made. */
function snapshotFor(live: Scene, back: readonly Change[], use: (scene: Scene) => unknown): Snapshot {
  const table = structuredClone(live.table);
  applyChanges({ ...live, table, find: () => undefined }, back);
  const actors = new Map<Id, ActorState>();
  const read = { sources: {}, rollTables: {}, distances: {} };
  const noted = <Value>(list: object, key: string, value: Value) => (Object.assign(list, { [key]: value }), value);
  function find(id: Id) {
    const now = actors.has(id) ? undefined : live.find(id);
    if (now) {
      const actor = structuredClone(now);
      const own = back.filter((change) => change.actor === id);
      applyChanges({ ...live, find: () => actor }, own);
      actors.set(id, actor);
    }
    return actors.get(id);
  }
  use({
    ...live,
    table,
    find,
    everyone: () => live.everyone().flatMap(({ id }) => find(id) ?? []),
    source: (uuid) => noted(read.sources, uuid, live.source(uuid)),
    rollTable: (uuid) => noted(read.rollTables, uuid, live.rollTable?.(uuid)),
    distance: (a, b) => noted(read.distances, `${a} ${b}`, live.distance(a, b)),
  });
  return scrubbed({ table, options: live.options, lines: live.lines, actors: [...actors.values()], ...read });
}

/**
 * A card as a case for `npm run replay`. It is not `faithful` if the rules now make other changes from it,
 * as when a sheet was edited by hand or a later card was deleted.
 */
export async function caseOf(message: ChatMessage.Implementation, name: string) {
  const card = cardOf(message);
  if (card?.request.kind !== "act") throw new Error("Only the card of an action can be saved as a case");
  const { intent } = card.request;
  const { answers = [] } = card;
  const gm = game.users.get(card.sender)?.isGM ?? false;
  const kept = card.events.flatMap((event) =>
    event.type === "roll" && event.request.dice.count
      ? [{ who: event.request.who, formula: formula(event.request.dice), sum: event.sum }]
      : [],
  );
  const play = (scene: Scene) => resolve(kit().rules, scene, intent, keptSupply(kept, answers), gm);
  const back = asSeen(rewinding(message));
  const scene = await withSources(game.user, (live) => snapshotFor(live, back, play));

  const before = sceneOf(scene);
  const changes = scrubbed(asSeen(card.changes)).map((change) => {
    const owner = change.path ? undefined : before.find(change.actor ?? "");
    return owner ? { ...change, before: valueIn(owner, change) } : change;
  });
  const again = play(before);
  return {
    written: { name, game: card.game, scene, intent, gm, dice: kept.map(({ sum }) => sum), answers, changes },
    faithful: again.status === "done" && same(again.changes, changes),
  };
}

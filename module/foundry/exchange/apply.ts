import { applyChanges, type Change, withValue } from "../../engine/changes.ts";
import type { Scene } from "../../engine/state.ts";
import { currentGame } from "../current.ts";
import { mirror } from "../mirror.ts";
import { record, type TableRecord } from "../record.ts";
import { liveScene } from "../scene.ts";
import { actorOf, actorState } from "../state.ts";
import { type Card, type Draft, exchangeOf, type Pending } from "./card.ts";
import { fits, stampOf, valueIn, writeActor } from "./stored.ts";

/** Far more than can be in flight at once. */
const REMEMBERED = 100;

function recordAfter(before: TableRecord, card: Card): TableRecord {
  const { seq, game: gameId, request, sender, asks, topics = [], answers = [] } = card;
  let { tables } = before;
  for (const change of card.changes) {
    if (change.actor === null) tables = withValue(tables, `${gameId}.${change.path}`, change.after);
  }
  const clock = card.flips ? undefined : card.changes.find((change) => !change.actor && change.path === "round");
  // An answer that came after the end of its encounter would land on the next one.
  const left = clock?.after === 0 ? (before.tables[gameId]?.roster ?? []) : [];
  const lapses = ({ request: asked }: Pending) => asked.kind === "act" && left.includes(asked.intent.actor ?? "");
  const pending = before.pending.filter((each) => each.seq !== card.settles && !lapses(each));
  if (asks) pending.push({ seq, game: gameId, request, sender, answers, topics, ...asks });
  return {
    seq,
    opened: clock && !clock.before ? seq : before.opened,
    handled: [...before.handled, card.cause].slice(-REMEMBERED),
    tables,
    pending,
  };
}

const actorsOf = (card: Draft) =>
  [...new Set(card.changes.map((change) => change.actor))].flatMap((id) => actorOf(id) ?? []);

/** The writes of an exchange that have not landed. Each can tell by a stamp, so none is made twice. */
export function writesDue(card: Card, late = false): (() => Promise<unknown>)[] {
  const { seq } = card;
  const writes = actorsOf(card)
    .filter((actor) => stampOf(actor) < seq)
    .map((actor) => (): Promise<unknown> => {
      const state = late ? actorState(actor, true) : undefined;
      // Someone may have edited a value by hand since, and theirs is the newer.
      const due = (change: Change) => change.actor === actor.uuid && (!state || fits(valueIn(state, change), change));
      return writeActor(actor, card.changes.filter(due), seq);
    });
  if (record.get().seq === seq - 1) writes.push(() => record.set(recordAfter(record.get(), card)));
  for (const id of card.flips ?? []) {
    const message = game.messages.get(id);
    const flip = { system: { undone: card.request.kind === "undo", flipped: seq } };
    if (message && (exchangeOf(message)?.flipped ?? seq) < seq) writes.push(() => message.update(flip as never));
  }
  const replaced = game.messages.get(card.replaces ?? "");
  if (replaced) writes.push(() => replaced.delete());
  return writes;
}

/** The scene as it will be, so that token icons and the Combat document can be written side by side with the rest. */
function sceneAfter(card: Draft): Scene {
  const live = liveScene();
  const copies = new Map(actorsOf(card).map((actor) => [actor.uuid, actorState(actor)]));
  const scene = { ...live, find: (id: string) => copies.get(id) ?? live.find(id) };
  applyChanges(scene, card.changes);
  return scene;
}

const actorIds = (card: Draft) => actorsOf(card).map((actor) => actor.uuid);

/** Makes every write that is due, side by side. One that fails leaves the others standing, and shows in `writesDue`. */
export async function applyCard(card: Card, late = false): Promise<void> {
  const ours = card.game === currentGame().id;
  const writes = writesDue(card, late).map((write) => write());
  if (ours && !late) writes.push(mirror(sceneAfter(card), actorIds(card)));
  for (const write of await Promise.allSettled(writes)) if (write.status === "rejected") console.error(write.reason);
  if (ours && late) await mirror(liveScene(), actorIds(card));
}

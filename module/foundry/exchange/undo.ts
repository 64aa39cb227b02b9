import { applyChanges, type Change, diffField, overlap, reversed, valueAt } from "../../engine/changes.ts";
import { type ActorState, type Id, sceneOf } from "../../engine/state.ts";
import { say, type Text } from "../../engine/text.ts";
import { currentGame } from "../current.ts";
import { tableState } from "../scene.ts";
import { actorOf, actorState } from "../state.ts";
import { type Card, cardOf, exchangeOf, trusted } from "./card.ts";
import type { Wish } from "./request.ts";
import { fits, valueIn } from "./stored.ts";

export interface Played {
  readonly id: string;
  readonly card: Card;
  readonly undone: boolean;
}

/** A card made with no GM online counts only for what its author could have changed anyway. */
function played(message: ChatMessage.Implementation | undefined): Played | undefined {
  const card = cardOf(message);
  const { author } = message ?? {};
  if (!message?.id || card?.game !== currentGame().id || !Array.isArray(card.changes)) return undefined;
  const owned = (change: Change) => author && actorOf(change?.actor)?.testUserPermission(author, "OWNER");
  if (card.flips || !card.changes.length || !(trusted(message) || card.changes.every(owned))) return undefined;
  return { id: message.id, card, undone: !!exchangeOf(message)?.undone };
}

/** Exchanges that changed something and still stand, newest first, as far back as one card. */
export function* standing(after?: string): Generator<Played> {
  const place = (message: ChatMessage.Implementation) =>
    Number(valueAt(exchangeOf(message), "data.seq")) + (trusted(message) ? 0 : 0.5);
  const cards = game.messages
    .filter((message) => !!exchangeOf(message))
    .map((message) => ({ message, at: place(message) }));
  for (const { message } of cards.sort((a, b) => a.at - b.at || a.message.timestamp - b.message.timestamp).reverse()) {
    if (message.id === after) return;
    const entry = played(message);
    if (entry && !entry.undone) yield entry;
  }
}

export type Plan =
  | { readonly refusal: Text; readonly remedy?: "back" | "force" }
  | {
      readonly refusal: null;
      readonly title: Text;
      readonly topics: readonly string[];
      readonly flips: string[];
      readonly changes: Change[];
    };

/** Plays changes on a copy of the stored values. Gives their net effect, and whether any met a value it did not expect. */
function rehearse(steps: readonly Change[]): { changes: Change[]; edited: boolean } {
  const ids = [...new Set(steps.map((change) => change.actor))];
  const start = {
    table: tableState(),
    actors: ids.flatMap((id) => actorOf(id) ?? []).map((actor) => actorState(actor, true)),
  };
  const scene = sceneOf({ ...structuredClone(start), options: {} });
  let edited = false;
  for (const change of steps) {
    const actor = scene.find(change.actor ?? "");
    if (change.actor !== null && !actor) continue;
    const current = actor ? valueIn(actor, change) : valueAt(scene.table, change.path);
    const fitting = fits(current, change);
    edited ||= !fitting;
    if (fitting || change.path) applyChanges(scene, [change]);
  }
  const net = (id: Id | null, before: object, after: ActorState | object | undefined) =>
    Object.keys(before).flatMap((field) => diffField(id, field, valueAt(before, field), valueAt(after, field)));
  const ofActors = start.actors.flatMap((actor) => net(actor.id, actor, scene.find(actor.id)));
  return { changes: [...net(null, start.table, scene.table), ...ofActors], edited };
}

/** What undoing or redoing a card would write, or why it would overwrite something and what could be done instead. */
export function planFlip(wish: Extract<Wish, { card: string }>): Plan {
  const undo = wish.kind === "undo";
  const first = played(game.messages.get(wish.card));
  if (!first) return { refusal: say("VD.undo.nothing") };
  if (first.undone === undo) return { refusal: say(undo ? "VD.undo.already" : "VD.undo.stands") };

  const later = [...standing(first.id)];
  const clash = later.findLast(({ card }) => card.changes.some((a) => first.card.changes.some((b) => overlap(a, b))));
  if (clash && !undo) return { refusal: say("VD.undo.overtaken") };
  if (clash && !wish.back) return { refusal: say("VD.undo.clash", { count: later.length }), remedy: "back" };

  const flipped = undo && wish.back ? [...later, first] : [first];
  const { changes, edited } = rehearse(flipped.flatMap(({ card }) => (undo ? reversed(card.changes) : card.changes)));
  if (edited && !wish.force) return { refusal: say("VD.undo.edited"), remedy: "force" };
  const key = flipped.length > 1 ? "VD.undo.wentBack" : `VD.undo.${undo ? "undone" : "redone"}`;
  const title = say(key, {
    title: first.card.request.mode === "public" ? first.card.title : say("VD.card.secret"),
    count: flipped.length,
  });
  return { refusal: null, title, topics: first.card.topics ?? [], flips: flipped.map(({ id }) => id), changes };
}

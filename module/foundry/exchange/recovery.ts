import { say } from "../../engine/text.ts";
import { record } from "../record.ts";
import { longestDiceWait, sleep } from "../rolls.ts";
import { notify } from "../viewer.ts";
import { applyCard, writesDue } from "./apply.ts";
import { type Card, cardId, cardOf, trusted } from "./card.ts";

/** How long another tab gets to finish an exchange that it claimed. */
const GRACE = 2000;
/** How long a stalled tab's write may still arrive and set a document back. */
const WATCHED_FOR = 60_000;
const MOST_WATCHED = 12;

/** The latest exchanges. They are kept here because the chat log may be cleared at any moment. */
const watched = new Map<number, { card: Card; seen: number }>();

/** A tab that fell behind can claim a number whose card was deleted. The record names the true claim. */
export function isTrueClaim(card: Card): boolean {
  const { seq, handled } = record.get();
  return card.seq > seq || handled.at(card.seq - seq - 1) === card.cause;
}

export function watchCard(message: ChatMessage.Implementation | undefined, seen = Date.now()): void {
  const card = message && trusted(message) ? cardOf(message) : undefined;
  if (!card || message?.id !== cardId(card.seq) || watched.has(card.seq) || !isTrueClaim(card)) return;
  watched.set(card.seq, { card, seen });
  watched.delete(card.seq - MOST_WATCHED);
}

/** At load, only the exchanges on either side of the record can have been cut off. */
export function watchLatest(): void {
  const { seq } = record.get();
  for (const each of [seq, seq + 1]) watchCard(game.messages.get(cardId(each)));
}

function firstUnfinished() {
  const { seq } = record.get();
  watchCard(game.messages.get(cardId(seq + 1)));
  return [...watched.values()]
    .filter(({ card, seen }) => card.seq >= seq || Date.now() - seen < WATCHED_FOR)
    .sort((a, b) => a.card.seq - b.card.seq)
    .find(({ card }) => writesDue(card).length);
}

/** Stops trying to write an exchange that the server or a module refuses, and says so. */
export function checkApplied(card: Card): void {
  if (!writesDue(card).length) return;
  watched.delete(card.seq);
  notify(say("VD.notice.partlyApplied", { title: card.title }), "error");
}

/** Finishes every exchange that was claimed and then cut off. It runs before each new one. */
export async function catchUp(): Promise<void> {
  const tried = new Set<number>();
  for (let next = firstUnfinished(); next && !tried.has(next.card.seq); next = firstUnfinished()) {
    if (Date.now() - next.seen < GRACE + longestDiceWait()) {
      await sleep(20);
      continue;
    }
    tried.add(next.card.seq);
    await applyCard(next.card, true);
    checkApplied(next.card);
  }
}

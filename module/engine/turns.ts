import { type Intent, intend } from "./intent.ts";
import type { Play } from "./play.ts";
import type { Action, Turns } from "./rules.ts";
import { EMPTY_TABLE, fighters, type GameTypes, type Id, type Json, type Scene, seatingOf } from "./state.ts";
import { nameOf, say, type Text } from "./text.ts";

/** No status skips anyone for longer, so a roster that is skipped for this many rounds has nobody able to act. */
const MOST_SKIPPED_ROUNDS = 4;

export function turnOrder<G extends GameTypes>(turns: Turns<G>, scene: Scene<G>): G["actor"][] {
  const rank = (actor: G["actor"]) => turns.rank?.(scene, actor) ?? 0;
  return [...fighters(scene)].sort((a, b) => rank(a) - rank(b));
}

export const hasActed = ({ table }: Pick<Scene, "table">, id: Id): boolean =>
  table.acted.includes(table.roster.indexOf(id));

/** Order is worked out afresh for each turn, so that nobody who joins, moves or changes sides acts twice in a round. */
function nextUp<G extends GameTypes>(turns: Turns<G>, scene: Scene<G>): G["actor"] | undefined {
  const { acted } = scene.table;
  const { seats } = seatingOf(scene);
  let next: G["actor"] | undefined;
  let best = Infinity;
  for (let place = 0; place < seats.length; place++) {
    // Most act in the roster's order, which spares a search for them.
    const actor = place < acted.length && acted[place] === place ? undefined : seats[place];
    const rank = actor ? (turns.rank?.(scene, actor) ?? 0) : Infinity;
    if (rank >= best || acted.includes(place)) continue;
    next = actor;
    best = rank;
  }
  return next;
}

export function finishTurn<G extends GameTypes>(play: Play<G>, turns: Turns<G>, actor: G["actor"]): void {
  const { table } = play.scene;
  play.acting = actor.id;
  turns.endTurn?.(play, actor);
  const place = table.roster.indexOf(actor.id);
  if (place >= 0 && !table.acted.includes(place)) play.set(table, "acted", [...table.acted, place]);
}

export function finishRound<G extends GameTypes>(play: Play<G>, turns: Turns<G>): void {
  const { table } = play.scene;
  play.acting = null;
  turns.endRound?.(play);
  play.set(table, "round", table.round + 1);
  play.set(table, "acted", []);
  play.note(say("VD.turn.round", { round: table.round }), "turn");
}

export function giveTurn<G extends GameTypes>(play: Play<G>, turns: Turns<G>, actor: G["actor"]): void {
  play.set(play.scene.table, "turn", actor.id);
  play.acting = actor.id;
  turns.startTurn?.(play, actor);
}

/** Hands the turn to the next fighter who can take one. */
export function advance<G extends GameTypes>(play: Play<G>, turns: Turns<G>): void {
  const { scene } = play;
  const lastRound = scene.table.round + MOST_SKIPPED_ROUNDS;
  while (scene.table.round < lastRound && !turns.over?.(scene)) {
    const actor = nextUp(turns, scene);
    if (!actor) {
      if (!fighters(scene).length) return play.set(scene.table, "turn", null);
      finishRound(play, turns);
      continue;
    }
    giveTurn(play, turns, actor);
    const skip = turns.skip?.(scene, actor);
    if (!skip) return play.note(say("VD.turn.next", { name: nameOf(actor) }), "turn");
    if (skip !== true) play.note(skip, "turn");
    finishTurn(play, turns, actor);
  }
}

export function offerEnd(play: Play, why: Text): void {
  play.note(why, "heading");
  play.tell({ type: "offer", intent: intend("endEncounter"), inline: true });
}

/** Runs a vetted action and nothing else. */
export function act<G extends GameTypes>(play: Play<G>, action: Action<G>, intent: Intent): Json {
  play.acting = action.takesTurn?.(play.scene, intent) ? intent.actor : play.scene.table.turn;
  return action.run(play, intent) ?? null;
}

/** Runs a vetted action, then moves the encounter on if the turn was spent or its holder can no longer use it. */
export function move<G extends GameTypes>(play: Play<G>, turns: Turns<G>, action: Action<G>, intent: Intent): Json {
  const { scene } = play;
  const { table } = scene;
  const spent = table.turn !== null && table.turn === intent.actor && action.takesTurn?.(scene, intent);
  const result = act(play, action, intent);
  if (table.round > 0 && table.turn !== null) {
    const holder = table.roster.includes(table.turn) ? scene.find(table.turn) : undefined;
    const done = !holder || hasActed(scene, holder.id);
    const ends = !done && ((spent && holder.id === intent.actor) || turns.skip?.(scene, holder) === true);
    if (ends) finishTurn(play, turns, holder);
    if (done || ends) advance(play, turns);
  }
  return result;
}

/** A move at the table, where the one that decides an encounter offers to end it. */
export function perform<G extends GameTypes>(play: Play<G>, turns: Turns<G>, action: Action<G>, intent: Intent): Json {
  const decided = () => play.scene.table.round > 0 && turns.over?.(play.scene);
  const wasOver = decided();
  const result = move(play, turns, action, intent);
  const over = decided();
  const offered = () => play.events.some((event) => event.type === "offer" && event.intent.action === "endEncounter");
  if (over && !wasOver && !offered()) offerEnd(play, over);
  return result;
}

/** Replaces the roster, and keeps the record of who has acted. */
export function setRoster(play: Play, roster: readonly Id[]): void {
  const { table } = play.scene;
  const acted = roster.flatMap((id, place) => (hasActed(play.scene, id) ? [place] : []));
  play.set(table, "roster", roster);
  play.set(table, "acted", acted);
}

export function closeEncounter(play: Play): void {
  for (const field of ["roster", "round", "turn", "acted"] as const) {
    play.set(play.scene.table, field, EMPTY_TABLE[field]);
  }
}

import { involvedIn } from "../../engine/intent.ts";
import { say, type Text } from "../../engine/text.ts";
import { actionOf } from "../../engine/vet.ts";
import { adult } from "../consent/state.ts";
import { currentGame, kit } from "../current.ts";
import { type Card, cardOf, exchangeOf, trusted, waitingOf } from "../exchange/card.ts";
import { pendingNow, questionView } from "../exchange/pending.ts";
import { flawOf, type Request } from "../exchange/request.ts";
import { record } from "../record.ts";
import { longestDiceWait } from "../rolls.ts";
import { Viewer, word } from "../viewer.ts";
import { type Line, spoken } from "./lines.ts";
import { mayStillOffer, offersOf } from "./offers.ts";
import { cardView, castOf, conceals, intentOf } from "./view.ts";

type Message = ChatMessage.Implementation;

/** `live` marks a card that can change with the table. */
export type CardContext = { readonly live?: boolean } & Record<string, unknown>;

const note = (text: string | Text) => ({ type: "note", style: "turn", text: word(text) });

const notice = (text: string): CardContext => ({ slight: true, title: word(text) });

function namesAll(lines: readonly Line[], card: Card, viewer: Viewer): boolean {
  const intent = intentOf(card);
  const told = lines
    .filter((line) => line.type !== "note" || line.style !== "turn")
    .map(spoken)
    .join();
  return !intent || involvedIn(intent).every((id) => told.includes(viewer.name(id)));
}

function exchangeContext(message: Message, card: Card): CardContext {
  if (card.game !== currentGame().id) return notice("VD.card.foreign");
  const viewer = new Viewer(game.user, card.cast);
  const view = cardView(card);
  const undone = !!exchangeOf(message)?.undone;
  const official = trusted(message);
  const pending = official ? pendingNow().find(({ seq }) => seq === card.seq) : undefined;
  const offering = official && !undone && mayStillOffer(card);
  const theirs = card.sender === game.userId || viewer.owns(intentOf(card)?.actor ?? null);
  const unapplied = official && card.seq > record.get().seq;
  if (unapplied && message.rolls.length && longestDiceWait())
    return { ...view, lines: [note("VD.card.rolling")], live: true };
  const slight = !card.asks && !card.events.some(({ type }) => type === "roll" || type === "offer");
  const lapsed = card.asks && !pending && !unapplied;
  const remark = official ? lapsed && "VD.card.lapsed" : say("VD.card.alone", { name: message.author?.name ?? "" });
  return {
    ...view,
    ...(slight && namesAll(view.lines, card, viewer) && { cast: "" }),
    lines: [...view.lines, ...(remark ? [note(remark)] : [])],
    undone,
    slight,
    live: offering || !!pending || (unapplied && !!card.asks),
    question: pending && questionView(pending, viewer),
    offers: offering && !unapplied && offersOf(card),
    flip: theirs && !card.flips && card.changes.length > 0 && { kind: undone ? "redo" : "undo", card: message.id },
    copy: !slight && !card.asks && !conceals(card, game.user),
  };
}

function waitingContext(message: Message): CardContext {
  const { request: given, refusal } = waitingOf(message) ?? {};
  if (flawOf(given)) return notice("VD.card.unreadable");
  const request = given as unknown as Request;
  const label =
    request.kind === "act" ? actionOf(kit().rules, request.intent.action)?.label : `VD.card.${request.kind}`;
  return {
    slight: true,
    title: word(label ?? "VD.card.unreadable"),
    cast: castOf({ request }, new Viewer()),
    lines: [note(refusal ? say("VD.card.refused", { reason: refusal as unknown as Text }) : "VD.card.waiting")],
    cancel: (message.isAuthor || game.user.isGM) && (refusal ? "VD.card.dismiss" : "VD.card.cancel"),
  };
}

/** What the card template draws for this user. */
export function cardContext(message: Message): CardContext {
  if (!adult.get()) return notice("VD.gate.hidden");
  try {
    const card = cardOf(message);
    return card ? exchangeContext(message, card) : waitingContext(message);
  } catch (error) {
    // A player can put anything in a message of their own, and the log must still draw.
    if (trusted(message)) console.error(error);
    return notice("VD.card.unreadable");
  }
}

import { say } from "../../engine/text.ts";
import type { Line as CardLine, RollLine } from "../cards/lines.ts";
import { cardView, shows } from "../cards/view.ts";
import { currentGame } from "../current.ts";
import { type Card, cardOf, exchangeOf, trusted } from "../exchange/card.ts";
import { record } from "../record.ts";
import { UNKNOWN, Viewer } from "../viewer.ts";
import type { Line, Section } from "./markup.ts";

type Message = ChatMessage.Implementation;

function rollOf(roll: RollLine, viewer: Viewer): Line {
  const faces = roll.faces.length ? `(${roll.faces.map(({ value }) => value).join(", ")})` : "";
  const dice = [roll.dice, faces, roll.sum && (roll.dice || faces ? `= ${roll.sum}` : roll.sum)];
  const parts = [
    dice.filter(Boolean).join(" "),
    roll.typed && viewer.word("VD.card.typed"),
    ...roll.terms.map(({ label, value }) => `${label} ${value}`),
  ].filter(Boolean);
  const head = [roll.name, roll.label].filter(Boolean).join(", ");
  const total = roll.total === UNKNOWN && parts.length ? [] : [parts.length ? " → " : "", { strong: roll.total }];
  return [`${head}: ${parts.join(", ")}`, ...total, roll.against ? ` ${roll.against}` : ""];
}

function lineOf(line: CardLine, viewer: Viewer): Line {
  if (line.type === "roll") return rollOf(line, viewer);
  if (line.type === "change") {
    return [`${line.name}, ${line.label}: `, { strong: line.by }, line.range ? ` (${line.range})` : ""];
  }
  if (line.style === "turn") return [{ em: line.text }];
  return [line.style && line.style !== "margin" ? { strong: line.text } : line.text];
}

function remarksOn(message: Message, card: Card, viewer: Viewer): string[] {
  const who = card.asks?.question.who;
  return [
    card.asks && say("VD.ask.waitingFor", { name: who ? { actor: who } : say("VD.theGM") }),
    exchangeOf(message)?.undone && "VD.card.undone",
    !trusted(message) && say("VD.card.alone", { name: message.author?.name ?? UNKNOWN }),
  ].flatMap((remark) => (remark ? viewer.word(remark) : []));
}

/** Nothing for an audience who may not know of the card. */
export function cardPost(message: Message, user: User.Implementation | null): Section[] {
  const card = cardOf(message);
  if (!card || !shows(card, user)) return [];
  const viewer = new Viewer(user, card.cast);
  const { title, cast, lines } = cardView(card, user);
  const remarks = remarksOn(message, card, viewer).map((em) => [{ em }]);
  return [
    {
      title: [{ strong: title }, cast && `: ${cast}`],
      lines: [...lines.map((line) => lineOf(line, viewer)), ...remarks],
    },
  ];
}

const closes = ({ changes }: Card) => changes.some(({ actor, path, after }) => !actor && path === "round" && !after);

/** The cards of the latest encounter that still stand, oldest first. */
export function encounterMessages(): Message[] {
  const { opened } = record.get();
  const played = game.messages.contents
    .flatMap((message) => {
      const card = opened && trusted(message) && !exchangeOf(message)?.undone && cardOf(message);
      return card && card.seq >= opened && card.game === currentGame().id && !card.flips ? { message, card } : [];
    })
    .sort((a, b) => a.card.seq - b.card.seq);
  const end = played.find(({ card }) => closes(card))?.card.seq ?? Infinity;
  return played.filter(({ card }) => card.seq <= end).map(({ message }) => message);
}

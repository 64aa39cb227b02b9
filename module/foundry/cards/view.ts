import { involvedIn } from "../../engine/intent.ts";
import { say } from "../../engine/text.ts";
import type { Card } from "../exchange/card.ts";
import { modeOf } from "../exchange/post.ts";
import { Viewer } from "../viewer.ts";
import { type Line, lineOf } from "./lines.ts";

/** A card as one viewer may read it, in plain text. */
export interface CardView {
  readonly title: string;
  /** Who did it to whom. */
  readonly cast: string;
  readonly lines: readonly Line[];
}

export const intentOf = ({ request }: Pick<Card, "request">) => (request.kind === "act" ? request.intent : undefined);

/** Whether a card's roll mode keeps its result from a user, or from the public. */
export function conceals(card: Card, user: User.Implementation | null): boolean {
  const mode = modeOf(card);
  return mode !== "public" && !user?.isGM && (mode === "blind" || user?.id !== card.sender);
}

/** Whether they know of the exchange at all. */
export function shows(card: Card, user: User.Implementation | null): boolean {
  const viewer = new Viewer(user, card.cast);
  if (viewer.isGM || user?.id === card.sender || (card.asks && viewer.owns(card.asks.question.who))) return true;
  const intent = intentOf(card);
  const involved = intent ? involvedIn(intent) : [];
  const met = (id: string) => viewer.sees(id) && !card.cast.some((face) => face.id === id && face.unmet);
  return modeOf(card) === "public" && (!involved.length || involved.some(met));
}

export function castOf(card: Pick<Card, "request">, viewer: Viewer): string {
  const intent = intentOf(card);
  const actor = intent?.actor ? viewer.name(intent.actor) : "";
  const targets = (intent?.targets ?? [])
    .filter((id) => id !== intent?.actor && viewer.sees(id))
    .map((id) => viewer.name(id));
  return actor && targets.length
    ? viewer.word(say("VD.card.cast", { actor, targets }))
    : actor || viewer.value(targets);
}

/** Null is the public, who read only what every player may. */
export function cardView(card: Card, user: User.Implementation | null = game.user): CardView {
  const plain = new Viewer(user, card.cast);
  const [viewer, veiled] = [plain.about(card.topics), plain.veils(card.topics)];
  const lines = conceals(card, user)
    ? [{ type: "note", text: viewer.word("VD.card.concealed") } as const]
    : card.events.flatMap((event) => lineOf(event, viewer, veiled) ?? []);
  return { title: viewer.word(veiled ? "VD.card.veiled" : card.title), cast: castOf(card, viewer), lines };
}

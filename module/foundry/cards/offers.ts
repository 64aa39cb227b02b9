import { same } from "../../engine/changes.ts";
import type { Intent } from "../../engine/intent.ts";
import { actionOf } from "../../engine/vet.ts";
import { askedParams, paramViews } from "../controls/params.ts";
import { maySend, prospectOf } from "../controls/prospect.ts";
import { kit } from "../current.ts";
import { type Card, cardId, cardOf, exchangeOf } from "../exchange/card.ts";
import { record } from "../record.ts";
import { drawnScene } from "../scene.ts";
import { intentOf } from "./view.ts";

/** After this many exchanges a card's buttons go, so that old cards cost nothing to keep drawn. */
const OFFERED_FOR = 60;

export const mayStillOffer = (card: Card): boolean =>
  card.seq >= Math.max(record.get().opened, record.get().seq - OFFERED_FOR) &&
  card.events.some(({ type }) => type === "offer");

function takenSince(seq: number, offer: Intent): boolean {
  for (let later = seq + 1; later <= record.get().seq; later++) {
    const message = game.messages.get(cardId(later));
    const card = exchangeOf(message)?.undone ? undefined : cardOf(message);
    const taken = card && (card.result !== undefined || card.asks) ? intentOf(card) : undefined;
    if (taken?.action !== offer.action || taken.actor !== offer.actor) continue;
    const sameArgs = Object.entries(offer.args).every(([name, value]) => same(taken.args[name], value));
    if (sameArgs && offer.targets.every((id) => taken.targets.includes(id))) return true;
  }
  return false;
}

/** The follow-ups that this user can take now. */
export function offersOf(card: Card) {
  const scene = drawnScene();
  if (card.events.some((event) => event.type === "offer" && event.overrules && takenSince(card.seq, event.intent)))
    return [];
  return card.events.flatMap((event) => {
    if (event.type !== "offer" || !maySend(event.intent) || takenSince(card.seq, event.intent)) return [];
    const { intent, label, inline } = event;
    const action = actionOf(kit().rules, intent.action);
    if (!action || prospectOf(scene, intent).refusal) return [];
    const params = inline ? paramViews(askedParams(scene, action, intent)) : [];
    return { params, button: { intent, label, primary: true } };
  });
}

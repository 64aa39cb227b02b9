import { isRecord } from "../../engine/changes.ts";
import { say, type Text } from "../../engine/text.ts";
import { actionOf } from "../../engine/vet.ts";
import { chosenMode } from "../compat.ts";
import { currentGame, kit } from "../current.ts";
import { held } from "../holds.ts";
import { record } from "../record.ts";
import { emit, isActiveGM, listen } from "../socket.ts";
import { actorOf } from "../state.ts";
import { writesDue } from "./apply.ts";
import { type Card, cardOf, trusted } from "./card.ts";
import { decide } from "./decide.ts";
import { rememberRefused, serve } from "./desk.ts";
import { postCard, postWaiting } from "./post.ts";
import { flawOf, type Request, type Wish } from "./request.ts";
import { writeActor } from "./stored.ts";

export type Receipt =
  | { readonly status: "refused"; readonly refusal: Text }
  /** No GM is online, so it waits as a card. */
  | { readonly status: "waiting" }
  /** A card that `asks` is not over until someone answers. `id` is its message, unless its number names that. */
  | { readonly status: "done"; readonly card: Card; readonly id?: string };

const RESEND_AFTER = 4000;
const MOST_RESENDS = 7;

const open = new Map<string, { settle(receipt: Receipt): void; resend(): void }>();
/** Cards whose writes have not all arrived here yet. */
let arriving: Card[] = [];

export const isArriving = (): boolean => arriving.length > 0;

const refusedWith = (refusal: Text): Receipt => ({ status: "refused", refusal });

/** With no GM, an action that changes only its own actor is played on the spot. */
async function playAlone(request: Request): Promise<Receipt | undefined> {
  const intent = request.kind === "act" ? request.intent : undefined;
  const actor = actorOf(intent?.actor);
  if (!intent || !actor || !actionOf(kit().rules, intent.action)?.solo) return undefined;
  const decision = await decide(request, game.user);
  if (decision.refusal) return refusedWith(decision.refusal);
  const { body, rolls } = decision;
  if (body.asks || body.changes.some((change) => change.actor !== intent.actor)) return undefined;
  await writeActor(actor, body.changes);
  const message = await postCard({ seq: record.get().seq, game: currentGame().id, cause: request.id, ...body }, rolls);
  const card = cardOf(message);
  if (card) Hooks.callAll("velvet-dice.exchange", card);
  return card && { status: "done", card, id: message?.id ?? "" };
}

async function deliver(request: Request, firstTime: boolean): Promise<Receipt | undefined> {
  if (isActiveGM()) {
    const refusal = await serve(request, game.user);
    return refusal ? refusedWith(refusal) : undefined;
  }
  if (game.users.activeGM) return void emit("request", request);
  // A GM who has just left may have claimed it, and only a GM can tell.
  const alone = firstTime ? await playAlone(request) : undefined;
  if (alone) return alone;
  return (await postWaiting(request)) ? { status: "waiting" } : refusedWith(say("VD.refuse.unwritten"));
}

/** Hands a wish to whoever resolves it. It is sent again until answered, which its id makes safe. */
export function send(wish: Wish): Promise<Receipt> {
  const request: Request = { ...wish, id: foundry.utils.randomID(), mode: chosenMode() };
  const refusal = held() ?? flawOf(request);
  if (refusal) return Promise.resolve(refusedWith(refusal));
  return new Promise((resolve) => {
    let sent = 0;
    const settle = (receipt: Receipt) => {
      clearInterval(timer);
      open.delete(request.id);
      resolve(receipt);
    };
    const resend = () => {
      if (sent > MOST_RESENDS) return settle(refusedWith(say("VD.refuse.noReply")));
      if (!game.users.activeGM) clearInterval(timer);
      deliver(request, sent++ === 0).then(
        (receipt) => receipt && settle(receipt),
        (error: unknown) => settle(refusedWith(say("VD.refuse.failed", { message: String(error) }))),
      );
    };
    const timer = setInterval(resend, RESEND_AFTER);
    open.set(request.id, { settle, resend });
    resend();
  });
}

/** An exchange counts as made, on each client, once all that it wrote has arrived there. */
export function checkArrivals(): void {
  const { seq } = record.get();
  const landed = arriving.filter((card) => card.seq < seq || (card.seq === seq && !writesDue(card).length));
  arriving = arriving.filter((card) => !landed.includes(card));
  for (const card of landed) {
    Hooks.callAll("velvet-dice.exchange", card);
    open.get(card.cause)?.settle({ status: "done", card });
  }
}

export function openOutbox(): void {
  listen("refused", (data, sender) => {
    if (!sender.isGM || !isRecord(data)) return;
    rememberRefused(String(data.id));
    open.get(String(data.id))?.settle(refusedWith(data.refusal as Text));
  });
  Hooks.on("createChatMessage", (message) => {
    const card = trusted(message) ? cardOf(message) : undefined;
    if (card && card.seq > record.get().seq) arriving.push(card);
  });
  for (const hook of ["updateActor", "updateToken", "updateChatMessage", "deleteChatMessage"] as const) {
    Hooks.on(hook, () => void (arriving.length && checkArrivals()));
  }
  Hooks.on("userConnected", (user) => {
    if (user.isGM) for (const { resend } of open.values()) resend();
  });
}

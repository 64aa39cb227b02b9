import { intend, type Intent } from "../engine/intent.ts";
import type { ActorState, Id, Json, TableState } from "../engine/state.ts";
import { press } from "./controls/press.ts";
import { oddsOf } from "./controls/prospect.ts";
import { currentGame, kit, kitLoaded } from "./current.ts";
import { type Card, cardId } from "./exchange/card.ts";
import type { Typed, Wish } from "./exchange/request.ts";
import { type Receipt, send } from "./exchange/send.ts";
import { liveScene, tableState } from "./scene.ts";
import { word } from "./viewer.ts";

/** An actor, a token, or an actor's UUID. */
export type Who = Id | { readonly uuid: string } | { readonly actor: { readonly uuid: string } | null };

export interface Call {
  readonly action: string;
  readonly actor?: Who | null;
  readonly targets?: Iterable<Who>;
  readonly args?: Intent["args"];
  /** Sums that the GM rolled elsewhere. */
  readonly typed?: readonly Typed[];
}

export type Reply =
  | { readonly status: "refused"; readonly reason: string }
  | { readonly status: "waiting" }
  /** `id` is the card's message, for `undo` or for `answer`. */
  | { readonly status: "asked" | "done"; readonly id: string; readonly result: Json; readonly card: Card };

function idOf(who: Who): Id {
  if (typeof who === "string") return who;
  return (who && ("actor" in who ? who.actor?.uuid : who.uuid)) ?? "";
}

const intentOf = ({ action, actor, targets = [], args }: Call): Intent =>
  intend(action, actor ? idOf(actor) : null, Array.from(targets, idOf), args);

function replyOf(receipt: Receipt): Reply {
  if (receipt.status === "refused") return { status: "refused", reason: word(receipt.refusal) };
  if (receipt.status === "waiting") return receipt;
  const { card, id = cardId(card.seq) } = receipt;
  return { status: card.asks ? "asked" : "done", id, result: card.result ?? null, card };
}

const wish = async (wanted: Wish) => replyOf(await kitLoaded().then(() => send(wanted)));

/** What macros and modules find at `game.system.api`. */
export const api = {
  get game(): string {
    return currentGame().id;
  },

  actions: (): string[] => Object.keys(kit().rules.actions),

  /** Plays exactly this, with no dialog and no notice. */
  act: (call: Call): Promise<Reply> =>
    wish({ kind: "act", intent: intentOf(call), ...(call.typed && { typed: call.typed }) }),

  /** Does what a click does: it takes the user's targets, and asks for what is missing. */
  async use(call: Call, { ask = false } = {}): Promise<Reply | undefined> {
    const receipt = await press(intentOf(call), ask);
    return receipt && replyOf(receipt);
  },

  answer: (id: string, value: string | null): Promise<Reply> =>
    wish({ kind: "answer", seq: Number(id.replace(/\D/g, "")), value }),

  undo: (id: string, { back = false, force = false } = {}): Promise<Reply> =>
    wish({ kind: "undo", card: id, back, force }),

  redo: (id: string): Promise<Reply> => wish({ kind: "redo", card: id }),

  /** The chance of success, or null where there is none that this user may see. */
  odds: (call: Call): number | null => oddsOf(liveScene(), intentOf(call))?.chance ?? null,

  /** Copies of an actor and of the encounter, as the rules see them. */
  actor: (who: Who): ActorState | undefined => structuredClone(liveScene().find(idOf(who))),
  table: (): TableState => structuredClone(tableState()),
};

export type Api = typeof api;

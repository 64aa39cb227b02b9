import { type Change, isRecord } from "../../engine/changes.ts";
import type { GameEvent, Question } from "../../engine/events.ts";
import type { Answer, Kept } from "../../engine/resolve.ts";
import type { Json } from "../../engine/state.ts";
import type { Text } from "../../engine/text.ts";
import { tableState } from "../scene.ts";
import { ACTOR_ID, actorOf } from "../state.ts";
import { type Face, faceOf, isOffstage } from "../tokens.ts";
import type { Request } from "./request.ts";

/** An exchange that waits for an answer. It is run again from the start with these dice and answers. */
export interface Pending {
  /** That of the card that asks. */
  readonly seq: number;
  readonly game: string;
  readonly request: Request;
  readonly sender: string;
  readonly kept: readonly Kept[];
  readonly answers: readonly Answer[];
  readonly question: Question;
  readonly topics?: readonly string[];
}

/** All that one exchange is: enough to draw it, to apply it, and to take it back. */
export interface Card {
  readonly seq: number;
  readonly game: string;
  /** The id of the request that caused it, which for an answer is not that of `request`. */
  readonly cause: string;
  readonly request: Request;
  readonly sender: string;
  readonly title: Text;
  readonly topics?: readonly string[];
  readonly events: readonly GameEvent[];
  /** In stored values, which leave out what Active Effects add. */
  readonly changes: readonly Change[];
  readonly result?: Json;
  readonly answers?: readonly Answer[];
  readonly asks?: Pick<Pending, "kept" | "question">;
  /** The number of the pending exchange that this one settles. */
  readonly settles?: number;
  /** A message that this one takes the place of. */
  readonly replaces?: string;
  /** The cards that this one undoes or redoes. */
  readonly flips?: readonly string[];
  readonly cast: readonly Face[];
}

export type Draft = Omit<Card, "cast">;

/** Only one writer can create a message under this id, which is what claims an exchange. */
export const cardId = (seq: number): string => `vdx${String(seq).padStart(13, "0")}`;

/** Copies data, with each actor id replaced by its place in a list. It keeps cards small. */
function pack(data: unknown, ids: string[]): unknown {
  const shorten = (_key: string, value: unknown) => {
    if (typeof value !== "string" || !ACTOR_ID.test(value)) return value;
    return { "#": ids.includes(value) ? ids.indexOf(value) : ids.push(value) - 1 };
  };
  return JSON.parse(JSON.stringify(data, shorten));
}

export interface Packed {
  readonly ids: readonly string[];
  readonly data: unknown;
}

export function packCard(draft: Draft): Packed {
  const ids: string[] = [];
  pack([draft.request, draft.title, draft.events, draft.asks], ids);
  const played = draft.events.some(({ type }) => type === "roll") || draft.changes.some(({ actor }) => !actor);
  const cast = ids.flatMap((id): Face | [] => {
    const [face, actor] = [faceOf(id), actorOf(id)];
    if (!face || !actor) return [];
    return !played && !tableState().roster.includes(id) && isOffstage(actor) ? { ...face, unmet: true } : face;
  });
  return { data: pack({ ...draft, cast }, ids), ids };
}

const unpackCard = ({ ids, data }: Packed): Card =>
  JSON.parse(JSON.stringify(data), (_key, value: unknown) =>
    isRecord(value) && typeof value["#"] === "number" ? ids[value["#"]] : value,
  ) as Card;

const { ArrayField, BooleanField, NumberField, ObjectField, StringField } = foundry.data.fields;

const exchangeSchema = () => ({
  ids: new ArrayField(new StringField({ required: true })),
  data: new ObjectField(),
  undone: new BooleanField(),
  /** The exchange that last undid or redid it. */
  flipped: new NumberField({ required: true, nullable: false, integer: true, initial: 0 }),
});

export class ExchangeModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof exchangeSchema>,
  ChatMessage.Implementation
> {
  static override defineSchema() {
    return exchangeSchema();
  }
}

const waitingSchema = () => ({
  request: new ObjectField(),
  refusal: new ObjectField({ nullable: true, initial: null }),
});

/** A request made while no GM was online. Its author is its sender. */
export class WaitingModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof waitingSchema>,
  ChatMessage.Implementation
> {
  static override defineSchema() {
    return waitingSchema();
  }
}

type Message = ChatMessage.Implementation;

export const exchangeOf = (message: Message | undefined): ExchangeModel | undefined =>
  message?.system instanceof ExchangeModel ? message.system : undefined;

export const waitingOf = (message: Message | undefined): WaitingModel | undefined =>
  message?.system instanceof WaitingModel ? message.system : undefined;

const unpacked = new WeakMap<object, Card>();

/** Unless the message is `trusted`, its author may have put anything there. */
export function cardOf(message: Message | undefined): Card | undefined {
  const packed = exchangeOf(message);
  if (!packed) return undefined;
  if (!unpacked.has(packed.data)) unpacked.set(packed.data, unpackCard(packed));
  return unpacked.get(packed.data);
}

export function trusted(message: Message): boolean {
  const editor = game.users.get(message._stats.lastModifiedBy ?? "");
  return !!message.author?.isGM && (editor?.isGM ?? true);
}

import { isRecord } from "../../engine/changes.ts";
import { type Intent, LIMITS } from "../../engine/intent.ts";
import type { Id } from "../../engine/state.ts";
import { say, type Text } from "../../engine/text.ts";
import { type Mode, MODES } from "../compat.ts";

/** A sum that the GM typed in. With no `who` it serves for anyone's next roll. */
export interface Typed {
  readonly who?: Id;
  readonly sum: number;
}

export type Wish =
  | { readonly kind: "act"; readonly intent: Intent; readonly typed?: readonly Typed[] }
  /** A null value calls the exchange off, which only the GM may do. */
  | { readonly kind: "answer"; readonly seq: number; readonly value: string | null }
  /** `back` also undoes everything later. `force` overwrites values that were edited by hand since. */
  | { readonly kind: "undo" | "redo"; readonly card: string; readonly back?: boolean; readonly force?: boolean };

export type Request = Wish & { readonly id: string; readonly mode: Mode };

const MOST_BYTES = 16_000;
const MOST_PER_SECOND = 30;

const isText = (value: unknown): value is string => typeof value === "string";
const isTexts = (value: unknown): value is string[] => Array.isArray(value) && value.every(isText);
const isArg = (value: unknown) =>
  isText(value) || isTexts(value) || typeof value === "boolean" || Number.isFinite(value);

const isIntent = (intent: unknown) =>
  isRecord(intent) &&
  isText(intent.action) &&
  (intent.actor === null || isText(intent.actor)) &&
  isTexts(intent.targets) &&
  isRecord(intent.args) &&
  Object.values(intent.args).every(isArg);

const isTyped = (typed: unknown) =>
  Array.isArray(typed) && typed.every((each) => isRecord(each) && Number.isFinite(each.sum) && isText(each.who ?? ""));

function isRequest(request: unknown): request is Request {
  if (!isRecord(request) || !/^\w{16}$/.test(String(request.id)) || !isText(request.id)) return false;
  if (!MODES.some((mode) => mode === request.mode)) return false;
  if (request.kind === "act") return isIntent(request.intent) && isTyped(request.typed ?? []);
  if (request.kind === "answer")
    return Number.isInteger(request.seq) && (request.value === null || isText(request.value));
  return (request.kind === "undo" || request.kind === "redo") && isText(request.card);
}

/** Why something that arrived is no request, or null. */
export function flawOf(request: unknown): Text | null {
  if (JSON.stringify(request ?? null).length > MOST_BYTES) return say("VD.refuse.tooLarge", { max: MOST_BYTES });
  if (!isRequest(request)) return say("VD.refuse.malformed");
  if (request.kind !== "act") return null;
  if (request.intent.targets.length > LIMITS.targets) return say("VD.refuse.tooManyTargets", { max: LIMITS.targets });
  return (request.typed?.length ?? 0) > LIMITS.dice ? say("VD.refuse.tooManyDice", { max: LIMITS.dice }) : null;
}

const arrivals = new Map<string, number[]>();

/** Counts one more request from a user, unless it is one too many. */
export function overRate(userId: string, now = Date.now()): Text | null {
  const recent = (arrivals.get(userId) ?? []).filter((time) => now - time < 1000);
  if (recent.length >= MOST_PER_SECOND) return say("VD.refuse.tooFast", { max: MOST_PER_SECOND });
  arrivals.set(userId, [...recent, now]);
  return null;
}

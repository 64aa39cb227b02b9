import { isRecord } from "../../engine/changes.ts";
import { formula } from "../../engine/dice.ts";
import { bonusOf, type GameEvent, type NoteEvent, type RollEvent } from "../../engine/events.ts";
import { asText } from "../../engine/intent.ts";
import type { Id } from "../../engine/state.ts";
import { say } from "../../engine/text.ts";
import { UNKNOWN, type Viewer } from "../viewer.ts";

export interface RollLine {
  readonly type: "roll";
  readonly kind: string;
  readonly name: string;
  readonly label: string;
  readonly total: string;
  readonly dice?: string;
  readonly faces: readonly { readonly value: number; readonly hit: boolean }[];
  /** The dice alone, where the faces and the total do not make it plain. */
  readonly sum?: string;
  readonly typed?: boolean;
  readonly terms: readonly { readonly label: string; readonly value: string }[];
  readonly against?: string;
}

export interface ChangeLine {
  readonly type: "change";
  readonly name: string;
  readonly label: string;
  readonly by: string;
  readonly range?: string;
}

export interface NoteLine {
  readonly type: "note";
  readonly text: string;
  readonly style?: NoteEvent["style"] | "margin";
}

/** An event in one viewer's words, as plain text. */
export type Line = RollLine | ChangeLine | NoteLine;

export const spoken = (line: Line): string =>
  line.type === "note" ? line.text : `${line.name} ${line.label} ${line.type === "roll" ? line.total : line.by}`;

const VERDICTS = new Set<NoteEvent["style"]>(["win", "loss", "neutral", "turn"]);

function named(value: unknown): Id[] {
  if (isRecord(value) && typeof value.actor === "string") return [value.actor];
  return typeof value === "object" && value ? Object.values(value).flatMap(named) : [];
}

function rollLine(event: RollEvent, viewer: Viewer, veiled: boolean): RollLine {
  const { who, label, dice, terms = [], kind = "", against, gmOnly } = event.request;
  const worded = (text: typeof label, veil: string) => viewer.word(veiled ? veil : text);
  const head = { type: "roll", kind, name: who ? viewer.name(who) : "", label: worded(label, "VD.card.roll") } as const;
  if (gmOnly && !viewer.isGM) return { ...head, total: UNKNOWN, faces: [], terms: [] };

  const open = viewer.observes(who);
  // The size of a pool is one of the roller's numbers.
  const shown = open || !dice.successOn ? (event.faces ?? []) : [];
  const faces = shown.map((value) => ({ value, hit: value >= (dice.successOn ?? Infinity) }));
  const sum =
    event.typed || (dice.count && faces.length !== 1 && (terms.length || !open)) ? String(event.sum) : undefined;
  const thrown = { ...head, faces, sum, typed: event.typed };
  if (!open && dice.successOn && !terms.length) return { ...head, faces, total: String(event.sum), terms: [] };
  if (!open) return { ...thrown, total: UNKNOWN, terms: [{ label: viewer.word("VD.card.modifiers"), value: UNKNOWN }] };
  return {
    ...thrown,
    dice: dice.count ? formula({ ...dice, successOn: 0 }) : undefined,
    total: viewer.value(event.total ?? event.sum + bonusOf(event.request)),
    terms: terms.map(({ label: name, value, times }) => ({
      label: worded(name, "VD.card.modifier"),
      value: times ? `×${viewer.value(value)}` : viewer.signed(value),
    })),
    against: against && viewer.word(say("VD.card.against", { label: asText(against.label), value: against.value })),
  };
}

/** Null for what this viewer may not know. Under a veil, numbers and verdicts stay and descriptions go. */
export function lineOf(event: GameEvent, viewer: Viewer, veiled: boolean): Line | null {
  if (event.type === "roll") {
    const { topics } = event.request;
    return rollLine(event, viewer.about(topics), veiled || viewer.veils(topics));
  }
  if (event.type === "margin") {
    const text = viewer.word(say("VD.card.margin", { value: viewer.signed(event.value) }));
    return event.between.every((id) => viewer.observes(id)) ? { type: "note", style: "margin", text } : null;
  }
  if (event.type === "change") {
    const { who, before, after } = event;
    const range = viewer.observes(who) ? viewer.word(say("VD.card.range", { before, after })) : undefined;
    const words = { name: viewer.name(who), label: viewer.word(event.label), by: viewer.signed(after - before), range };
    return viewer.sees(who) ? { type: "change", ...words } : null;
  }
  if (event.type === "offer" || (event.gmOnly && !viewer.isGM) || viewer.veils(event.topics)) return null;
  const about = named(event.text);
  if ((about.length && !about.some((id) => viewer.sees(id))) || (veiled && !VERDICTS.has(event.style))) return null;
  return { type: "note", style: event.style, text: viewer.word(event.text) };
}

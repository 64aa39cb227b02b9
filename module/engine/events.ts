import type { Dice } from "./dice.ts";
import type { Intent } from "./intent.ts";
import type { Id } from "./state.ts";
import type { Text } from "./text.ts";

/** A named number that is added to a roll. The label is a key, or a Text where it holds a name. */
export interface Term {
  readonly label: string | Text;
  readonly value: number;
  /** Shown as a multiplier, and left out of the roll's bonus. The rule then gives the total with `showTotal`. */
  readonly times?: boolean;
}

export interface RollRequest {
  /** Null for the GM's own dice. */
  readonly who: Id | null;
  readonly label: string | Text;
  readonly dice: Dice;
  readonly terms?: readonly Term[];
  /** Chooses the Roll class and the look on the card. */
  readonly kind?: "contest" | "check" | "save";
  /** The number to beat or stay under, shown beside the total. */
  readonly against?: Term;
  /** Only the GM sees this roll's numbers. */
  readonly gmOnly?: boolean;
  readonly topics?: readonly string[];
}

/** What came of some dice. */
export interface Thrown {
  readonly sum: number;
  readonly faces?: readonly number[];
  /** The GM typed the sum in. */
  readonly typed?: boolean;
}

export interface RollEvent extends Thrown {
  readonly type: "roll";
  readonly request: RollRequest;
  total?: number;
}

export interface MarginEvent {
  readonly type: "margin";
  readonly value: number;
  readonly between: readonly (Id | null)[];
}

/** A number that moved, such as a pool. Those who cannot observe the actor see only by how much. */
export interface ChangeEvent {
  readonly type: "change";
  readonly who: Id;
  readonly label: string | Text;
  readonly before: number;
  readonly after: number;
}

export interface NoteEvent {
  readonly type: "note";
  readonly text: Text;
  /** A verdict (win, loss, neutral) stands out. A heading opens a section. `turn` is the tracker's bookkeeping. */
  readonly style?: "win" | "loss" | "neutral" | "heading" | "turn";
  readonly gmOnly?: boolean;
  /** A veil on any of these hides the note. */
  readonly topics?: readonly string[];
}

/** A button for a follow-up action, shown to those who may take it. */
export interface OfferEvent {
  readonly type: "offer";
  readonly intent: Intent;
  readonly label?: Text;
  /** Draws the action's asked parameters on the card, in place of a dialog. */
  readonly inline?: boolean;
  /** Taking it withdraws the card's other offers. */
  readonly overrules?: boolean;
}

export type GameEvent = RollEvent | MarginEvent | ChangeEvent | NoteEvent | OfferEvent;

export interface Option<Value extends string = string> {
  readonly value: Value;
  readonly label: string | Text;
}

/** A real choice in the middle of a rule. The first option is the one that odds and replays assume. */
export interface Question<Value extends string = string> {
  /** Whose owner answers. The GM can answer for anyone, and alone answers for null. */
  readonly who: Id | null;
  readonly prompt: Text;
  readonly options: readonly [Option<Value>, ...Option<Value>[]];
  /** What a sensible player would pick, for forecasts. */
  readonly advice?: Value;
}

export function bonusOf(request: RollRequest): number {
  let bonus = 0;
  for (const term of request.terms ?? []) if (!term.times) bonus += term.value;
  return bonus;
}

import type { Intent } from "../../module/engine/intent.ts";
import type { Question } from "../../module/engine/events.ts";
import type { Rules } from "../../module/engine/rules.ts";
import type { GameTypes, Id, Scene } from "../../module/engine/state.ts";

export type Fields = Readonly<Record<string, unknown>>;

/** A case that cannot be played as written. */
export class CaseError extends Error {}

/** A stable document id for any name, so that a case can be laid out as real documents too. */
export function documentId(name: string): string {
  const hash = [...name].reduce((sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) % 36 ** 6, 7);
  return (
    name
      .replace(/[^a-z0-9]/gi, "")
      .slice(0, 10)
      .padEnd(10, "0") + hash.toString(36).padStart(6, "0")
  );
}

export const castId = (name: unknown): Id => `Actor.${documentId(String(name))}`;

export interface Step {
  readonly do: string;
  readonly actor: Id | null;
  /** The step's `target`, if it has one. */
  readonly targets: readonly Id[];
  /** Its other fields, which are among those that `Vocabulary.steps` lists for it. */
  readonly fields: Fields;
}

/** Translates between a game's rules and the words that case files use for it. */
export interface Vocabulary<G extends GameTypes = GameTypes> {
  readonly rules: Rules<G>;
  readonly options: G["options"];
  /** Every field that a cast member may set. Any other fails the case. */
  readonly castFields: readonly string[];
  /** Every step, with the fields that it may have beside `do`, `actor`, `dice`, `refused`, `result` and `odds`. */
  readonly steps: Readonly<Record<string, readonly string[]>>;
  /** Steps that answer a question of the step before them, with the option whose value is the step's name. */
  readonly reactions?: readonly string[];
  /** Throws a CaseError for a value that makes no sense. Item ids come from `documentId`. */
  actor(id: Id, name: string, fields: Fields): G["actor"];
  /** Fields of the table that follow from the cast. */
  table?(cast: Readonly<Record<Id, Fields>>): Partial<G["table"]>;
  intent(step: Step, scene: Scene<G>): Intent;
  /** Where a step's fields settle a question. Otherwise it gets its first option. */
  answer?(question: Question, step: Step): string | undefined;
  /** Every field that a case may expect. Actor ids in it are turned back into cast names. */
  read(actor: G["actor"], scene: Scene<G>): Fields;
}

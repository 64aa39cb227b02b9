import type { Change } from "./changes.ts";
import { formula } from "./dice.ts";
import type { GameEvent, Question, RollRequest, Thrown } from "./events.ts";
import type { Intent } from "./intent.ts";
import { Play } from "./play.ts";
import type { Rules } from "./rules.ts";
import type { GameTypes, Id, Json, Scene } from "./state.ts";
import type { Text } from "./text.ts";
import { perform } from "./turns.ts";
import { vet } from "./vet.ts";

/** Dice thrown for an earlier run of the same intent. They count only while the rule asks for the same dice. */
export interface Kept extends Thrown {
  readonly who: Id | null;
  readonly formula: string;
}

export interface Answer {
  readonly who: Id | null;
  readonly prompt: string;
  readonly value: string;
}

/** Where a run gets its dice and answers. Undefined stops the run, which can be made again once they are known. */
export interface Supply {
  dice(request: RollRequest): Thrown | undefined;
  answer(question: Question): string | undefined;
}

export type Outcome =
  | { readonly status: "refused"; readonly refusal: Text }
  | { readonly status: "needsDice"; readonly request: RollRequest }
  | { readonly status: "needsAnswer"; readonly question: Question; readonly events: readonly GameEvent[] }
  | {
      readonly status: "done";
      readonly intent: Intent;
      readonly result: Json;
      readonly events: readonly GameEvent[];
      readonly changes: readonly Change[];
    };

class Interruption {
  readonly outcome: Outcome;

  constructor(outcome: Outcome) {
    this.outcome = outcome;
  }
}

class SuppliedPlay<G extends GameTypes> extends Play<G> {
  readonly #supply: Supply;

  constructor(scene: Scene<G>, supply: Supply) {
    super(scene);
    this.#supply = supply;
  }

  protected throwDice(request: RollRequest): Thrown {
    const thrown = this.#supply.dice(request);
    if (!thrown) throw new Interruption({ status: "needsDice", request });
    return thrown;
  }

  ask<Value extends string>(question: Question<Value>): Value {
    if (question.options.length === 1) return question.options[0].value;
    const answer = this.#supply.answer(question);
    const option = question.options.find(({ value }) => value === answer);
    if (!option) throw new Interruption({ status: "needsAnswer", question, events: this.events });
    return option.value;
  }
}

/** The outcome of an intent. The scene is left as it was. */
export function resolve<G extends GameTypes>(
  rules: Rules<G>,
  scene: Scene<G>,
  given: Intent,
  supply: Supply,
  gm = true,
): Outcome {
  const vetted = vet(rules, scene, given, { gm });
  if (vetted.refusal) return { status: "refused", refusal: vetted.refusal };
  const { action, intent } = vetted;
  const play = new SuppliedPlay(scene, supply);
  try {
    const result = perform(play, rules.turns, action, intent);
    return { status: "done", intent, result, events: play.events, changes: play.changes() };
  } catch (error) {
    if (error instanceof Interruption) return error.outcome;
    throw error;
  } finally {
    play.rollBack();
  }
}

/** Takes the first entry that fits out of a list. */
export function take<Entry>(entries: Entry[], fits: (entry: Entry) => boolean): Entry | undefined {
  const index = entries.findIndex(fits);
  return index < 0 ? undefined : entries.splice(index, 1)[0];
}

/** Gives out, for one run, the dice and answers that earlier runs collected. */
export function keptSupply(kept: readonly Kept[], answered: readonly Answer[]): Supply {
  const [dice, answers] = [[...kept], [...answered]];
  return {
    dice(request) {
      const found = take(dice, (each) => each.who === request.who && each.formula === formula(request.dice));
      if (!found) return undefined;
      const { who: _who, formula: _formula, ...thrown } = found;
      return thrown;
    },
    answer: ({ who, prompt, options }) =>
      take(
        answers,
        (each) => each.who === who && each.prompt === prompt.key && options.some(({ value }) => value === each.value),
      )?.value,
  };
}

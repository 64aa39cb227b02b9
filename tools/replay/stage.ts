import { applyChanges, type Change } from "../../module/engine/changes.ts";
import { canShow, formula } from "../../module/engine/dice.ts";
import type { Intent } from "../../module/engine/intent.ts";
import { type Answer, keptSupply, resolve, type Supply } from "../../module/engine/resolve.ts";
import type { Rules } from "../../module/engine/rules.ts";
import { type Json, sceneOf, type Snapshot } from "../../module/engine/state.ts";
import type { Text } from "../../module/engine/text.ts";
import { CaseError } from "./vocabulary.ts";

/** An intent with everything that it needs to run to its end. */
export interface Move {
  readonly intent: Intent;
  /** Whether the GM sends it. */
  readonly gm: boolean;
  /** The sum of each roll, in order. */
  readonly dice: readonly number[];
  readonly answers: readonly Answer[];
}

export type Played =
  | { readonly status: "refused"; readonly refusal: Text }
  | { readonly status: "done"; readonly result: Json; readonly changes: readonly Change[] };

/** Where a case's intents are played: in memory, or on a world's documents. */
export interface Stage {
  layOut(snapshot: Snapshot, game: string, rules: Rules): Promise<void>;
  play(move: Move): Promise<Played>;
  read(): Promise<Snapshot>;
}

/** Plays an intent with exactly these sums, to which `answer` may add. The snapshot is left as it was. */
export function rehearse(
  rules: Rules,
  snapshot: Snapshot,
  { intent, gm, dice }: Omit<Move, "answers">,
  answer: Supply["answer"],
): Played {
  let used = 0;
  const supply: Supply = {
    answer,
    dice(request) {
      const sum = dice[used++];
      const roll = `roll ${used} (${formula(request.dice)})`;
      if (sum === undefined) throw new CaseError(`dice missing: there is no sum for ${roll}`);
      if (!canShow(request.dice, sum)) throw new CaseError(`impossible dice: ${roll} cannot show ${sum}`);
      return { sum };
    },
  };
  const outcome = resolve(rules, sceneOf(snapshot), intent, supply, gm);
  if (outcome.status === "refused") return outcome;
  if (outcome.status !== "done") {
    const prompt = outcome.status === "needsAnswer" ? outcome.question.prompt.key : "";
    throw new CaseError(`there is no fitting answer to the question ${prompt}`);
  }
  if (used < dice.length) throw new CaseError(`dice left over: ${dice.slice(used).join(", ")}`);
  return outcome;
}

export function memoryStage(): Stage {
  let laid: { snapshot: Snapshot; rules: Rules };
  return {
    async layOut(snapshot, _game, rules) {
      laid = { snapshot: structuredClone(snapshot), rules };
    },
    async play(move) {
      const played = rehearse(laid.rules, laid.snapshot, move, keptSupply([], move.answers).answer);
      if (played.status === "done") applyChanges(sceneOf(laid.snapshot), played.changes);
      return played;
    },
    read: async () => structuredClone(laid.snapshot),
  };
}

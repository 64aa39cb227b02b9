import type { Question } from "../../module/engine/events.ts";
import { type Intent, intend } from "../../module/engine/intent.ts";
import { type Answer, take } from "../../module/engine/resolve.ts";
import { type Scene, sceneOf } from "../../module/engine/state.ts";
import type { Cast } from "./cast.ts";
import { differences, fieldsOf, flagOf, shown, sumsOf } from "./compare.ts";
import { oddsFaults } from "./odds.ts";
import { rehearse, type Stage } from "./stage.ts";
import { CaseError, type Step } from "./vocabulary.ts";

const COMMON_FIELDS = ["do", "actor", "dice", "refused", "result", "odds"];
const ENGINE_STEPS = ["endTurn", "endRound"];

/** A step with what the case says about it. */
export interface Scripted extends Step {
  readonly number: number;
  readonly dice: readonly number[];
  readonly refused: boolean;
  readonly result: unknown;
  readonly odds: unknown;
}

export function scripted(cast: Cast, written: unknown, number: number): Scripted {
  const { steps } = cast.vocabulary;
  const name = fieldsOf(written, "a step").do;
  if (typeof name !== "string" || !(Object.hasOwn(steps, name) || ENGINE_STEPS.includes(name))) {
    throw new CaseError(name === undefined ? 'it has no "do"' : `unknown action ${shown(name)}`);
  }
  const all = fieldsOf(written, name, [...COMMON_FIELDS, ...(steps[name] ?? [])]);
  const { do: _name, actor, target, dice, refused = false, result, odds, ...fields } = all;
  return {
    do: name,
    actor: actor === undefined || actor === null ? null : cast.idOf(actor),
    targets: target === undefined ? [] : [cast.idOf(target)],
    fields,
    number,
    dice: sumsOf(dice),
    refused: flagOf(refused, "refused"),
    result,
    odds,
  };
}

export const intentOf = ({ vocabulary }: Cast, step: Step, scene: Scene): Intent =>
  ENGINE_STEPS.includes(step.do) ? intend(step.do, step.actor) : vocabulary.intent(step, scene);

/** Plays a step, and takes out of `later` the reactions that answered its questions. Gives its faults. */
export async function playStep(cast: Cast, stage: Stage, step: Scripted, later: Scripted[]): Promise<string[]> {
  const { vocabulary } = cast;
  const before = await stage.read();
  if (step.odds !== undefined) {
    if (later.length) throw new CaseError("only the last step may have odds");
    if (step.dice.length || step.refused || step.result !== undefined) {
      throw new CaseError('a step with odds takes no "dice", "refused" or "result"');
    }
    const scene = sceneOf(before);
    return oddsFaults(cast, scene, intentOf(cast, step, scene), step.odds);
  }
  const dice = [...step.dice];
  const answers: Answer[] = [];
  const answered = [step];

  function reactionTo({ who, options }: Question) {
    const end = later.findIndex((next) => !vocabulary.reactions?.includes(next.do));
    const reactions = end < 0 ? later : later.slice(0, end);
    return take(
      later,
      (next) => reactions.includes(next) && next.actor === who && options.some(({ value }) => value === next.do),
    );
  }

  function answer(question: Question) {
    const reaction = reactionTo(question);
    if (reaction) {
      answered.push(reaction);
      dice.push(...reaction.dice);
    }
    const value = reaction?.do ?? vocabulary.answer?.(question, step) ?? question.options[0].value;
    answers.push({ who: question.who, prompt: question.prompt.key, value });
    return value;
  }

  // A stage takes its answers as data, so a rehearsal finds out which questions come up.
  const move = { intent: intentOf(cast, step, sceneOf(before)), gm: true, dice, answers };
  try {
    rehearse(vocabulary.rules, before, move, answer);
  } catch (error) {
    if (!step.refused || !(error instanceof CaseError)) throw error;
    return ["expected a refusal, but the rules allowed it"];
  }
  const played = await stage.play(move);

  if (played.status === "refused") {
    if (!step.refused) return [`expected it to be allowed, but the rules refused it (${played.refusal.key})`];
    if (dice.length) return [`dice left over: ${dice.join(", ")}`];
    return [
      ...(step.result === undefined ? [] : differences("result", step.result, undefined)),
      ...differences("the scene after a refusal", before, await stage.read()),
    ];
  }
  return answered.flatMap(({ do: name, refused, result }) => {
    if (refused) return [`expected a refusal${name === step.do ? "" : ` of ${name}`}, but the rules allowed it`];
    return result === undefined ? [] : differences("result", result, cast.named(played.result));
  });
}

import { type Intent, intend, numberArg, optionsOf, type Params, textArg } from "../../../../engine/intent.ts";
import { always } from "../../../../engine/rules.ts";
import { say, secret } from "../../../../engine/text.ts";
import { secrecy } from "../favor.ts";
import { about, actorOf, attributeLabel, unlessInPlay, wholeNumber } from "../resident.ts";
import { APPROACH_PARAMS, approachOf, boostRefusal, payBoost, rollScore, scoreOf } from "../roll.ts";
import { type Attribute, ATTRIBUTES, type ManorAction, type ManorPlay, type ManorScene, MOST } from "../types.ts";
import { USUAL_TARGET } from "../types.ts";
import { objectiveOf, objectiveParam, titleOfObjective, unlessOpen } from "./objectives.ts";

function taskParams(scene: ManorScene, intent: Intent): Params {
  const objective = objectiveOf(scene, intent);
  return {
    objective: objectiveParam(scene),
    attribute: {
      kind: "choice",
      label: "PRIMROSE.param.attribute",
      options: optionsOf(ATTRIBUTES, "PRIMROSE.attribute"),
      initial: objective?.attribute ?? "skill",
      ask: "always",
    },
    ...(!objective && { against: wholeNumber("against", 0, MOST.target, USUAL_TARGET, "always") }),
    ...APPROACH_PARAMS,
  };
}

const againstOf = (scene: ManorScene, intent: Intent) =>
  objectiveOf(scene, intent)?.against ?? numberArg(intent, "against");

/** P4: gives the verdict, and offers the GM what may follow from it. */
function judge(play: ManorPlay, intent: Intent, total: number): "pass" | "fail" {
  const { scene } = play;
  const actor = actorOf(scene, intent);
  const against = againstOf(scene, intent);
  const verdict = total > against ? "pass" : "fail";
  if (!against) return verdict;
  const style = verdict === "pass" ? "win" : "loss";
  play.tell({ type: "note", text: about(`note.${verdict}`, actor), style, ...secrecy(scene, actor) });
  if (actor.role === "master") return verdict;

  const offer = (action: string, args = {}) =>
    play.tell({ type: "offer", intent: intend(action, null, [actor.id], args) });
  if (verdict === "fail") ["penalise", "giveStress"].forEach((action) => offer(action));
  else if (objectiveOf(scene, intent)) offer("reward", { objective: textArg(intent, "objective") });
  else offer("award");
  return verdict;
}

function offerRecalculation(
  play: ManorPlay,
  { actor, args: { attribute: _proposed, ...kept } }: Intent,
  die: number,
): void {
  play.tell({ type: "offer", intent: intend("recalculate", actor, [], { ...kept, die }), overrules: true });
}

/** P4, P5 */
const task: ManorAction = {
  label: "PRIMROSE.action.task",
  by: "owner",
  solo: true,
  takesTurn: always,
  title(scene, intent) {
    const objective = objectiveOf(scene, intent);
    return objective
      ? say("PRIMROSE.title.objective", { objective: titleOfObjective(objective) })
      : say("PRIMROSE.action.task");
  },
  params: taskParams,
  refusal(scene, intent) {
    const actor = actorOf(scene, intent);
    return unlessInPlay(actor) ?? unlessOpen(scene, intent) ?? boostRefusal(approachOf(actor, intent));
  },
  wins: (result) => result === "pass",
  run(play, intent) {
    const approach = approachOf(actorOf(play.scene, intent), intent);
    payBoost(play, approach);
    const score = scoreOf(play.scene, approach, "task");
    const { die, total } = rollScore(play, approach.actor, score, "task", againstOf(play.scene, intent));
    const verdict = judge(play, intent, total);
    offerRecalculation(play, intent, die);
    return verdict;
  },
};

/** P4: a task with no number to beat, for the GM to judge. */
const roll: ManorAction = {
  ...task,
  label: "PRIMROSE.action.roll",
  title: (_scene, intent) => attributeLabel(textArg<Attribute>(intent, "attribute")),
  params(scene, intent) {
    const { objective: _objective, against: _against, ...params } = taskParams(scene, intent);
    return params;
  },
  wins: undefined,
  run: (play, intent) => void task.run(play, { ...intent, args: { ...intent.args, against: 0 } }),
};

/** P4: the same die and the boost already paid for, with another attribute. */
const recalculate: ManorAction = {
  label: "PRIMROSE.action.recalculate",
  by: "gmForActor",
  params: (scene, intent) => ({ ...taskParams(scene, intent), die: wholeNumber("die", 1, 6, 1) }),
  refusal: (scene, intent) => unlessInPlay(actorOf(scene, intent)),
  run(play, intent) {
    const actor = actorOf(play.scene, intent);
    const die = numberArg(intent, "die");
    const total = scoreOf(play.scene, approachOf(actor, intent), "task").total(die);
    const attribute = attributeLabel(textArg<Attribute>(intent, "attribute"));
    const text = about("note.recalculated", actor, { attribute, die, total: secret(total, actor) });
    play.tell({ type: "note", text, ...secrecy(play.scene, actor) });
    const verdict = judge(play, intent, total);
    offerRecalculation(play, intent, die);
    return verdict;
  },
};

export const taskActions = { task, roll, recalculate };

import { flagArg, type Intent, numberArg, optionsOf, textArg } from "../../../../engine/intent.ts";
import { always, oneTarget } from "../../../../engine/rules.ts";
import { nameOf, say } from "../../../../engine/text.ts";
import { askApproach, contestParams, contestRefusal, giveIn } from "../contest.ts";
import { rivalRefusal, rollContest, sufferLoss } from "../contest.ts";
import { changeFavor, payRolled, rollD6, unlessAffords } from "../favor.ts";
import { hasSeduced, unlessMasterCalm } from "../household.ts";
import { about, actorOf, attributeLabel, targetOf, unlessAnother, wholeNumber } from "../resident.ts";
import { approachOf } from "../roll.ts";
import { changeStress } from "../stress.ts";
import { type Attribute, type ManorAction, type ManorPlay, MOST, type Resident, SEDUCTION_TOPICS } from "../types.ts";

const SEDUCTIVE: readonly Attribute[] = ["affection", "cunning"];
const LARGEST_DEED = 6;

const isUnusual = (intent: Intent) => !SEDUCTIVE.includes(textArg<Attribute>(intent, "attribute"));

function gmAllows(play: ManorPlay, intent: Intent, seducer: Resident): boolean {
  const prompt = about("ask.allow", seducer, { attribute: attributeLabel(textArg<Attribute>(intent, "attribute")) });
  const options = [
    { value: "allow", label: "PRIMROSE.answer.allow" },
    { value: "forbid", label: "PRIMROSE.answer.forbid" },
  ] as const;
  return play.ask({ who: null, prompt, options }) === "allow";
}

/** P13. Gives the winner, or null after a stalemate. */
function attempt(play: ManorPlay, intent: Intent, seducer: Resident, target: Resident): Resident | null {
  const resistance = askApproach(play, intent, target, "seduce");
  if (resistance) {
    const decided = rollContest(play, intent, [approachOf(seducer, intent), resistance], "seduce");
    if (!decided) return null;
    if (decided.winner.actor === target) {
      play.note(about("note.resists", target), "loss");
      for (const loser of decided.losers) sufferLoss(play, loser, decided.winner);
      return target;
    }
  } else {
    giveIn(play, target);
    play.set(seducer, "stalemate", null);
  }
  if (!target.seducedBy.includes(seducer.id)) play.set(target, "seducedBy", [...target.seducedBy, seducer.id]);
  play.note(about("note.seduced", target, { seducer: nameOf(seducer) }), "win");
  return seducer;
}

/** P14, in d6. */
function priceOf(seducer: Resident, target: Resident, lost: boolean): number {
  if (seducer.role === "butler") return target.role === "master" ? 4 : 2;
  return seducer.role === "maid" && target.role === "master" && lost ? 2 : 0;
}

const seduce: ManorAction = {
  label: "PRIMROSE.action.seduce",
  by: "owner",
  targets: oneTarget,
  takesTurn: always,
  topics: () => SEDUCTION_TOPICS,
  params: (scene, intent) => ({
    ...contestParams(scene, intent, "seduce", SEDUCTIVE),
    askLeave: { kind: "flag", label: "PRIMROSE.param.askLeave", ask: "shift" },
  }),
  refusal: (scene, intent) =>
    contestRefusal(scene, intent) ??
    (isUnusual(intent) && !flagArg(intent, "askLeave") ? say("PRIMROSE.refuse.unseductive") : null),
  targetRefusal: (_scene, intent, target) => rivalRefusal(intent, target),
  wins: (result, intent) => result === intent.actor,
  run(play, intent) {
    const [seducer, target] = [actorOf(play.scene, intent), targetOf(play.scene, intent)];
    if (isUnusual(intent) && !gmAllows(play, intent, seducer)) return play.note(say("PRIMROSE.note.forbidden"));
    const winner = attempt(play, intent, seducer, target);
    payRolled(play, seducer, priceOf(seducer, target, winner === target), "seduction");
    return winner?.id ?? null;
  },
};

/** What the actions of a seducer on one of their Seduced share. */
const onSeduced = {
  targets: oneTarget,
  topics: () => SEDUCTION_TOPICS,
  targetRefusal: (scene, intent, target) =>
    unlessAnother(intent, target) ??
    (hasSeduced(scene, intent.actor, target)
      ? null
      : about("refuse.notSeduced", target, { seducer: nameOf(actorOf(scene, intent)) })),
} satisfies Partial<ManorAction>;

/** P15. The Master has no Favor to pay from or to be paid, so his half of the payment is left out. */
const order: ManorAction = {
  ...onSeduced,
  label: "PRIMROSE.action.order",
  by: "owner",
  topics: () => [...SEDUCTION_TOPICS, "mindControl", "servitude"],
  params: () => ({
    text: { kind: "text", label: "PRIMROSE.param.order", ask: "always" },
    d6: wholeNumber("payment", 1, LARGEST_DEED, 1, "always"),
  }),
  refusal(scene, intent) {
    const seducer = actorOf(scene, intent);
    return seducer.role === "master" ? unlessMasterCalm(scene) : unlessAffords(seducer);
  },
  run(play, intent) {
    const [seducer, target] = [actorOf(play.scene, intent), targetOf(play.scene, intent)];
    const [text, count] = [textArg(intent, "text").trim(), numberArg(intent, "d6")];
    if (text) play.note(say("PRIMROSE.note.order", { text }));
    const options = [
      { value: "obey", label: "PRIMROSE.answer.obey" },
      { value: "decline", label: "PRIMROSE.answer.decline" },
    ] as const;
    const answer = play.ask({ who: target.id, prompt: about("ask.obey", target, { count }), options });
    play.note(about(`note.${answer}`, target), answer === "obey" ? "win" : "neutral");
    const payment = rollD6(play, seducer, answer === "obey" ? count : 0, "PRIMROSE.reason.order");
    if (seducer.role !== "master") changeFavor(play, seducer, -payment, "order");
    if (target.role !== "master") changeFavor(play, target, payment, "obeyed");
    if (seducer.role === "butler") payRolled(play, seducer, 1, "order");
    return answer;
  },
};

/** P15 */
const aftermath: ManorAction = {
  ...onSeduced,
  label: "PRIMROSE.action.aftermath",
  by: "gmForActor",
  params: () => ({
    way: {
      kind: "choice",
      label: "PRIMROSE.param.way",
      options: optionsOf(["remove", "add"], "PRIMROSE.way"),
      ask: "always",
    },
    d6: wholeNumber("d6", 1, MOST.dice, 1, "always"),
  }),
  run(play, intent) {
    const amount = rollD6(play, actorOf(play.scene, intent), numberArg(intent, "d6"), "PRIMROSE.stress");
    changeStress(play, targetOf(play.scene, intent), textArg(intent, "way") === "add" ? amount : -amount);
  },
};

const release: ManorAction = {
  ...onSeduced,
  label: "PRIMROSE.action.release",
  by: "owner",
  run(play, intent) {
    const target = targetOf(play.scene, intent);
    const others = target.seducedBy.filter((id) => id !== intent.actor);
    play.set(target, "seducedBy", others);
    play.note(about("note.released", target, { seducer: nameOf(actorOf(play.scene, intent)) }), "neutral");
  },
};

export const seductionActions = { seduce, order, aftermath, release };

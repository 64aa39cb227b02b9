import { type Intent, intend, optionsOf, type Param, textArg } from "../../../engine/intent.ts";
import type { Play } from "../../../engine/play.ts";
import { type Action, oneTarget } from "../../../engine/rules.ts";
import { actorIn, type Id } from "../../../engine/state.ts";
import { nameOf, say, secret, type Text } from "../../../engine/text.ts";
import { choicesOf, gloryOf, isPlayer, setGlory, setOut, unableToContend } from "./character.ts";
import { type Additional, type Character, type Defeat, PACES, type Saga, type SagaScene } from "./state.ts";
import { rollOff, type Sides, throwUntilLost } from "./throws.ts";

export const MAX_DEFEATS = 8;

/** A defeat lapses when its winner is deleted. */
export const openDefeats = (scene: SagaScene, actor: Character): Defeat[] =>
  actor.defeats.filter((defeat) => scene.find(defeat.winner));

/** The loser's two answers to a defeat. */
export const answerTo = (action: "accept" | "restart", loser: Character, { winner, attribute }: Defeat): Intent =>
  intend(action, loser.id, [winner], { lostOn: attribute });

const sidesOf = (scene: SagaScene, { actor, targets }: Intent): Sides => [
  actorIn(scene, actor),
  actorIn(scene, targets[0]),
];

const attributeParam = (label: string, attributes: readonly Additional[]): Param => ({
  kind: "choice",
  label,
  options: optionsOf(attributes, "SAGA.attribute"),
});

const chosenFrom = (attributes: readonly Additional[]): Param => ({
  ...attributeParam("SAGA.param.attribute", attributes),
  ask: "always",
});

const paceParam = (scene: SagaScene, ask: "always" | "shift"): Param => ({
  kind: "choice",
  label: "SAGA.param.pace",
  options: optionsOf(PACES, "SAGA.pace"),
  initial: scene.options.pace,
  ask,
});

/** S5 to S7. Gives the winner. */
function contend(play: Play<Saga>, intent: Intent, sides: Sides, attribute: Additional): Id {
  const chosen = say(`SAGA.attribute.${attribute}`);
  play.note(say("SAGA.note.chooses", { name: nameOf(sides[0]), attribute: chosen }), "heading");
  const { winner, loser, left } = throwUntilLost(play, sides, attribute, textArg(intent, "pace") === "stepwise");
  const defeat = { winner: winner.id, attribute };
  play.set(loser, "defeats", [...openDefeats(play.scene, loser), defeat]);
  const verdict = say("SAGA.note.wins", { name: nameOf(winner), left: secret(left, winner), attribute: chosen });
  play.note(verdict, winner.id === intent.actor ? "win" : "loss");
  play.tell({ type: "offer", intent: answerTo("accept", loser, defeat) });
  if (gloryOf(loser) > 0) play.tell({ type: "offer", intent: answerTo("restart", loser, defeat) });
  return winner.id;
}

function unready(scene: SagaScene, actor: Character): Text | null {
  const swamped = openDefeats(scene, actor).length >= MAX_DEFEATS;
  return unableToContend(actor) ?? (swamped ? say("SAGA.refuse.unanswered", { name: nameOf(actor) }) : null);
}

const opening = {
  targets: oneTarget,
  refusal: (scene, intent) =>
    scene.table.winners.length ? say("SAGA.refuse.ended") : unready(scene, actorIn(scene, intent.actor)),
  targetRefusal: (scene, intent, target) =>
    target.id === intent.actor ? say("SAGA.refuse.self") : unready(scene, target),
} satisfies Partial<Action<Saga>>;

/** A conflict whose attribute the actor has already chosen. `rolledOff` is the GM's word that they won that right. */
const chosenConflict = (rolledOff: boolean): Action<Saga> => ({
  ...opening,
  label: "SAGA.action.conflict",
  by: rolledOff ? "gmForActor" : "owner",
  params: (scene, intent) => ({
    attribute: chosenFrom(choicesOf(actorIn(scene, intent.actor))),
    pace: paceParam(scene, "shift"),
  }),
  targetRefusal(scene, intent, target) {
    const refusal = opening.targetRefusal(scene, intent, target);
    if (refusal || !isPlayer(target)) return refusal;
    if (!isPlayer(actorIn(scene, intent.actor))) return say("SAGA.refuse.playerChooses");
    return rolledOff ? null : say("SAGA.refuse.rollOff");
  },
  run: (play, intent) => contend(play, intent, sidesOf(play.scene, intent), textArg(intent, "attribute")),
  wins: (winner, intent) => winner === intent.actor,
});

/** S4 */
function whoChooses(play: Play<Saga>, [challenger, target]: Sides): Sides {
  if (!isPlayer(target)) return [challenger, target];
  return isPlayer(challenger) ? rollOff(play, challenger, target) : [target, challenger];
}

const challenge: Action<Saga> = {
  ...opening,
  label: "SAGA.action.challenge",
  by: "owner",
  params: (scene) => ({ pace: paceParam(scene, "always") }),
  run(play, intent) {
    const sides = whoChooses(play, sidesOf(play.scene, intent));
    const [chooser] = sides;
    const option = (value: Additional) => ({
      value,
      label: say("SAGA.ask.rated", {
        attribute: say(`SAGA.attribute.${value}`),
        rating: secret(chooser.attributes[value], chooser),
      }),
    });
    const [first, ...others] = choicesOf(chooser);
    const attribute = play.ask({
      who: chooser.id,
      prompt: say("SAGA.ask.attribute", { name: nameOf(chooser) }),
      options: [option(first), ...others.map(option)],
    });
    return contend(play, intent, sides, attribute);
  },
};

/** The defeats that an answer could mean, latest first. */
function defeatsMeant(scene: SagaScene, { actor, targets: [winner], args: { lostOn } }: Intent): Defeat[] {
  return openDefeats(scene, actorIn(scene, actor))
    .filter((defeat) => (!winner || defeat.winner === winner) && (!lostOn || defeat.attribute === lostOn))
    .reverse();
}

/** Any attribute fits, so that the button on an old card is refused as already answered. */
function lostOnParam(scene: SagaScene, intent: Intent): Param {
  const latest = defeatsMeant(scene, intent).map((defeat) => defeat.attribute);
  return attributeParam("SAGA.param.lostOn", [...new Set([...latest, ...choicesOf(actorIn(scene, intent.actor))])]);
}

function strikeDefeat(play: Play<Saga>, intent: Intent): Sides {
  const sides = sidesOf(play.scene, intent);
  const [answered] = defeatsMeant(play.scene, intent);
  const others = openDefeats(play.scene, sides[0]).filter((defeat) => defeat !== answered);
  play.set(sides[0], "defeats", others);
  return sides;
}

const unlessDefeated = (scene: SagaScene, intent: Intent): Text | null =>
  defeatsMeant(scene, intent).length ? null : say("SAGA.refuse.noDefeat");

const answering = {
  by: "owner",
  targets: (scene, intent) => (defeatsMeant(scene, intent).length ? [1, 1] : [0, 1]),
  defaultTargets: (scene, intent) =>
    defeatsMeant(scene, intent)
      .slice(0, 1)
      .map((defeat) => defeat.winner),
  targetRefusal: (scene, intent, target) => unlessDefeated(scene, { ...intent, targets: [target.id] }),
} satisfies Partial<Action<Saga>>;

/** S7 */
const accept: Action<Saga> = {
  ...answering,
  label: "SAGA.action.accept",
  params: (scene, intent) => ({ lostOn: lostOnParam(scene, intent) }),
  refusal: unlessDefeated,
  run(play, intent) {
    const [loser, winner] = strikeDefeat(play, intent);
    play.note(say("SAGA.note.accepts", { name: nameOf(loser), winner: nameOf(winner) }), "neutral");
    setGlory(play, winner, gloryOf(winner) + 1);
    if (play.scene.options.outWithoutGlory && !gloryOf(loser) && !loser.out) setOut(play, loser, true);
  },
};

/** S8 */
const restart: Action<Saga> = {
  ...answering,
  label: "SAGA.action.restart",
  params(scene, intent) {
    const lostOn = defeatsMeant(scene, intent)[0]?.attribute;
    return {
      lostOn: lostOnParam(scene, intent),
      attribute: chosenFrom(choicesOf(actorIn(scene, intent.actor)).filter((attribute) => attribute !== lostOn)),
      pace: paceParam(scene, "always"),
    };
  },
  refusal(scene, intent) {
    const loser = actorIn(scene, intent.actor);
    const penniless = gloryOf(loser) ? null : say("SAGA.refuse.noGlory");
    return unlessDefeated(scene, intent) ?? unableToContend(loser) ?? penniless;
  },
  targetRefusal: (scene, intent, target) => answering.targetRefusal(scene, intent, target) ?? unready(scene, target),
  run(play, intent) {
    const sides = strikeDefeat(play, intent);
    setGlory(play, sides[0], gloryOf(sides[0]) - 1);
    return contend(play, intent, sides, textArg(intent, "attribute"));
  },
  wins: (winner, intent) => winner === intent.actor,
};

export const conflictActions = {
  challenge,
  conflict: chosenConflict(false),
  settledConflict: chosenConflict(true),
  accept,
  restart,
};

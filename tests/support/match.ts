import { applyChanges } from "../../module/engine/changes.ts";
import { intend } from "../../module/engine/intent.ts";
import { sceneOf } from "../../module/engine/state.ts";
import { rehearse } from "../../tools/replay/stage.ts";

/**
 * Plays a game's rules in memory, outside any encounter. The cast is written as in a case file, each under their id,
 * and a member's `state` is laid over what the game's vocabulary makes of the rest.
 */
export function matchOf(vocabulary, cast, { options = {}, lines = [] } = {}) {
  const { rules } = vocabulary;
  const actors = Object.entries(cast).map(([id, { state, ...fields }]) => ({
    ...vocabulary.actor(id, id, fields),
    ...state,
  }));
  const snapshot = { table: { ...rules.table }, options: { ...vocabulary.options, ...options }, lines, actors };
  const scene = sceneOf(snapshot);
  const asked = [];

  /** Gives the outcome. A question takes the next of `answers`, or else its first option. */
  function attempt(action, actor, targets = [], { dice = [], answers = [], gm = true, ...args } = {}) {
    const left = [...answers];
    const intent = intend(action, actor, [targets].flat(), args);
    const outcome = rehearse(rules, snapshot, { intent, gm, dice }, (question) => {
      asked.push(question);
      return left.shift() ?? question.options[0].value;
    });
    if (outcome.status === "done") applyChanges(scene, outcome.changes);
    return outcome;
  }

  return {
    snapshot,
    scene,
    asked,
    attempt,
    read: (id) => ({ ...scene.find(id), ...vocabulary.read(scene.find(id), scene) }),
    /** Throws if the rules refuse. */
    act(...move) {
      const outcome = attempt(...move);
      if (outcome.status === "refused") throw new Error(`Refused: ${outcome.refusal.key}`);
      return outcome;
    },
    /** The key of the reason, or undefined if the rules allow it. */
    refusal: (...move) => attempt(...move).refusal?.key,
  };
}

export const rollsIn = ({ events }) => events.filter(({ type }) => type === "roll").map(({ request }) => request);

export const offersIn = ({ events }) => events.filter(({ type }) => type === "offer").map(({ intent }) => intent);

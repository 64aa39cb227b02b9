import { applyChanges } from "../../../module/engine/changes.ts";
import { intend } from "../../../module/engine/intent.ts";
import { resolve } from "../../../module/engine/resolve.ts";
import { sceneOf } from "../../../module/engine/state.ts";
import vocabulary from "../../../tools/replay/temptation.ts";

export const { rules } = vocabulary;

/** A Curious NPC, whose effective Willpower is their current Willpower: 5 unless told otherwise. */
export const npc = (fields = {}) => ({ type: "npc", corruption: 15, ...fields });

/** The cast is written as in a case file. `stored` holds any other fields. */
export const snapshotOf = (cast, table = {}, lines = []) => ({
  table: { ...rules.table, roster: Object.keys(cast), round: 1, ...table },
  options: vocabulary.options,
  lines,
  actors: Object.entries(cast).map(([id, { stored, ...fields }]) => ({
    ...vocabulary.actor(id, id, fields),
    ...stored,
  })),
});

export function stage(cast, { table = {}, lines = [], distance = () => null } = {}) {
  const scene = { ...sceneOf(snapshotOf(cast, table, lines)), distance };
  return {
    scene,
    read: (id) => vocabulary.read(scene.find(id), scene),
    /** Gives the outcome, with `refused` as the last part of the refusal's key. */
    act(actor, action, target, { dice = [], answer, ...args } = {}) {
      const left = [...dice];
      const supply = {
        dice: () => (left.length ? { sum: left.shift() } : undefined),
        answer: ({ options }) => answer ?? options[0].value,
      };
      const outcome = resolve(rules, scene, intend(action, actor, [target ?? []].flat(), args), supply);
      if (outcome.status === "refused") return { refused: outcome.refusal.key.split(".").at(-1) };
      if (outcome.status !== "done" || left.length) throw new Error(`${action} did not use the dice ${dice}`);
      applyChanges(scene, outcome.changes);
      return outcome;
    },
  };
}

export const notes = ({ events }) => events.filter(({ type }) => type === "note").map(({ text }) => text);
export const offers = ({ events }) => events.filter(({ type }) => type === "offer").map(({ intent }) => intent.action);

export const kinkAction = (fields = {}) => ({
  id: "massage",
  name: "Massage",
  type: "temptationAction",
  topics: [],
  discreetName: "",
  kink: 1,
  tier: "middle",
  base: 2,
  score: "foreplay",
  zones: [],
  lust: 2,
  ...fields,
});

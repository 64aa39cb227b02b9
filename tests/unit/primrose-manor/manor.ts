import { applyChanges } from "../../../module/engine/changes.ts";
import { intend } from "../../../module/engine/intent.ts";
import { sceneOf } from "../../../module/engine/state.ts";
import { rules } from "../../../module/games/primrose-manor/rules/index.ts";
import vocabulary from "../../../tools/replay/primrose-manor.ts";
import { rehearse } from "../../../tools/replay/stage.ts";

export const MASTER = { role: "master" };
export const BUTLER = { role: "butler" };

export const power = (fields) => ({
  id: "power00000000000",
  name: "Power",
  type: "primrosePower",
  topics: [],
  discreetName: "",
  kind: "power",
  active: true,
  attribute: "any",
  rolls: "any",
  dieBonus: 0,
  attributeBonus: 0,
  ...fields,
});

/** A cast in the words of the case files, with ids that are their names. `state` holds any stored field. */
export const snapshotOf = (cast, extra = {}) => ({
  table: { ...rules.table, ...vocabulary.table(cast) },
  options: vocabulary.options,
  actors: Object.entries(cast).map(([name, fields]) => ({ ...vocabulary.actor(name, name, fields), ...fields.state })),
  ...extra,
});

/** A household to play in. Each step uses exactly its dice and answers, or throws. */
export function manor(cast, extra = {}) {
  const snapshot = snapshotOf(cast, extra);
  const scene = sceneOf(snapshot);
  function act(actor, action, { on = [], dice = [], answers = [], gm = true, ...args } = {}) {
    const left = [...answers];
    const move = { intent: intend(action, actor, [on].flat(), args), gm, dice };
    const played = rehearse(rules, snapshot, move, ({ options }) => left.shift() ?? options[0].value);
    if (played.status === "refused") return { refused: played.refusal.key.split(".").at(-1) };
    if (left.length) throw new Error(`Nobody was asked for ${left}`);
    applyChanges(scene, played.changes);
    const of = (type) => played.events.filter((event) => event.type === type);
    return { result: played.result, rolls: of("roll"), notes: of("note"), offers: of("offer").map((o) => o.intent) };
  }
  return {
    scene,
    act,
    gm: (action, fields) => act(null, action, fields),
    /** What a task with Skill comes to on this die. */
    total: (actor, die, args) => act(actor, "task", { attribute: "skill", dice: [die], ...args }).rolls.at(-1).total,
    ...Object.fromEntries(snapshot.actors.map((actor) => [actor.id, actor])),
  };
}

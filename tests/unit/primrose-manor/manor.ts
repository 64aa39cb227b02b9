import vocabulary from "../../../tools/replay/primrose-manor.ts";
import { matchOf, offersIn } from "../../support/match.ts";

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

/** A household to play in, with each member under their name. `extra` is laid over its snapshot. */
export function manor(cast, { rollTables, ...extra } = {}) {
  const { snapshot, scene, attempt } = matchOf(vocabulary, cast, extra);
  Object.assign(snapshot, rollTables && { rollTables });
  Object.assign(snapshot.table, vocabulary.table(cast));
  function act(actor, action, { on, ...fields } = {}) {
    const played = attempt(action, actor, on, fields);
    if (played.status === "refused") return { refused: played.refusal.key.split(".").at(-1) };
    const of = (type) => played.events.filter((event) => event.type === type);
    return { result: played.result, rolls: of("roll"), notes: of("note"), offers: offersIn(played) };
  }
  return {
    snapshot,
    scene,
    act,
    gm: (action, fields) => act(null, action, fields),
    /** What a task with Skill comes to on this die. */
    total: (actor, die, args) => act(actor, "task", { attribute: "skill", dice: [die], ...args }).rolls.at(-1).total,
    ...Object.fromEntries(snapshot.actors.map((actor) => [actor.id, actor])),
  };
}

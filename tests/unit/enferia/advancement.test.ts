import { expect, test } from "vitest";
import enferia from "../../../tools/replay/enferia.ts";
import { matchOf, offersIn } from "../../support/match.ts";

const party = (foe = {}, options = {}) =>
  matchOf(enferia, { ana: { body: 4 }, bo: { magic: 1 }, cy: { cunning: 1 }, foe: { body: 1, ...foe } }, { options });
const xpOf = (game) => ["ana", "bo", "cy"].map((id) => game.read(id).xp);

test.each([
  [{ body: 3 }, "BUILD.under"],
  [{ body: 5 }, "BUILD.over"],
  [{ body: 4, garments: 0 }, "ENFERIA.refuse.noOutfit"],
  [{ body: 4, garments: 0, type: "nonStrippable" }, undefined],
  [{ body: 4 }, undefined],
])("E1 finishing %j gives %s", (fields, refusal) => {
  expect(matchOf(enferia, { ana: { ...fields, state: { building: true } } }).refusal("finish", "ana")).toBe(refusal);
});

test("E12 the price follows the permanent rating, and the added Energy waits for a rest", () => {
  const game = party({ body: 2, xp: 15, state: { lowered: { body: 1, magic: 0, cunning: 0 } } });
  game.act("raise", "foe", [], { stat: "body" });
  expect(game.read("foe")).toMatchObject({ xp: 0, stats: { body: 3 }, body: 2, energy: 10, maxEnergy: 15 });
  expect(game.refusal("raise", "foe", [], { stat: "magic" })).toBe("ENFERIA.refuse.xp");
});

test("E11 a Non-Combatant earns no XP", () => {
  expect(party({ type: "nonCombatant" }).refusal("awardGoal", null, "foe")).toBe("ENFERIA.refuse.nonCombatant");
});

test.each([
  [2, 1],
  [3, 2],
  [5, 2],
  [6, 3],
])("E13 a Stat total of 4 stripping one of %i earns %i", (body, xp) => {
  const game = party({ body });
  game.act("awardStrip", null, "ana", { foe: "foe" });
  expect(game.read("ana").xp).toBe(xp);
});

test("E13 the GM may change an award for the world or for once", () => {
  const game = party({}, { xpGoal: 5 });
  game.act("awardGoal", null, "ana");
  game.act("awardHumiliation", null, "bo");
  game.act("awardStrip", null, "cy", { foe: "foe", extra: 1.5 });
  expect(xpOf(game)).toEqual([5, 1, 3.5]);
});

test("E13 a card's award goes to whoever took the last garment, once", () => {
  const game = party({ garments: 1 });
  const [{ action, args }] = offersIn(game.act("strip", "bo", "foe", { dice: [6] }));
  game.act(action, null, [], args);
  expect(game.refusal(action, null, "bo", args)).toBe("ENFERIA.refuse.awarded");
  expect(xpOf(game)).toEqual([0, 2, 0]);
});

test("E14 thirds add up to whole points", () => {
  const game = party();
  for (let award = 0; award < 30; award++) game.act("awardHumiliation", null, ["ana", "bo", "cy"]);
  expect(xpOf(game)).toEqual([10, 10, 10]);
});

test("E14 a relationship gives each of exactly two the whole award", () => {
  const game = party();
  expect(game.refusal("awardRelationship", null, "ana")).toBe("VD.refuse.tooFewTargets");
  game.act("awardRelationship", null, ["ana", "cy"]);
  expect(xpOf(game)).toEqual([1, 0, 1]);
});

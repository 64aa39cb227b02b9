import { expect, test } from "vitest";
import { nextMove } from "../../../module/games/maze-escape/rules/index.ts";
import { fight, HIT, item, melee, MISS, monster, move } from "./maze.ts";

const held = { kind: "status", status: "restrained" };
const binder = monster({
  items: [item("special", "bind", { roll: "contest", effects: [held] })],
  state: {
    strategy: [
      move({ action: "attack", conditions: [held] }),
      move({ action: "special", special: "bind", pick: "weakest" }),
    ],
  },
});
const planOf = ({ scene }, id) => nextMove(scene, scene.find(id));

test("M19 a strategy binds first, then attacks", () => {
  const match = melee({ ana: {}, bo: { rp: 3 }, golem: binder });
  expect(planOf(match, "golem")).toMatchObject({ action: "use", targets: ["bo"], args: { item: "bind" } });
  match.act("playMove", "golem", [], HIT);
  expect(planOf(match, "golem")).toMatchObject({ action: "attack", targets: ["bo"] });
});

test.each([
  [["restraint"], "attack"],
  [["restraint", "violence"], "sex"],
  [["restraint", "violence", "nonConsent"], "endTurn"],
])("M19 under the lines %j a monster falls back on %s", (lines, action) => {
  expect(planOf(melee({ ana: {}, golem: binder }, { lines }), "golem").action).toBe(action);
});

test("M19 a held monster escapes, and one immune to sex never falls back on it", () => {
  const match = melee({
    ana: {},
    a: monster({ statuses: { charmed: 1 } }),
    b: monster({ immune: ["sex"], sexuality: 90 }),
  });
  expect([planOf(match, "a").action, planOf(match, "b").action]).toEqual(["escape", "attack"]);
});

test("M19 one action plays every monster's turn, and stops at the party's", () => {
  const { act, refusal, read, table } = fight({
    ana: {},
    a: monster(),
    b: monster({ statuses: { stunned: 1 } }),
    c: monster(),
  });
  expect(refusal("playMonsters", null)).toBe("MAZE.refuse.noMonsterUp");
  act("endTurn", "ana");
  act("playMonsters", null, [], { dice: [50, 50, 70, 50] });
  expect([read("ana").rp, table.round, table.turn]).toEqual([2, 2, "ana"]);
});

test("M19 M21 playing the monsters stops when the party is out", () => {
  const { act, read } = fight({ ana: { rp: 1 }, a: monster(), b: monster() });
  act("endTurn", "ana");
  const { events } = act("playMonsters", null, [], HIT);
  expect([read("ana").out, events.filter(({ type }) => type === "offer").length]).toEqual(["knockedOut", 1]);
});

test("M20 a special attack needs its conditions, and may be a check with dice of damage", () => {
  const conditions = [{ kind: "wears", piece: "top", not: true }];
  const items = [item("special", "chill", { roll: "check", modifier: 10, conditions, effects: [{ faces: 3 }] })];
  const { act, refusal, read } = melee({ ana: {}, ogre: monster({ items }) });
  expect(refusal("use", "ogre", "ana", { item: "chill" })).toBe("MAZE.needsNot.wears");
  act("strip", "ogre", "ana");
  act("use", "ogre", "ana", { item: "chill", dice: [41, 3] });
  expect(read("ana").rp).toBe(2);
});

test("M20 forced sex bars every other action, unless there is no partner", () => {
  const items = [item("special", "call", { roll: "none", effects: [{ kind: "compel" }] })];
  const { act, refusal, marks } = melee({ ana: {}, ogre: monster({ items }) });
  act("use", "ogre", "ana", { item: "call" });
  expect(refusal("attack", "ana", "ogre")).toBe("MAZE.refuse.compelled");
  act("sex", "ana", "ogre", MISS);
  expect(marks("ana")).toEqual([]);

  const alone = melee({ ana: {}, ogre: monster({ items, immune: ["sex"] }) });
  alone.act("use", "ogre", "ana", { item: "call" });
  expect(alone.refusal("attack", "ana", "ogre", MISS)).toBeUndefined();
});

test.each([
  ["never", [], "removed"],
  ["roll", [5], "removed"],
  ["roll", [6], "destroyed"],
  ["always", [], "destroyed"],
])("M23 with the option %s and dice %j, a piece is %s", (destroyClothing, dice, wear) => {
  const { act, read } = melee({ ana: {}, ogre: monster() }, { options: { destroyClothing, destroyOn: 6 } });
  act("strip", "ogre", "ana", { piece: "bottom", dice });
  expect([read("ana").top, read("ana").bottom]).toEqual(["worn", wear]);
});

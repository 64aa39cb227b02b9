import { expect, test } from "vitest";
import { encounterTable } from "../../../module/games/primrose-manor/rules/household.ts";
import { BUTLER, manor, MASTER } from "./manor.ts";

const rowsOf = (cast) => encounterTable(manor(cast).scene).map(({ id }) => id);

test("P12: the Encounter Table has the Master in its spare rows, and grows past six names", () => {
  const cast = {
    ben: BUTLER,
    ada: {},
    lord: MASTER,
    old: { state: { retired: true } },
    out: { state: { away: true } },
  };
  expect(rowsOf(cast)).toEqual(["lord", "ada", "ben", "lord", "lord", "lord"]);
  expect(rowsOf({ lord: MASTER, a: {}, b: {}, c: {}, d: {}, e: {}, f: {} })).toEqual(["lord", ..."abcdef"]);
});

test("P12: only a plain Maid buys an event, which is drawn from the GM's table", () => {
  const rows = [
    { low: 1, high: 2, text: "A visitor" },
    { low: 3, high: 4, text: "A storm" },
  ];
  const rollTables = { events: { name: "Events", dice: { count: 1, faces: 4 }, rows } };
  const { act, gm, bea } = manor({ ada: { head: true }, bea: {}, ben: BUTLER, lord: MASTER }, { rollTables });
  expect(gm("setEventTable", { uuid: "gone" }).refused).toBe("emptyTable");
  gm("setEventTable", { uuid: "events" });
  expect([act("ada", "buyEvent").refused, act("ben", "buyEvent").refused]).toEqual(["headEvent", "maidsOnly"]);
  const { notes } = act("bea", "buyEvent", { dice: [3, 4] });
  expect([bea.favor, notes.at(-1)]).toMatchObject([1, { text: { data: { text: "A storm" } }, gmOnly: true }]);
});

test("P12: the GM's event rolls its participant when none is named", () => {
  const { gm } = manor({ ada: {}, lord: MASTER });
  expect(gm("randomEvent", { dice: [2] }).notes[0].text.data.name).toEqual({ actor: "ada" });
  expect(gm("randomEvent", { on: "ada" }).rolls).toEqual([]);
});

test("P20: the chance rises before each roll, and a roll equal to it conceives", () => {
  const { act, ada } = manor({ ada: { chance: 9 }, lord: MASTER });
  expect([11, 11].map((die) => act("ada", "conception", { dice: [die] }).result)).toEqual([false, true]);
  expect([ada.chance, act("lord", "conception").refused]).toEqual([11, "servantsOnly"]);
});

test("P21: a winning Maid retires, and her successor becomes Head Maid with 2d6, then 3d6", () => {
  const { act, scene, bea, cat } = manor({ ada: {}, bea: {}, cat: {} });
  act("ada", "conception", { dice: [1] });
  expect(act("ada", "task").refused).toBe("retired");
  const first = act("ada", "nameSuccessor", { on: "bea", dice: [7] });
  expect([scene.table.head, bea.favor, first.rolls[0].request.dice.count]).toEqual(["bea", 11, 2]);
  expect(act("ada", "nameSuccessor", { on: "cat" }).refused).toBe("succeeded");
  act("bea", "conception", { dice: [1] });
  const second = act("bea", "nameSuccessor", { on: "cat", dice: [7] });
  expect([scene.table.head, cat.victories, second.rolls[0].request.dice.count]).toEqual(["cat", 2, 3]);
});

test("P21: a successor waits in the queue while there is a Head Maid", () => {
  const { act, gm, scene } = manor({ ada: {}, bea: {}, cat: { head: true } });
  gm("grantVictory", { on: "ada" });
  act("ada", "nameSuccessor", { on: "bea", dice: [2] });
  expect(scene.table).toMatchObject({ head: "cat", queue: ["bea"] });
  gm("grantVictory", { on: "cat" });
  expect(scene.table).toMatchObject({ head: "bea", queue: [] });
});

test("P22: a winning Butler stays, gains 6d6 Favor and loses all Stress", () => {
  const { act, ben } = manor({ ben: { ...BUTLER, stress: 12 } });
  const { rolls } = act("ben", "conception", { dice: [1, 21] });
  expect(rolls[1].request.dice.count).toBe(6);
  expect(ben).toMatchObject({ victories: 1, retired: false, favor: 25, stress: 0, chance: 1 });
});

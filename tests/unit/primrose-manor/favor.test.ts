import { expect, test } from "vitest";
import { ledgerOf } from "../../../module/games/primrose-manor/rules/favor.ts";
import { spiritOf } from "../../../module/games/primrose-manor/rules/resident.ts";
import { LEDGER_LENGTH } from "../../../module/games/primrose-manor/rules/types.ts";
import { BUTLER, manor, MASTER } from "./manor.ts";

test("P1: creation gives twice Affection in Favor, once, and Spirit is ten times Will", () => {
  const { act, ada } = manor({ ada: { favor: 0, affection: 4, will: 3, state: { building: true } } });
  act("ada", "hire");
  expect([ada.favor, spiritOf(ada)]).toEqual([8, 30]);
  expect(act("ada", "hire").refused).toBe("finished");
});

test("P2: a raise costs ten times the new rating, which must be met in full", () => {
  const { act, ada } = manor({ ada: { favor: 69 } });
  act("ada", "raise", { what: "will" });
  expect([ada.attributes.will, ada.favor, spiritOf(ada)]).toEqual([3, 39, 30]);
  expect(act("ada", "raise", { what: "will" }).refused).toBe("price");
});

test.each([
  [{ deed: "task" }, 1],
  [{ deed: "laterSex", romance: true }, 3],
  [{ deed: "romance", romance: true }, 2],
  [{ deed: "goal3" }, 3],
  [{ deed: "firstSex4", d6: 1 }, 5],
  [{ deed: "rescue3" }, 3],
])("P3: the award %o rolls %i dice", (args, count) => {
  const { gm, ada } = manor({ ada: {} });
  const { rolls } = gm("award", { on: "ada", dice: [6], ...args });
  expect([rolls[0].request.dice.count, ada.favor]).toEqual([count, 10]);
});

test("P3: an award may be a plain amount, but not nothing, and not to the Master", () => {
  const { gm, ada } = manor({ ada: {}, lord: MASTER });
  gm("award", { on: "ada", deed: "other", amount: 7 });
  expect(ada.favor).toBe(11);
  expect(gm("award", { on: "ada", deed: "other" }).refused).toBe("noAmount");
  expect(gm("award", { on: "lord" }).refused).toBe("servantsOnly");
});

test("P3: declining sex is no misdeed, penalties make debt, and debt buys nothing", () => {
  const { act, gm, ada } = manor({ ada: { stress: 3 } });
  expect(gm("penalise", { on: "ada", deed: "laterSex" }).refused).toBe("choice");
  gm("penalise", { on: "ada", dice: [6] });
  expect(ada.favor).toBe(-2);
  const purchases = [act("ada", "task", { boost: "die" }), act("ada", "calm"), act("ada", "buyEvent")];
  expect(purchases.map(({ refused }) => refused)).toEqual(["noFavor", "noFavor", "noFavor"]);
});

test("P3: a player cannot award Favor", () => {
  expect(manor({ ada: {} }).gm("award", { on: "ada", gm: false }).refused).toBe("gmOnly");
});

test("the ledger keeps the newest entries, each with its balance", () => {
  const { gm, ada } = manor({ ada: {} });
  for (let day = 1; day <= 40; day++) gm("award", { on: "ada", deed: "other", amount: 1, note: `Day ${day}` });
  const ledger = ledgerOf(ada);
  expect(ledger).toHaveLength(LEDGER_LENGTH);
  expect([ledger[0], ledger.at(-1)]).toMatchObject([
    { note: "Day 40", balance: 44, reason: "award" },
    { note: "Day 11", balance: 15 },
  ]);
});

test("P11: an exploding Master gives no Favor until he recovers, and still takes it", () => {
  const { act, gm, ada } = manor({ ada: {}, lord: { ...MASTER, exploding: true } });
  expect(gm("award", { on: "ada" }).refused).toBe("masterExploding");
  gm("penalise", { on: "ada", dice: [1] });
  act("lord", "setStatus", { status: "exploding", active: false });
  gm("award", { on: "ada", dice: [5] });
  expect(ada.favor).toBe(8);
});

test("P18: the Head Maid shares ordered work and Maids' penalties, but not spending or a Butler's penalty", () => {
  const { act, gm, ada, bea } = manor({ ada: { head: true, favor: 10 }, bea: { favor: 10, stress: 4 }, ben: BUTLER });
  gm("award", { on: "bea", ordered: true, dice: [5] });
  expect([ada.favor, bea.favor]).toEqual([12, 15]);
  gm("penalise", { on: "bea", dice: [3] });
  act("bea", "calm", { amount: 4 });
  gm("penalise", { on: "ben", dice: [6] });
  expect([ada.favor, bea.favor]).toEqual([11, 8]);
  gm("award", { on: "ada", ordered: true, dice: [4] });
  expect(ada.favor).toBe(15);
});

test("P19: at 0 Favor the Head Maid is demoted at once, and the queue moves up", () => {
  const { act, gm, scene } = manor({ ada: { head: true, favor: 3 }, bea: { favor: 20 } });
  act("bea", "setStatus", { status: "queued" });
  gm("penalise", { on: "bea", dice: [6] });
  expect(scene.table).toMatchObject({ head: "bea", queue: [] });
  expect(act("ada", "setStatus", { status: "head" }).refused).toBe("headFavor");
});

import { expect, test } from "vitest";
import { BOARD_SIZE } from "../../../module/games/primrose-manor/rules/actions/objectives.ts";
import { BUTLER, manor, MASTER, power } from "./manor.ts";

const ALL_BUT_APRON = ["headdress", "blouse", "skirt", "stockings", "bra", "panties"];

test("P1: powers change the die or the attribute, only where they apply and while in use", () => {
  const items = [
    power({ id: "a", dieBonus: 1, attribute: "skill" }),
    power({ id: "b", attributeBonus: 2, rolls: "task" }),
    power({ id: "c", dieBonus: 5, active: false }),
    power({ id: "d", dieBonus: 5, rolls: "combat" }),
  ];
  const { total } = manor({ ada: { state: { items } } });
  expect([total("ada", 3), total("ada", 3, { attribute: "luck" })]).toEqual([16, 12]);
});

test("P4: the modified die is at least 0", () => {
  expect(manor({ ada: {} }).total("ada", 2, { modifier: -5 })).toBe(0);
});

test("P4: a plain roll gives no verdict, and can still be recalculated", () => {
  const { result, notes, offers } = manor({ ada: {} }).act("ada", "roll", { attribute: "luck", dice: [5] });
  expect([result, notes, offers]).toMatchObject([null, [], [{ action: "recalculate", args: { against: 0, die: 5 } }]]);
});

test("P4: an objective gives the attribute and the number to beat, and its reward is paid once", () => {
  const { act, gm, ada } = manor({ ada: { luck: 3 } });
  gm("setObjective", { name: "Find the key", attribute: "luck", against: 9, reward: 2 });
  const failed = act("ada", "task", { objective: "s0", dice: [3] });
  expect(failed.offers.map(({ action }) => action)).toEqual(["penalise", "giveStress", "recalculate"]);
  const { result, offers } = act("ada", "task", { objective: "s0", dice: [4] });
  expect([failed.result, result, offers[0].action]).toEqual(["fail", "pass", "reward"]);
  gm("reward", { on: "ada", objective: "s0", dice: [9] });
  expect(ada.favor).toBe(13);
  expect(gm("reward", { on: "ada", objective: "s0" }).refused).toBe("objectiveDone");
});

test("P4: a full board says so, until an objective is removed", () => {
  const { gm, scene } = manor({ ada: {} });
  for (let count = 0; count < BOARD_SIZE; count++) gm("setObjective");
  expect(gm("setObjective").refused).toBe("boardFull");
  gm("removeObjective", { objective: "s3" });
  gm("setObjective", { name: "Last" });
  expect(scene.table.objectives.s3.name).toBe("Last");
});

test("P4, P5: the GM recalculates the same die and boost with another attribute, at no new cost", () => {
  const { act, ada } = manor({ ada: { luck: 4 } });
  const { result, offers } = act("ada", "task", { attribute: "skill", against: 15, boost: "die", dice: [4, 3] });
  const again = act("ada", "recalculate", { ...offers.at(-1).args, attribute: "luck" });
  expect([result, again.result, ada.favor]).toEqual(["fail", "pass", 0]);
});

test("P4: the dice of the GM and the GM's characters are secret, unless the world opens them", () => {
  const cast = { ada: {}, lord: MASTER, cook: { state: { npc: true } } };
  const secrets = ({ act, gm }) =>
    [...Object.keys(cast).map((id) => act(id, "task", { dice: [1] })), gm("award", { on: "ada", dice: [1] })].map(
      ({ rolls }) => !!rolls[0].request.gmOnly,
    );
  expect(secrets(manor(cast))).toEqual([false, true, true, true]);
  expect(secrets(manor(cast, { options: { openRolls: true } }))).toEqual([false, false, false, false]);
});

test("P5: a boost is +1 to the die or the attribute, and its rolled cost may make debt", () => {
  const { total, ada } = manor({ ada: { favor: 7 } });
  expect(total("ada", 0, { boost: "die", dice: [6, 4] })).toBe(10);
  expect(total("ada", 0, { boost: "attribute", dice: [5, 4] })).toBe(12);
  expect(ada.favor).toBe(-4);
});

test("P16: each lost piece lowers the die until she dresses, and underwear never worn does not", () => {
  const { act, total } = manor({ ada: { skill: 1, missing: ["headdress", "panties"] } });
  act("ada", "wear", { piece: "bra", state: "none" });
  expect(total("ada", 6)).toBe(3);
  act("ada", "dress");
  expect(total("ada", 6)).toBe(6);
});

test("P16: the penalty of a piece that the design lacks moves to the blouse", () => {
  const { act, total } = manor({ ada: { skill: 1 } });
  act("ada", "wear", { piece: "headdress", state: "none" });
  expect(total("ada", 6)).toBe(6);
  act("ada", "wear", { piece: "blouse", state: "missing" });
  expect(total("ada", 6)).toBe(3);
  expect(act("ada", "wear", { piece: "blouse", state: "none" }).refused).toBe("blouse");
});

test("P16: a costume replaces the uniform's rules, and a Butler takes no penalty", () => {
  const items = [power({ kind: "costume", dieBonus: 1 })];
  const { act, total } = manor({
    ada: { missing: ["apron"], state: { items } },
    ben: { ...BUTLER, missing: ["apron"] },
  });
  expect([total("ada", 3), total("ben", 3)]).toEqual([8, 6]);
  expect(act("ben", "wear").refused).toBe("suit");
});

test("P16: with a line on stripping, the uniform has no effect", () => {
  const { act, total } = manor({ ada: { missing: ["apron"] } }, { lines: ["stripping"] });
  expect([total("ada", 3), act("ada", "wear").refused]).toEqual([6, "line"]);
});

test("P17: cooking in the apron alone cancels the penalties and gains Favor, once a scene", () => {
  const { act, gm, total, ada } = manor({ ada: { missing: ALL_BUT_APRON }, bea: {}, lord: MASTER });
  expect([total("ada", 6), act("bea", "cook").refused]).toEqual([0, "apron"]);
  act("ada", "cook", { dice: [5] });
  expect([total("ada", 6), ada.favor, act("ada", "cook").refused]).toEqual([12, 9, "cooked"]);
  gm("endEncounter");
  gm("join", { on: "ada" });
  expect([total("ada", 6), act("ada", "cook").refused]).toEqual([0, "masterAbsent"]);
});

test("P11, P17: cooking for an exploding Master cancels the penalties but gains nothing", () => {
  const { act, total, ada } = manor({ ada: { missing: ALL_BUT_APRON }, lord: { ...MASTER, exploding: true } });
  act("ada", "cook");
  expect([total("ada", 6), ada.favor]).toEqual([12, 4]);
});

import { expect, test } from "vitest";
import { BUTLER, manor, MASTER } from "./manor.ts";

const fight = (on, dice, answers) => ({ on, attribute: "athletics", dice, answers });
const charm = (on, dice, answers) => ({ on, attribute: "affection", dice, answers });

test("P6: among three, each picks an attribute, and each loser divides by their own", () => {
  const { act, ada, bea, cat } = manor({ ada: { athletics: 0 }, bea: { luck: 3 }, cat: { will: 4 } });
  const { result } = act("ada", "combat", fight(["bea", "cat"], [6, 5, 1], ["luck", "will"]));
  expect([result, ada.stress, bea.stress, cat.stress]).toEqual(["bea", 15, 0, 3]);
});

test("P5, P6: a target may buy a boost too", () => {
  const { act, ada, bea } = manor({ ada: {}, bea: {} });
  act("ada", "combat", fight("bea", [3, 4, 4], ["attribute", "luck"]));
  expect([ada.stress, bea.favor]).toEqual([6, 1]);
});

test("P7: a tie for highest spares even the lowest, and binds everyone for one roll", () => {
  const { act, cat } = manor({ ada: {}, bea: {}, cat: {} });
  const { result, offers } = act("ada", "combat", fight(["bea", "cat"], [4, 4, 1], ["will", "luck"]));
  expect([result, cat.stress, offers[0].targets]).toEqual([null, 0, ["bea", "cat"]]);
  expect(act("cat", "combat", { on: "ada", attribute: "luck" }).refused).toBe("stalemate");
  act("cat", "combat", { on: "ada", attribute: "will", dice: [2, 1] });
  expect(act("cat", "combat", { on: "ada", attribute: "luck", dice: [2, 1] }).result).toBe("cat");
});

test("P8: whoever gives in takes no Stress, and the rest still roll", () => {
  const { act, bea, cat } = manor({ ada: {}, bea: {}, cat: {} });
  expect(act("ada", "combat", fight("bea", [], ["giveIn"])).result).toBe("ada");
  act("ada", "combat", fight(["bea", "cat"], [6, 1], ["giveIn", "luck"]));
  expect([bea.stress, cat.stress]).toEqual([0, 6]);
});

test("P8: a Butler gives in to a Maid but not to a Butler, and everyone gives in to the Master", () => {
  const { act } = manor({ ada: {}, ben: BUTLER, cal: BUTLER, lord: MASTER });
  expect(act("ben", "combat", fight("ada")).result).toBe("ada");
  expect(act("ben", "combat", fight("cal", [2, 1])).result).toBe("ben");
  expect(act("lord", "combat", fight(["ada", "ben"])).result).toBe("lord");
  expect(act("ada", "combat", fight("lord")).refused).toBe("opposeMaster");
});

test("P9: Spirit is tested only when Stress is gained, and an Explosion's end clears Stress", () => {
  const { act, gm, ada } = manor({ ada: { stress: 25 }, bea: {} });
  act("ada", "calm", { amount: 1 });
  expect([ada.exploding, act("bea", "help", { on: "ada" }).refused]).toEqual([false, "notExploding"]);
  gm("giveStress", { on: "ada", dice: [1] });
  expect(ada.exploding).toBe(true);
  const [end] = act("bea", "help", { on: "ada" }).offers;
  act(end.actor, end.action, end.args);
  expect(ada).toMatchObject({ exploding: false, stress: 0 });
});

test("P10: a Butler past Spirit pays down to it, even into debt, and cannot pay sooner", () => {
  const { act, gm, ben } = manor({ ben: { ...BUTLER, stress: 19 } });
  gm("giveStress", { on: "ben", dice: [1] });
  expect([ben.favor, act("ben", "calm").refused]).toEqual([4, "maidsOnly"]);
  gm("giveStress", { on: "ben", dice: [6] });
  expect(ben).toMatchObject({ stress: 20, favor: -2, exploding: false });
});

test("P13: Seduction ignores rank and can be mutual", () => {
  const { act, ada, lord } = manor({ ada: {}, lord: MASTER });
  act("ada", "seduce", charm("lord", [6, 1]));
  act("lord", "seduce", charm("ada", [6, 1]));
  expect([ada.seducedBy, lord.seducedBy, ada.stress, lord.stress, ada.favor]).toEqual([["lord"], ["ada"], 0, 0, 4]);
});

test("P13: another attribute needs the GM's leave", () => {
  const { act } = manor({ ada: {}, bea: {} });
  const skill = { on: "bea", attribute: "skill" };
  expect(act("ada", "seduce", skill).refused).toBe("unseductive");
  expect(act("ada", "seduce", { ...skill, askLeave: true, answers: ["forbid"] }).rolls).toEqual([]);
  expect(act("ada", "seduce", { ...skill, askLeave: true, answers: ["allow"], dice: [6, 1] }).result).toBe("ada");
});

test.each([
  ["lord", [6, 1], 4],
  ["lord", [1, 6], 4],
  ["lord", [3, 3], 4],
  ["ada", [6, 1], 2],
])("P14: a Butler's attempt on %s with dice %o costs %id6 and no more", (target, dice, count) => {
  const { act, ben } = manor({ ada: {}, ben: BUTLER, lord: MASTER });
  const { rolls } = act("ben", "seduce", charm(target, [...dice, 9]));
  expect([rolls[2].request.dice.count, ben.favor]).toEqual([count, -5]);
});

test("P15: a seducer pays for an order that is obeyed, and a Butler 1d6 more for any order", () => {
  const { act, ada, ben } = manor({ ada: { state: { seducedBy: ["ben"] } }, ben: { ...BUTLER, favor: 20 } });
  act("ben", "order", { on: "ada", d6: 2, dice: [7, 3] });
  expect([ada.favor, ben.favor]).toEqual([11, 10]);
  act("ben", "order", { on: "ada", answers: ["decline"], dice: [2] });
  expect([ada.favor, ben.favor]).toEqual([11, 8]);
  expect(act("ada", "order", { on: "ben" }).refused).toBe("notSeduced");
});

test("P15: a scene's end offers the seducer's change of Stress, until the Seduced is released", () => {
  const { act, gm, bea } = manor({ ada: {}, bea: { stress: 5, state: { seducedBy: ["ada"] } } });
  expect(gm("endEncounter").offers).toMatchObject([{ action: "aftermath", actor: "ada", targets: ["bea"] }]);
  act("ada", "aftermath", { on: "bea", way: "add", dice: [3] });
  expect(bea.stress).toBe(8);
  act("ada", "aftermath", { on: "bea", way: "remove", d6: 2, dice: [12] });
  act("ada", "release", { on: "bea" });
  expect([bea.stress, gm("endEncounter").offers]).toEqual([0, []]);
});

test("P19: the Head Maid's +1 is against Maids only", () => {
  const { act } = manor({ ada: { head: true }, bea: {}, ben: BUTLER });
  const totalAgainst = (target) => act("ada", "seduce", charm(target, [4, 1])).rolls[0].total;
  expect([totalAgainst("bea"), totalAgainst("ben")]).toEqual([10, 8]);
});

test("P19: she may hold an Explosion back at -1, and it breaks out if she is demoted", () => {
  const { gm, total, ada } = manor({ ada: { head: true, stress: 19 } });
  gm("giveStress", { on: "ada", dice: [1], answers: ["holdBack"] });
  gm("giveStress", { on: "ada", dice: [1] });
  expect([ada.exploding, total("ada", 5)]).toEqual([false, 5]);
  gm("penalise", { on: "ada", dice: [4] });
  expect([ada.exploding, total("ada", 5)]).toEqual([true, 10]);
});

test("a line on violence leaves combat without Athletics, and a line on sex removes Seduction", () => {
  const { act } = manor({ ada: {}, bea: {} }, { lines: ["violence", "sex"] });
  expect(act("ada", "combat", fight("bea")).refused).toBe("choice");
  expect(act("ada", "combat", { on: "bea", dice: [2, 1] }).result).toBe("ada");
  expect([act("ada", "seduce", charm("bea")).refused, act("ada", "conception").refused]).toEqual(["line", "line"]);
});

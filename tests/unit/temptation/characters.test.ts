import { expect, test } from "vitest";
import { checkLink } from "../../../module/games/temptation/rules/link.ts";
import { kinkAction, notes, npc, stage } from "./scene.ts";

const skills = { stealth: 5, research: 5, seduction: 5 };
const finish = (fields, stored = {}) =>
  stage({ one: { ...fields, stored: { building: true, ...stored } } }).act("one", "finish").refused;

test("T1 attributes add up to 6, or to 4 or 8 by an NPC's rank, and each is -3 to 5", () => {
  expect(finish({ skills, physique: 5, finesse: 4, fitness: -3 })).toBeUndefined();
  expect(finish({ skills, physique: 5 })).toBe("budget");
  expect(finish({ skills, physique: 6 })).toBe("range");
  expect(finish(npc({ skills, physique: 4 }), { rank: "supporting" })).toBeUndefined();
  expect(finish(npc({ skills, physique: 4, finesse: 4 }), { rank: "major" })).toBeUndefined();
  expect(finish({ skills, physique: 4, finesse: 4 }, { rank: "major" })).toBe("budget");
});

test("T1 an attribute stops at 10, and T3 a skill does not", () => {
  const { act, read } = stage({ pc: { xp: 1000, physique: 10, skills: { stealth: 10 } } });
  expect(act("pc", "raise", null, { what: "physique" }).refused).toBe("highest");
  act("pc", "raise", null, { what: "stealth" });
  expect(read("pc")).toMatchObject({ xp: 900, skills: { stealth: 11 } });
});

test("T2 Willpower follows its attributes and is never below 0", () => {
  const { act, read } = stage({ pc: { intelligence: 2, fitness: 1, willpower: 4, xp: 200 }, weak: { fitness: -3 } });
  expect(read("weak").willpower).toBe(0);
  act("pc", "raise", null, { what: "fitness" });
  expect(read("pc").willpower).toBe(6);
});

test("T3 the two skill budgets are kept apart", () => {
  const attributes = { physique: 3, finesse: 3 };
  expect(finish({ ...attributes, skills: { stealth: 5, research: 5, hacking: 1, seduction: 4 } })).toBe("budget");
  expect(finish({ ...attributes, skills: { stealth: 6, research: 4, seduction: 5 } })).toBe("range");
});

test("T3 Kink unlocks the GM's own actions", () => {
  const stored = { items: [kinkAction()] };
  const { act, read } = stage({ pc: { finesse: 5, skills: { kink: 1 }, stored }, plain: { stored }, eve: npc() });
  expect(act("plain", "kink", "eve").refused).toBe("kink");
  act("pc", "kink", "eve");
  expect(read("eve")).toMatchObject({ pleasure: 2, lust: 2 });
});

test("T3 only a won Sensual Awareness check reveals anything", () => {
  const eve = npc({ stored: { preferences: "Wit." } });
  const { act } = stage({ keen: { perception: 3, skills: { sensualAwareness: 3 } }, dull: { perception: 5 }, eve });
  expect(notes(act("keen", "read", "eve")).at(-1).data).toEqual({ text: "Wit." });
  expect(notes(act("dull", "read", "eve")).map(({ key }) => key)).toEqual(["TEMPTATION.note.fail"]);
});

test("T4 a check uses no dice, and a tie fails", () => {
  const { act } = stage({ pc: { finesse: 2, skills: { stealth: 2 } }, eve: npc({ perception: 4 }) });
  expect(act("pc", "check", null, { score: "stealth", against: 3 }).result).toBe("pass");
  expect(act("pc", "check", null, { score: "stealth", against: 4 }).result).toBe("fail");
  expect(act("pc", "oppose", "eve", { score: "stealth", resist: "observation" }).result).toBe("fail");
  expect(act("pc", "oppose", "eve", { score: "stealth", resist: "fitness" }).result).toBe("pass");
});

test("T5 a hidden zone cannot be chosen, and sensitivity 0 costs nothing", () => {
  const { act, read, scene } = stage({ pc: { finesse: 4 }, eve: npc() });
  const { zones } = scene.find("eve");
  zones.clit.hidden = true;
  expect(act("pc", "oral", "eve", { zone: "clit" }).refused).toBe("choice");
  act("pc", "oral", "eve");
  expect(read("eve").pleasure).toBe(3);
  zones.mouth.hidden = true;
  expect(act("pc", "oral", "eve").refused).toBe("noZone");
});

test("T14 effective Willpower is rounded down and at least 0, and the PC has no stage", () => {
  const { read } = stage({ pc: { willpower: 2.5 }, eve: npc({ corruption: 35, willpower: 1.5 }) });
  expect(read("pc")).toMatchObject({ stage: null, effectiveWillpower: 2 });
  expect(read("eve")).toMatchObject({ stage: "indulgent", effectiveWillpower: 0 });
});

test("T16 perks double in price, stop at 5 and are the PC's alone", () => {
  const { act, read } = stage({ pc: { xp: 3300 }, eve: npc({ xp: 100 }) });
  const left = [1, 2, 3, 4, 5].map(() => act("pc", "raise", null, { what: "aura" }) && read("pc").xp);
  expect(left).toEqual([3200, 3000, 2600, 1800, 200]);
  expect(act("pc", "raise", null, { what: "aura" }).refused).toBe("highest");
  act("pc", "raise", null, { what: "stamina" });
  expect(read("pc")).toMatchObject({ xp: 0, perks: { stamina: 2 } });
  expect(act("eve", "raise", null, { what: "aura" }).refused).toBe("pcOnly");
});

test("XP goes to every PC unless the GM chooses", () => {
  const { act, read } = stage({ ana: {}, bo: {}, eve: npc() });
  act(null, "award", null, { xp: 150 });
  expect(["ana", "bo", "eve"].map((id) => read(id).xp)).toEqual([150, 150, 0]);
});

test.each([
  ["check stealth 4", { score: "stealth", against: 4 }],
  ["Check Sleight of Hand -1", { score: "sleightOfHand", against: -1 }],
  ["check perception", { score: "perception" }],
  ["check luck 4", undefined],
])("the journal link %s", (text, args) => expect(checkLink(text.split(" "))?.args).toEqual(args));

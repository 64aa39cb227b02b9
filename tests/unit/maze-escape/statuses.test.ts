import { expect, test } from "vitest";
import { statOf, statusesOf } from "../../../module/games/maze-escape/rules/index.ts";
import { offersIn } from "../../support/match.ts";
import { fight, HIT, item, melee, MISS, monster, outside } from "./maze.ts";

const ogre = monster();

test("M25 M39 holds are escaped one at a time, and an ally frees the helpless", () => {
  const { act, refusal, read } = melee({
    ana: { statuses: { restrained: 3, charmed: 1 } },
    bo: { physique: 60 },
    ogre,
  });
  act("attack", "ogre", "ana", { dice: [5] });
  expect(read("ana")).toMatchObject({ rp: 4, out: "helpless" });
  expect(act("free", "bo", "ana", { status: "restrained", dice: [16] }).result).toBe("fail");
  act("free", "bo", "ana", { status: "restrained", dice: [15] });
  expect(read("ana").statuses).toEqual({ charmed: 1 });
  expect(refusal("other", "ana")).toBe("MAZE.refuse.held");
});

test.each([
  ["on", ["ana"], 3],
  ["off", ["bo"], 2],
])("M26 a halving gained %s the bearer's turn ends on time", (_when, [first], rounds) => {
  const { act, read, passRound } = fight({ [first]: {}, ana: {}, ogre });
  act("afflict", "ana", [], { status: "drugged" });
  for (let round = 1; round < rounds; round++) passRound();
  expect(read("ana").statuses).toEqual({ drugged: 1 });
  passRound();
  expect(read("ana").statuses).toEqual({});
});

test("M2 M26 a halving changes no trait", () => {
  expect(outside({ ana: { physique: 70, statuses: { bloated: 2 } } }).read("ana").traits).toEqual(["burly"]);
});

test("M27 Blinded outlasts a sex hit, and ends with the encounter", () => {
  const { act, read } = melee({ ana: { statuses: { blinded: 1 } }, ogre });
  act("sex", "ana", "ogre", HIT);
  expect([read("ogre").lp, read("ana").statuses]).toEqual([1, { blinded: 1 }]);
  act("endEncounter", null);
  expect(read("ana").statuses).toEqual({});
});

test("M28 a stunned fighter's turns are skipped for this round and the next", () => {
  const { act, passRound } = fight({ ana: {}, ogre });
  act("setStatus", "ogre", [], { status: "stunned" });
  expect([passRound(), passRound(), passRound()]).toEqual([["ana"], ["ana"], ["ana", "ogre"]]);
});

test("M29 an orgasm ends Pent Up", () => {
  const { act, read } = melee({ ana: { lp: 4, statuses: { pentUp: 1 } }, ogre });
  act("sex", "ogre", "ana", { dice: [50, 50, 3] });
  act("endEncounter", null);
  expect([read("ana").lp, read("ana").statuses]).toEqual([0, {}]);
});

test("M30 Broken rises a level each time, keeps its note, and outlasts the encounter", () => {
  const { act, scene } = melee({ ana: {}, ogre });
  act("afflict", "ana", [], { status: "broken", note: "Fears the dark" });
  act("setStatus", "ana", [], { status: "broken" });
  act("endEncounter", null);
  expect(statusesOf(scene, scene.find("ana"))).toEqual([{ id: "broken", count: 2, note: "Fears the dark" }]);
});

test("M37 pregnancy is off until the player turns it on, and then takes 8 or more", () => {
  const { act, refusal, read } = melee({ ana: {}, ogre: monster({ lp: 4 }), troll: ogre });
  expect(refusal("conceive", "ana")).toBe("MAZE.refuse.pregnancyOff");
  act("allowPregnancy", "ana", [], { gm: false });
  expect(offersIn(act("sex", "ana", "ogre", HIT))).toMatchObject([{ action: "conceive", actor: "ana" }]);
  act("conceive", "ana", [], { modifier: 2, dice: [5] });
  expect(read("ana").pregnancy).toBeNull();
  act("conceive", "ana", [], { modifier: 2, dice: [6] });
  expect(read("ana").pregnancy).toBe("ordinary");
  act("allowPregnancy", "ana", [], { active: false });
  expect(read("ana").pregnancy).toBeNull();
});

test("M37 a special attack implants only in those who turned it on", () => {
  const items = [item("special", "seed", { aim: "opponents", roll: "none", effects: [{ kind: "implant" }] })];
  const { act, read } = melee({ ana: {}, bo: { state: { pregnancyAllowed: true } }, ogre: monster({ items }) });
  act("use", "ogre", [], { item: "seed" });
  expect([read("ana").pregnancy, read("bo").pregnancy]).toEqual([null, "eggs"]);
});

test("M38 M39 pregnancy and Bloated halve once, and only eggs can be expelled", () => {
  const { act, refusal, read, scene } = melee({
    ana: { pregnancy: "eggs", statuses: { bloated: 2 } },
    bo: { pregnancy: "ordinary" },
  });
  expect(statOf(scene, scene.find("ana"), "physique")).toBe(25);
  act("expel", "ana", [], { dice: [25] });
  expect(read("ana")).toMatchObject({ pregnancy: null, statuses: { bloated: 2 } });
  expect(refusal("expel", "bo")).toBe("MAZE.refuse.noEggs");
});

test("M39 at 0 RP and maximum LP the save is still rolled", () => {
  const { act, read } = melee({ ana: { pregnancy: "eggs", rp: 1, lp: 4 }, ogre });
  act("expel", "ana", [], { dice: [26, 10] });
  expect(read("ana")).toMatchObject({ out: "knockedOut", orgasms: 1 });
});

test("a line refuses its actions, drops its effects, and lifts its statuses", () => {
  const effects = [{ kind: "status", status: "restrained" }];
  const items = [item("special", "lash", { effects }), item("special", "bind", { roll: "contest", effects })];
  const cast = { ana: { statuses: { restrained: 3 } }, bo: {}, ogre: monster({ items }) };
  const { act, refusal, read } = melee(cast, { lines: ["restraint", "sex"] });
  expect(refusal("sex", "ogre", "bo")).toBe("VD.refuse.line");
  expect(refusal("use", "ogre", "bo", { item: "bind" })).toBe("VD.refuse.line");
  act("use", "ogre", "bo", { item: "lash", ...HIT });
  expect([read("bo").rp, read("bo").statuses]).toEqual([4, {}]);
  expect(refusal("attack", "ana", "ogre", MISS)).toBeUndefined();
});

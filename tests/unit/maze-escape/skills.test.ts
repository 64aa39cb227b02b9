import { expect, test } from "vitest";
import { documentId } from "../../../tools/replay/vocabulary.ts";
import { offersIn } from "../../support/match.ts";
import { fight, HIT, item, melee, MISS, monster, outside } from "./maze.ts";

const ogre = monster();
const knows = (...skills) => ({ skills });

test("M36 an invented skill waits for the GM's approval", () => {
  const items = [item("skill", "trip", { roll: "contest", effects: [{ kind: "pass" }] })];
  const { act, refusal, read } = melee({ ana: { items }, ogre });
  expect(refusal("use", "ana", "ogre", { item: "trip" })).toBe("MAZE.refuse.unapproved");
  expect(refusal("approve", "ana", [], { item: "trip", gm: false })).toBe("VD.refuse.gmOnly");
  act("approve", "ana", [], { item: "trip" });
  act("use", "ana", "ogre", { item: "trip", ...HIT });
  expect(read("ogre").passes).toBe(true);
});

test.each([
  ["letting go", ["letGo", "ana"]],
  ["the holder going out", ["adjust", "ana", [], { pool: "rp", value: 0 }]],
  ["the holder leaving", ["leave", null, "ana"]],
])("M39 %s removes only the hug's stack", (_how, ending) => {
  const { act, skill, read, marks } = melee({ ana: knows("bearHug", "grab"), ogre });
  skill("grab", "ana", "ogre", HIT);
  act("attack", "ana", "ogre", HIT);
  act("attack", "ana", "ogre", HIT);
  expect(read("ogre").statuses).toEqual({ restrained: 2 });
  act(...ending);
  expect([read("ogre").statuses, marks("ana")]).toEqual([{ restrained: 1 }, []]);
});

test.each([
  ["escapes", ["escape", "ogre", [], { dice: [5] }]],
  ["is knocked out", ["attack", "ana", "ogre", { dice: [100, 5] }]],
])("M36 the holder is free once the hugged one %s", (_how, ending) => {
  const { act, refusal } = melee({ ana: knows("bearHug"), ogre, troll: ogre });
  act("attack", "ana", "ogre", HIT);
  expect(refusal("sex", "ana", "troll")).toBe("MAZE.refuse.holding");
  act(...ending);
  expect(refusal("sex", "ana", "troll", MISS)).toBeUndefined();
});

test("M39 a Spinning Attack lands together, and Bear Hug takes the one chosen", () => {
  const cast = { ana: { ...knows("spinningAttack", "bearHug"), rp: 3 }, a: ogre, b: ogre, c: ogre };
  const { skill, read, asked } = melee(cast);
  skill("spinningAttack", "ana", [], { dice: [60, 90, 50, 50], answers: ["c"] });
  expect(asked[0].options.map(({ value }) => value)).toEqual(["b", "c"]);
  expect([read("ana").rp, read("b").statuses, read("c").statuses]).toEqual([1, {}, { restrained: 1 }]);

  const felled = melee(cast);
  felled.skill("spinningAttack", "ana", [], { dice: [60, 90, 90, 50] });
  expect([felled.read("ana").out, felled.read("c").rp, felled.marks("c")]).toEqual(["knockedOut", 4, []]);
});

test("M13 M19 a Spinning Attack passes over the immune and the engaged", () => {
  const cast = { ana: knows("spinningAttack"), bo: {}, a: ogre, b: monster({ immune: ["physical"] }), c: ogre };
  const { act, skill, read } = melee(cast);
  act("sex", "bo", "a", MISS);
  skill("spinningAttack", "ana", [], { dice: [60, 50] });
  expect(["a", "b", "c"].map((id) => read(id).rp)).toEqual([5, 5, 4]);
});

test("M36 a lassoed target is open to the whole party, and then loses one turn", () => {
  const { act, skill, read, table, marks } = fight({ ana: knows("lasso"), bo: knows("wrestler"), ogre });
  skill("lasso", "ana", "ogre", { dice: [65, 50] });
  skill("wrestler", "bo", "ogre", { dice: [15] });
  expect([read("ogre").rp, table.round, marks("ogre")]).toEqual([3, 2, []]);
  act("endTurn", "ana");
  act("endTurn", "bo");
  expect(table.turn).toBe("ogre");
});

test("M36 Look Behind You is offered as the fight starts, costs no turn, and is then too late", () => {
  const cast = { ana: knows("lookBehindYou"), bo: knows("lookBehindYou"), ogre, troll: ogre };
  const { act, skill, refusal, opening, passRound } = fight(cast);
  expect(offersIn(opening).map(({ actor }) => actor)).toEqual(["ana", "bo"]);
  skill("lookBehindYou", "ana", [], { dice: [50, 50, 51], gm: false });
  act("other", "ana");
  expect(refusal("use", "bo", [], { item: documentId("lookBehindYou") })).toBe("MAZE.refuse.late");
  expect([passRound(), passRound()]).toEqual([
    ["bo", "troll", "ogre"],
    ["ana", "bo", "ogre", "troll"],
  ]);
});

test("M33 M39 Look Behind You takes the first turn from an ambusher", () => {
  const { act, skill, table } = outside({ ana: knows("lookBehindYou"), ogre });
  act("ambush", null);
  act("join", null, ["ana", "ogre"]);
  act("startEncounter", null);
  skill("lookBehindYou", "ana", [], { dice: [70, 50], gm: false });
  expect(table.turn).toBe("ana");
  act("endTurn", "ana");
  expect([table.round, table.turn]).toEqual([1, "ogre"]);
});

test("M36 a monster that resists Intimidation acts first in the next round only", () => {
  const { skill, passRound, read } = fight({ ana: knows("intimidation"), ogre });
  skill("intimidation", "ana", [], MISS);
  expect([passRound(), passRound(), passRound()]).toEqual([["ogre"], ["ogre", "ana"], ["ana", "ogre"]]);
  skill("intimidation", "ana", [], { dice: [10] });
  passRound();
  expect([read("ogre").offended, passRound()]).toEqual([true, ["ana", "ogre"]]);
});

test("M36 the Singer defends again from their next turn", () => {
  const { act, skill, marks } = fight({ ana: knows("singer"), ogre });
  skill("singer", "ana", [], { dice: [50] });
  expect(marks("ana")).toEqual(["unguarded"]);
  act("endTurn", "ogre");
  expect(marks("ana")).toEqual([]);
});

test("M36 a reroll replaces an offence, and covers a speech check but no other", () => {
  const { act, read, asked } = melee({ ana: knows("friendshipSpeech"), ogre });
  const answers = ["friendshipSpeech"];
  act("persuade", "ana", [], { dice: [10, 50, 50], answers });
  expect(read("ogre")).toMatchObject({ offended: false, deal: 1 });
  expect(act("check", "ana", [], { kind: "speech", dice: [80, 30], answers }).result).toBe("pass");
  act("check", "ana", [], { dice: [80] });
  expect(asked).toHaveLength(2);
});

test("M36 Mother-in-Law comes before the save, and is back for the next fight", () => {
  const { act, read, asked } = fight({ ana: { ...knows("motherInLaw"), lp: 4 }, ogre });
  act("endTurn", "ana");
  act("sex", "ogre", "ana", { ...HIT, answers: ["motherInLaw"] });
  expect([asked[0].advice, read("ana").lp, read("ana").used.length]).toEqual(["motherInLaw", 4, 1]);
  act("endEncounter", null);
  expect(read("ana").used).toEqual([]);
});

test("M36 Strip-Tease rolls every check before any save, and holds until the user acts", () => {
  const cast = { ana: knows("stripTease"), ogre: monster({ lp: 4, saves: true }), troll: ogre };
  const { act, skill, refusal, read } = melee(cast, { options: { destroyClothing: "always" } });
  skill("stripTease", "ana", [], { piece: "bottom", dice: [51, 51, 2] });
  expect([read("ana").top, read("ana").bottom, read("ogre").lp]).toEqual(["worn", "removed", 2]);
  act("endTurn", "ana");
  expect(refusal("sex", "troll", "ana")).toBe("MAZE.refuse.pacified");
  act("other", "ana");
  expect(refusal("sex", "troll", "ana", MISS)).toBeUndefined();
});

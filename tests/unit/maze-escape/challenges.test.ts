import { expect, test } from "vitest";
import { offersIn } from "../../support/match.ts";
import { fight, item, monster, outside, shipped, uuidOf } from "./maze.ts";

function trap(name, cast, settings) {
  const match = outside(cast, settings);
  return { ...match, started: match.act("startChallenge", null, [], { source: uuidOf(name) ?? name }) };
}

test("M31 M34 each character rolls a trap's checks from the card, and XP follows", () => {
  const { act, refusal, read, started } = trap("Trapdoor", { ana: {}, bo: {}, ogre: monster() });
  expect(offersIn(started).map(({ actor }) => actor)).toEqual(["ana", "bo"]);
  expect(offersIn(act("rollStep", "ana", [], { dice: [40], gm: false }))).toEqual([]);
  expect(offersIn(act("rollStep", "bo", [], { step: 0, dice: [41] }))).toMatchObject([{ args: { step: 1 } }]);
  expect(refusal("rollStep", "bo", [], { step: 0 })).toBe("MAZE.refuse.rolled");
  expect(refusal("rollStep", "ana")).toBe("MAZE.refuse.noStep");
  expect(offersIn(act("rollStep", "bo", [], { dice: [31] }))).toMatchObject([{ action: "endEncounter" }]);
  act("endEncounter", null);
  expect([read("ana").rp, read("bo").rp, read("bo").xp]).toEqual([5, 4, 1]);
});

test.each([
  [[50], 3],
  [[51, 41], 1],
])("M34 dice of %j in a level 2 challenge give %i XP", (rolls, xp) => {
  const { act, read } = trap("Perfumed Hall", { ana: {} });
  for (const sum of rolls) act("rollStep", "ana", [], { dice: [sum] });
  act("endEncounter", null);
  expect(read("ana").xp).toBe(xp);
});

test("M29 M32 what a challenge inflicts carries on, except Blinded", () => {
  const { act, read } = trap("Perfumed Hall", { ana: { statuses: { blinded: 1 } } });
  for (const sum of [80, 80]) act("rollStep", "ana", [], { dice: [sum] });
  act("endEncounter", null);
  expect([read("ana").lp, read("ana").statuses]).toEqual([2, { drugged: 2, horny: 2, pentUp: 1 }]);
});

test("M2 M24 M31 a Genius solves a puzzle with no roll, and a prize needs room", () => {
  const items = [shipped("Bandages"), shipped("Fire Pot")];
  const { act, names, snapshot } = trap("Riddle Door", { ana: { intellect: 70 }, bo: { intellect: 70, items } });
  // A player may be unable to see the GM's item.
  snapshot.sources = {};
  for (const id of ["ana", "bo"]) expect(act("rollStep", id).result).toBe("pass");
  expect(names("ana")).toContain("Healing Draught");
  expect(names("bo")).not.toContain("Healing Draught");
});

test("M31 a check whose conditions fail is skipped, and LP in a challenge brings a save", () => {
  const steps = [
    { conditions: [{ kind: "wears", piece: "top" }] },
    { effects: [{ kind: "libido", amount: 5, when: "loss" }] },
    {},
  ];
  const sources = { pit: item("challenge", "pit", { steps }) };
  const { act, read, started } = trap("pit", { ana: { top: "removed" } }, { sources });
  expect(offersIn(started)).toMatchObject([{ args: { step: 1 } }]);
  expect(offersIn(act("rollStep", "ana", [], { dice: [80, 9] }))).toMatchObject([{ action: "endEncounter" }]);
  act("endEncounter", null);
  expect(read("ana")).toMatchObject({ out: null, lp: 0, orgasms: 0 });
});

test("M31 a challenge cannot start in a fight, or with no checks", () => {
  expect(fight({ ana: {} }).refusal("startChallenge", null, [], { source: uuidOf("Trapdoor") })).toBe(
    "MAZE.refuse.busy",
  );
  expect(outside({ ana: {} }).refusal("startChallenge", null, [], { source: uuidOf("Spear") })).toBe(
    "MAZE.refuse.noSteps",
  );
});

test("M6 the GM asks for a single check, which the player rolls from the card", () => {
  const { act } = outside({ ana: {} });
  const [{ action, actor, args }] = offersIn(act("askCheck", null, "ana", { stat: "intellect", modifier: -10 }));
  expect(act(action, actor, [], { ...args, dice: [41], gm: false }).result).toBe("fail");
});

test("M32 no clock runs down in a challenge", () => {
  const { refusal } = trap("Perfumed Hall", { ana: {} });
  const refusals = [refusal("endTurn", "ana"), refusal("nextTurn", null), refusal("endRound", null)];
  expect(refusals).toEqual(Array(3).fill("MAZE.timeless"));
});

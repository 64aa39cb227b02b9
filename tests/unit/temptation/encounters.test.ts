import { expect, test } from "vitest";
import { npc, offers, stage } from "./scene.ts";

const inTurns = { table: { turn: "pc" } };

test("T6 a full bar is an orgasm, also when typed in, and the excess is lost", () => {
  const { act, read } = stage({ pc: {}, eve: npc() });
  act("eve", "adjust", null, { pool: "pleasure", value: 27 });
  expect(read("eve")).toMatchObject({ pleasure: 0, orgasms: 1, corruption: 16 });
});

test("T7 an NPC's Lust stops at 50, and the PC's does not", () => {
  const { act, read } = stage({ pc: { lust: 49 }, eve: npc({ lust: 49 }) });
  act("pc", "tease", "eve");
  act("eve", "dirtyTalk", "pc");
  expect([read("eve").lust, read("pc").lust]).toEqual([50, 52]);
});

test("T7 in free order the round's end ends each turn once", () => {
  const { act, read } = stage({ pc: { lust: 5 }, eve: npc({ lust: 5 }) });
  act("pc", "endTurn");
  act(null, "endRound");
  expect([read("pc").lust, read("eve").lust]).toEqual([4, 4]);
});

test("T8 Focus lasts until the actor's next turn", () => {
  const { act, read } = stage({ pc: {}, eve: npc({ lust: 20, finesse: 5, skills: { foreplay: 5 } }) }, inTurns);
  act("pc", "focus");
  act("eve", "caress", "pc");
  expect(read("pc").pleasure).toBe(4);
  act("pc", "endTurn");
  act("eve", "caress", "pc");
  expect(read("pc").pleasure).toBe(12);
});

test("T9 each full 5 Lust adds a tenth, rounded down", () => {
  const taken = [4, 5, 9, 50].map(
    (lust) => stage({ pc: { physique: 5 }, eve: npc({ lust }) }).act("pc", "thrust", "eve").result,
  );
  expect(taken).toEqual([5, 6, 6, 15]);
});

test.each([
  [{ lust: 15 }, ["resist"]],
  [{ lust: 16 }, ["resist", "caress"]],
  [{ lust: 30 }, ["resist", "caress", "oral"]],
  [{ lust: 31 }, ["resist", "caress", "oral", "ride"]],
  [{ corruption: 21 }, ["resist", "caress"]],
  [{ corruption: 31 }, ["resist", "caress", "oral", "ride"]],
])("T10 %o opens %o", (fields, open) => {
  const allowed = (action) =>
    !stage({ pc: {}, eve: npc(fields) }).act("eve", action, action === "resist" ? null : "pc").refused;
  expect(["resist", "caress", "oral", "ride"].filter(allowed)).toEqual(open);
});

test("T10 a won Push Away ends the encounter, unless the GM carries on", () => {
  const { act, scene } = stage({ pc: { physique: 1 }, eve: npc({ finesse: 2 }), weak: npc({ finesse: 1 }) }, inTurns);
  act("pc", "endTurn");
  expect(offers(act("weak", "pushAway", "pc"))).toEqual([]);
  expect(offers(act("eve", "pushAway", "pc"))).toEqual(["endEncounter"]);
  act(null, "resume");
  expect(scene.table).toMatchObject({ halted: null, turn: "weak" });
});

test("T10 Take Initiative leads one round", () => {
  const { act, scene } = stage({ pc: {}, eve: npc({ lust: 40 }) }, inTurns);
  act("pc", "endTurn");
  act("eve", "takeInitiative");
  expect(scene.table).toMatchObject({ round: 2, turn: "eve" });
  act("eve", "endTurn");
  act("pc", "endTurn");
  expect(scene.table).toMatchObject({ round: 3, turn: "pc" });
});

test("T11 hiding is Finesse and Stealth against Perception", () => {
  const { act, scene } = stage({
    pc: { finesse: 1, skills: { stealth: 2 } },
    a: npc({ perception: 2 }),
    b: npc({ perception: 3 }),
  });
  const hidden = ["a", "b"].map((observer) => act("pc", "hide", observer) && scene.find("pc").encounter.hiding);
  expect(hidden).toEqual([true, false]);
});

test("T11 the turn limit stops play, and a longer one restarts it", () => {
  const { act, scene } = stage({ pc: {}, eve: npc() }, inTurns);
  act(null, "turnLimit", null, { turns: 1 });
  act("pc", "endTurn");
  expect(offers(act("eve", "endTurn"))).toEqual(["endEncounter"]);
  act(null, "turnLimit", null, { turns: 2 });
  expect(scene.table).toMatchObject({ round: 2, turn: "pc" });
});

test.each([
  ["stealth", 3, null],
  ["stealth", 4, "discovered"],
  ["deception", 1, "discovered"],
  ["stop", 1, "brokenOff"],
])("T11 answering an interruption with %s against %i", (answer, face, halted) => {
  const { act, scene } = stage({ pc: { finesse: 4 }, eve: npc() });
  act(null, "interrupt", null, { dice: [face], answer });
  expect(scene.table.halted).toBe(halted);
});

test("T12 those who took part lose half their Willpower, on the tracker or not", () => {
  const { act, read } = stage({ pc: {}, eve: npc({ pleasure: 9 }), away: npc() }, { table: { round: 0, roster: [] } });
  expect(act(null, "endEncounter").refused).toBe("notStarted");
  act("pc", "tease", "eve");
  act(null, "endEncounter");
  expect(read("eve")).toMatchObject({ willpower: 2.5, lust: 0, pleasure: 0 });
  expect([read("pc").willpower, read("away").willpower]).toEqual([2.5, 5]);
});

test("T13 nights restore half of what is missing, and the last half point whole", () => {
  const { act, read, scene } = stage({ eve: npc({ intelligence: 3, willpower: 6 }) });
  expect([1, 2, 3, 4].map(() => act(null, "night") && read("eve").willpower)).toEqual([8.5, 9.75, 10.375, 11]);
  expect(scene.table.day).toBe(5);
});

test("T15 a mark lets the GM add Corruption within the encounter's 5", () => {
  const { act, read } = stage({ pc: { appearance: 5, skills: { seduction: 1 } }, eve: npc() });
  expect(act(null, "deepen", "eve").refused).toBe("noMark");
  expect(offers(act("eve", "setStatus", null, { status: "addicted" }))).toEqual(["deepen"]);
  act("pc", "seduce", "eve", { dice: [3] });
  act(null, "deepen", "eve", { amount: 5 });
  expect(read("eve").corruption).toBe(20);
  act(null, "endEncounter");
  act("pc", "seduce", "eve", { dice: [2] });
  expect(read("eve")).toMatchObject({ corruption: 22, stage: "tempted" });
});

test("a line on non-consent rules out contact with an NPC who can only resist, and never their way out", () => {
  const { act } = stage({ pc: {}, cold: npc(), warm: npc({ lust: 16 }) }, { lines: ["nonConsent"] });
  expect(act("pc", "caress", "cold").refused).toBe("line");
  expect(act("pc", "caress", "warm").refused).toBeUndefined();
  expect(act("cold", "pushAway", "pc").refused).toBeUndefined();
});

test("T12 leaving early costs Willpower only after an action with a partner", () => {
  const { act, read } = stage({ pc: {}, eve: npc(), idle: npc() });
  act("pc", "tease", "eve");
  act(null, "leave", ["eve", "idle"]);
  expect([read("eve").willpower, read("idle").willpower]).toEqual([2.5, 5]);
});

import { expect, test } from "vitest";
import { npc, offers, stage } from "./scene.ts";

/** The PC has just had an orgasm. */
function spent(perks, options = {}) {
  const table = stage({ pc: { perks }, eve: npc() }, options);
  return { ...table, card: table.act("pc", "adjust", null, { pool: "pleasure", value: 20 }) };
}

test("T16 size adds to a thrust alone, and touch to all three", () => {
  const taken = (action) => stage({ pc: { perks: { size: 2, touch: 4 } }, eve: npc() }).act("pc", action, "eve").result;
  expect(["thrust", "caress", "oral"].map(taken)).toEqual([6, 2, 3]);
});

test("T16 the aura goes by distance on a map, and by the roster without one", () => {
  const metres = { near: 5, far: 5.5, listed: null, absent: null };
  const cast = { pc: { perks: { aura: 2 } }, near: npc(), far: npc(), listed: npc(), absent: npc() };
  const { act, read } = stage(cast, { table: { roster: ["pc", "far", "listed"] }, distance: (_pc, id) => metres[id] });
  act("pc", "endTurn");
  expect(Object.keys(cast).map((id) => read(id).lust)).toEqual([0, 2, 0, 2, 0]);
  act(null, "endEncounter");
  expect(read("near")).toMatchObject({ lust: 0, willpower: 5 });
});

test.each([
  ["contact", 4],
  ["swallow", 13],
])("T16 potency by %s is raw Pleasure, once for each orgasm", (how, pleasure) => {
  const { act, read, card } = spent({ potency: 3 });
  expect(offers(card)).toContain("release");
  act("pc", "release", "eve", { how });
  expect(read("eve").pleasure).toBe(pleasure);
  expect(act("pc", "release", "eve").refused).toBe("noRelease");
});

test.each([
  [4, true],
  [5, false],
])("T16 addiction 2 on a d20 of %i", (face, addicted) => {
  const { act, scene } = spent({ addiction: 2 });
  act("pc", "release", "eve", { dice: [face] });
  expect(scene.find("eve").addicted).toBe(addicted);
});

test("T16 growth is per unit of volume, and each full 10% adds sensitivity", () => {
  const { act, scene } = spent({ growth: 5, volume: 5 });
  act("pc", "release", "eve", { zone: "ass" });
  expect(scene.find("eve").zones.ass).toMatchObject({ growth: 25, sensitivity: 3 });
});

test("T16 stamina sets how many orgasms exhaust the PC", () => {
  expect(spent({ stamina: 2 }).read("pc").exhausted).toBe(false);
  const { act, card } = spent({});
  expect(offers(card)).toEqual(["endEncounter"]);
  expect(act("pc", "tease", "eve").refused).toBe("exhausted");
});

test.each([
  [2, 2],
  [3, 1],
])("T16 multiple 1 on a d20 of %i does not chain", (face, orgasms) => {
  const { act, read } = stage({ pc: { perks: { multiple: 1 } }, eve: npc({ pleasure: 19 }) });
  act("pc", "caress", "eve", { dice: [face] });
  expect(read("eve")).toMatchObject({ orgasms, corruption: 15 + orgasms });
});

test.each([
  [{ physique: 10 }, 19, false],
  [{ physique: 10, skills: { penetration: 1 } }, 19, true],
  [{ physique: 10, skills: { penetration: 1 } }, 0, false],
])("T16 intensity needs an orgasm, and Pleasure above its threshold (%#)", (pc, pleasure, mindBreak) => {
  const { act, read } = stage({ pc: { ...pc, perks: { intensity: 1 } }, eve: npc({ pleasure }) });
  act("pc", "thrust", "eve");
  expect(read("eve").mindBreak).toBe(mindBreak);
});

test("T16 zones enhances the used zone that the PC picks", () => {
  const { act, read } = stage({ pc: { perks: { zones: 3 } }, eve: npc() });
  act("pc", "caress", "eve", { zone: "breasts" });
  act("pc", "caress", "eve", { zone: "ass" });
  act(null, "endEncounter", null, { answer: "ass" });
  expect(read("eve").sensitivity).toMatchObject({ breasts: 1, ass: 4 });
});

test("T16 newZones raises a dormant zone once per encounter, and never lowers it", () => {
  const { act, read } = stage({ pc: { perks: { newZones: 3 } }, eve: npc() });
  act("pc", "awaken", "eve", { zone: "mouth", dice: [4] });
  expect(act("pc", "awaken", "eve").refused).toBe("oncePerEncounter");
  act(null, "endEncounter");
  act("pc", "awaken", "eve", { zone: "mouth", dice: [1] });
  expect(read("eve").sensitivity.mouth).toBe(6);
});

test("a line switches off the perks that it covers", () => {
  const { act, read, card } = spent({ addiction: 5, aura: 5, stamina: 2 }, { lines: ["drugs"] });
  act("pc", "endTurn");
  expect(offers(card)).toEqual([]);
  expect(read("eve").lust).toBe(0);
});

import assert from "node:assert/strict";
import { expect, test } from "vitest";
import { fullWillpower, isPc, lustCap, willpower } from "../../../module/games/temptation/rules/character.ts";
import { ATTRIBUTES, PERKS, SKILLS } from "../../../module/games/temptation/rules/traits.ts";
import { between, checkRandomPlay } from "../../support/random-play.ts";
import { kinkAction, npc, rules, snapshotOf } from "./scene.ts";

const levels = (random, ids, min, max) => Object.fromEntries(ids.map((id) => [id, between(random, min, max)]));

function snapshot(random, lines = []) {
  const stored = { items: [kinkAction(), kinkAction({ id: "feather", zones: ["mouth"], topics: ["restraint"] })] };
  const anyone = () => ({
    ...levels(random, ATTRIBUTES, -3, 5),
    skills: levels(random, SKILLS, 0, 5),
    pleasure: between(random, 0, 19),
    stored,
  });
  const pc = () => ({ ...anyone(), perks: levels(random, PERKS, 0, 5), xp: 2000 });
  const other = () => npc({ ...anyone(), lust: between(random, 0, 50), corruption: between(random, 0, 50) });
  const fresh = { physique: 3, finesse: 3, skills: { stealth: 5, research: 5, kink: 5 }, stored: { building: true } };
  return snapshotOf({ ana: pc(), eve: other(), bo: pc(), fay: other(), fresh }, { round: 0 }, lines);
}

const within = (name, value, min, max) => assert.ok(value >= min && value <= max, `${name} is ${value}`);

function invariant(scene, { intent, before }) {
  for (const actor of scene.everyone()) {
    within("Pleasure", actor.pleasure.value, 0, 19);
    within("Lust", actor.lust, 0, lustCap(actor));
    within("Willpower", willpower(actor), 0, fullWillpower(actor));
    within("Corruption", actor.corruption, 0, isPc(actor) ? 0 : 50);
    within("Corruption gained", actor.encounter.corruptionGained, 0, 5);
    within("XP", actor.xp, 0, Infinity);
    for (const { sensitivity } of Object.values(actor.zones)) within("sensitivity", sensitivity, 0, 10);
    for (const level of Object.values(actor.perks)) within("a perk", level, 0, 5);
    const old = before.actors.find(({ id }) => id === actor.id);
    if (intent.action !== "adjust")
      within("a gain of Corruption", actor.corruption - old.corruption, 0, 5 - old.encounter.corruptionGained);
  }
}

const weights = { startEncounter: 4, join: 3, thrust: 3, caress: 3, release: 3, endEncounter: 0.3, proposeEnd: 0.3 };

test("random play keeps every pool in range, reaches every action and can be undone", () => {
  const allowed = checkRandomPlay({ rules, snapshot, invariant, weights, runs: 30, steps: 150 });
  expect(Object.keys(allowed).filter((name) => !allowed[name])).toEqual([]);
});

test("under lines, random play gives no mark and changes no zone", () => {
  const lines = ["drugs", "mindControl", "bodyChange"];
  checkRandomPlay({
    rules,
    weights,
    snapshot: (random) => snapshot(random, lines),
    invariant(scene, { before }) {
      expect(scene.everyone().filter((actor) => actor.addicted || actor.mindBreak)).toEqual([]);
      expect(scene.everyone().map(({ zones }) => zones)).toEqual(before.actors.map(({ zones }) => zones));
    },
  });
});

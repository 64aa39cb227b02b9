import { describe, expect, test } from "vitest";
import { d, formula } from "../../../module/engine/dice.ts";
import { intend } from "../../../module/engine/intent.ts";
import { winChance } from "../../../module/engine/odds/chance.ts";
import { distributionOf, outlookOf } from "../../../module/engine/odds/outlook.ts";
import { spreadOf, total } from "../../../module/engine/odds/spread.ts";
import { Play } from "../../../module/engine/play.ts";
import { sceneOf } from "../../../module/engine/state.ts";
import { die, toyActor, toyRules, toySnapshot } from "../engine/toy.ts";

const sceneWith = (...ids) => sceneOf(toySnapshot(...ids.map((id) => toyActor(id))));
const weigh = (run, scene = sceneWith("ana")) =>
  distributionOf(scene, { run }, intend("test", "ana"), null, (result) => JSON.stringify(result));

/** The oracle: ordinary play, once for every way that each single die can fall. */
function everyThrow(scene, run, read, faces = [], chance = 1, found = new Map()) {
  let used = 0;
  const play = new (class extends Play {
    throwDice({ dice }) {
      if (used + dice.count > faces.length) throw dice;
      return { sum: total(faces.slice(used, (used += dice.count))) };
    }
  })(scene);
  try {
    const value = read(run(play));
    found.set(value, (found.get(value) ?? 0) + chance);
    play.rollBack();
  } catch (dice) {
    if (dice instanceof Error) throw dice;
    play.rollBack();
    for (let face = 1; face <= dice.faces; face++) {
      everyThrow(scene, run, read, [...faces, face], chance / dice.faces, found);
    }
  }
  return found;
}

function expectSame(actual, expected) {
  expect(new Set(actual.keys())).toEqual(new Set(expected.keys()));
  for (const [value, chance] of expected) expect(actual.get(value)).toBeCloseTo(chance, 11);
}

/** One roll against many, with a save for each target, counters on the actor, and a last look at the shared roll. */
function sweep(play, targets) {
  const ana = play.scene.find("ana");
  const shared = die(play, ana, d(2, 3));
  if (!play.band(shared, [3])) return "fumble";
  const [counters, first] = play.each(targets, {
    shared,
    initial: [0, -1],
    step(target, index) {
      const band = play.contest(shared, die(play, target, d(1, 4), 1 + (index % 2)), [-1, 1]);
      if (band === 2) play.set(target, "hp", target.hp - 1 - play.band(die(play, target, d(1, 2)), [2]));
      return [band === 0 ? 1 : 0, band === 2 ? index : -1];
    },
    combine: (sofar, next) => [Math.min(3, sofar[0] + next[0]), sofar[1] < 0 ? next[1] : sofar[1]],
  });
  play.set(ana, "hp", ana.hp - counters);
  if (first >= 0) play.set(targets[first], "nimble", true);
  return [counters, first, play.sum(shared)];
}

describe("dice", () => {
  test.each(
    [d(0, 6), d(1, 1), d(5, 20), d(100, 100), { count: 20, faces: 6, successOn: 6 }].map((x) => [formula(x), x]),
  )("the chances of %s add up to 1, and none is lost", (_name, dice) => {
    const { chances } = spreadOf(dice);
    expect(total(chances)).toBeCloseTo(1, 11);
    expect(Math.min(...chances)).toBeGreaterThan(0);
  });

  test("a roll that is read several times is one roll", () => {
    const run = (play) => {
      const [lead, other] = [die(play, { id: "ana" }, d(2, 4), 1), die(play, { id: "ana" }, d(2, 3), 0.5)];
      const first = [play.band(lead, [-3, 4, 4, 6.5]), play.band(other, [4])];
      return [...first, play.contest(lead, other, [-2, 0, 1.5, 40]), play.band(lead, [5]), play.sum(lead)];
    };
    expectSame(weigh(run), everyThrow(sceneWith("ana"), run, JSON.stringify));
  });

  test("a rule that reads a contested roll gets an error, not wrong odds", () => {
    const run = (play) => {
      const other = die(play, { id: "ana" });
      play.contest(die(play, { id: "ana" }), other, [0]);
      return play.sum(other);
    };
    expect(() => weigh(run)).toThrow("after contesting it");
  });
});

describe("many targets", () => {
  const ids = ["bo", "cy", "di"];
  const scene = sceneWith("ana", ...ids);
  const run = (play) => sweep(play, ids.map(scene.find));

  test("tallies and the shared roll keep their joint odds", () => {
    expectSame(weigh(run, scene), everyThrow(scene, run, JSON.stringify));
  });

  test("everyone's outlook is exact, also where the rule writes to a target after the steps", () => {
    const read = ({ hp, nimble }) => `${hp} ${nimble}`;
    const { actors } = outlookOf({ gauges: [{ label: "", read }] }, scene, { run }, intend("sweep", "ana"));
    expect(actors.map(({ id }) => id)).toEqual(["ana", ...ids]);
    for (const { id, gauges } of actors) {
      expectSame(
        gauges[0].after,
        everyThrow(scene, run, () => read(scene.find(id))),
      );
    }
  });

  test("a dozen targets take a few hundred runs, where multiplying them out takes millions", () => {
    const dozen = Array.from({ length: 12 }, (_, index) => `foe${index}`);
    const crowd = sceneWith("ana", ...dozen);
    const action = { run: (play) => sweep(play, dozen.map(crowd.find)), wins: (result) => result !== "fumble" };
    expect(winChance(crowd, action, intend("sweep", "ana"), 600)).toBeCloseTo(8 / 9, 12);
  });
});

describe("walks", () => {
  const ruin = (start, goal) => (play) =>
    play.walk({
      start,
      request: (state) => (state % goal ? { who: null, label: "", dice: d(1, 4) } : null),
      next: (state, face) => state + [-1, 0, 1, 1][face - 1],
    });

  test("a walk with loops gives the gambler's ruin formula", () => {
    const wins = (1 - 0.5 ** 3) / (1 - 0.5 ** 30);
    expectSame(weigh(ruin(3, 30)), new Map(Object.entries({ 0: 1 - wins, 30: wins })));
  });

  test("a walk that starts in a final state ends there", () => {
    expectSame(weigh(ruin(0, 30)), new Map([["0", 1]]));
  });
});

test("a question takes its first option, and the scene is left as it was", () => {
  const snapshot = toySnapshot(toyActor("ana"), toyActor("bo", { nimble: true }));
  const before = structuredClone(snapshot);
  const intent = intend("hit", "ana", ["bo"], { bonus: 0 });
  expect(winChance(sceneOf(snapshot), toyRules.actions.hit, intent, 10)).toBeCloseTo(15 / 36, 12);
  expect(() => winChance(sceneOf(snapshot), toyRules.actions.hit, intent, 1)).toThrow();
  expect(snapshot).toEqual(before);
});

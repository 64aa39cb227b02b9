import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { seeded } from "../../../module/engine/dice.ts";
import { SampledPlay } from "../../../module/engine/sampled.ts";
import { sceneOf } from "../../../module/engine/state.ts";
import { vet } from "../../../module/engine/vet.ts";
import { batchesOf, forecast, playFight } from "../../../module/games/maze-escape/forecast/fights.ts";
import { newFight } from "../../../module/games/maze-escape/forecast/lineup.ts";
import { POLICIES } from "../../../module/games/maze-escape/forecast/policies.ts";
import { addTally, marginOfError, MOST_ROUNDS } from "../../../module/games/maze-escape/forecast/tally.ts";
import { BLANK } from "../../../module/games/maze-escape/rules/blanks.ts";
import { RULES } from "../../../module/games/maze-escape/rules/index.ts";
import { DEFAULT_OPTIONS as options } from "../../../module/games/maze-escape/rules/state.ts";
import { chanceAgainst, COPIES, levelFor, MONSTERS, PARTY } from "../../../tools/bestiary/rating.ts";
import { projectRoot, readText } from "../../../tools/files.ts";
import { mazePack } from "../../../tools/replay/maze-packs.ts";
import { pick } from "../../support/random-play.ts";

const ana = { ...BLANK.character, id: "ana" };
const ogre = { ...BLANK.monster, id: "ogre" };
const fightOf = (fighters, how = {}, lines = []) =>
  newFight(
    fighters.map((fighter) => ({ fighter, count: 1 })),
    { options, lines },
    how,
  );
const job = (snapshot, fights, policy = "best") => ({ snapshot, policy, fights, seed: 1 });

test("a duel of single blows is won as often as M10's table says", () => {
  // From the case "an even attack": 51.08% of attacks hit, and 14.47% reach a margin of 20, as often as a counter.
  const [hit, counter] = [0.51077312574609, 0.14474520078355];
  const [kills, dies] = [hit + (1 - hit - counter) * counter, counter + (1 - hit - counter) * hit];
  const frail = { rp: { value: 1, max: 1 } };
  const { verdicts, rounds } = forecast(job(fightOf([ana, ogre].map((each) => ({ ...each, ...frail }))), 10_000));
  expect(Math.abs(verdicts.won / 10_000 - kills / (kills + dies))).toBeLessThan(0.015);
  expect(Math.abs((rounds[0].won + rounds[0].lost) / 10_000 - kills - dies)).toBeLessThan(0.015);
});

test("the sum is the same with any number of workers, and the job is left as it was", () => {
  const given = job(fightOf([...PARTY, ...MONSTERS.slice(0, 3)]), 610);
  const before = structuredClone(given);
  const shared = [0, 1, 2, 3].flatMap((worker) => [...batchesOf(given, worker, 4)]).reduce(addTally);
  expect(shared).toEqual(forecast(given));
  expect(shared.fights).toBe(610);
  expect(given).toEqual(before);
});

test("a fight that nobody can end is undecided", () => {
  const { verdicts, rounds } = forecast(job(fightOf([ana, ogre], {}, ["violence", "sex"]), 3));
  expect([verdicts.undecided, rounds.length]).toEqual([3, MOST_ROUNDS]);
});

test("a fight under way goes on from its turn, or from free order", () => {
  const snapshot = fightOf([ana, { ...ogre, physique: 0, rp: { value: 1, max: 5 } }], { rest: false });
  for (const turn of ["ana", null]) {
    const { rounds } = forecast(job({ ...snapshot, table: { ...snapshot.table, round: 9, turn } }, 200));
    expect(rounds[0].won).toBeGreaterThan(190);
  }
});

test("a forecast needs both sides", () => {
  expect(() => forecast(job(fightOf([ana]), 1))).toThrow("on each side");
});

test("each policy ends fights in its own way", () => {
  const ends = (policy, items = []) => forecast(job(fightOf([{ ...ana, items }, ogre]), 200, policy)).fighters[1].ends;
  const intimidation = Object.values(mazePack("maze-skills")).find(({ key }) => key === "intimidation");
  expect(ends("attack")).toMatchObject({ spent: 0, deal: 0 });
  expect(ends("sex").spent).toBeGreaterThan(40);
  expect(ends("persuade").deal).toBeGreaterThan(40);
  expect(ends("skills", [{ ...intimidation, approved: true }]).fled).toBeGreaterThan(100);
});

test.each(Object.keys(POLICIES))("the policy %s makes only moves that a player could", (id) => {
  const random = seeded(2);
  const skills = Object.values(mazePack("maze-skills")).map((skill) => ({ ...skill, approved: true }));
  const checked = (scene, character) => {
    const intent = POLICIES[id](scene, character);
    expect(vet(RULES, scene, intent, { gm: false }).refusal, JSON.stringify(intent)).toBe(null);
    return intent;
  };
  for (let fight = 0; fight < 60; fight++) {
    const party = PARTY.map((each) => ({ ...each, items: [...new Set([pick(random, skills), pick(random, skills)])] }));
    const monsters = new Set([pick(random, MONSTERS), pick(random, MONSTERS), pick(random, MONSTERS)]);
    const snapshot = fightOf([...party, ...monsters], { ambushed: fight % 4 === 0 });
    playFight(new SampledPlay(sceneOf(structuredClone(snapshot)), random), checked);
  }
});

test("the margin of error is Wilson's, which a clean sweep does not bring to 0", () => {
  expect(marginOfError(5000, 10_000)).toBeCloseTo(0.0098, 4);
  expect(marginOfError(10, 10)).toBeCloseTo(1 - 0.7225, 3);
});

describe("the manual's table of the bestiary", () => {
  const rows = readText(join(projectRoot, "docs/odds.md"))
    .split("\n")
    .map((line) => line.split("|").map((cell) => cell.trim()));

  test.each(MONSTERS)("gives $name its level, by chances that still hold", (monster) => {
    const [, , level, ...cells] = rows.find(([, name]) => name === monster.name);
    const chances = cells.slice(0, COPIES.length).map((cell) => Number(cell.replace(/\D/g, "")) / 100);
    expect([Number(level), levelFor(chances)]).toEqual([monster.level, monster.level]);
    const deciding = Math.min(COPIES.length - monster.level, COPIES.length - 1);
    const again = chanceAgainst(monster, COPIES[deciding], 300);
    expect(Math.abs(again - chances[deciding]), "run `npm run bestiary` for a new table").toBeLessThan(0.1);
  });
});

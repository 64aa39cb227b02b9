import assert from "node:assert/strict";
import { expect, test } from "vitest";
import { TOPICS } from "../../../module/engine/topics.ts";
import { vet } from "../../../module/engine/vet.ts";
import {
  bagOf,
  capacityOf,
  has,
  nextMove,
  outOf,
  RULES,
  stacksOf,
} from "../../../module/games/maze-escape/rules/index.ts";
import * as PARTS from "../../../module/games/maze-escape/rules/parts.ts";
import { DEFAULT_OPTIONS } from "../../../module/games/maze-escape/rules/state.ts";
import { HOLDS, STATS, STATUSES } from "../../../module/games/maze-escape/rules/terms.ts";
import { mazePack } from "../../../tools/replay/maze-packs.ts";
import { between, checkRandomPlay, pick } from "../../support/random-play.ts";
import { item, SOURCES, uuidOf } from "./maze.ts";

const [characters, monsters, skills] = ["characters", "monsters", "skills"].map((name) =>
  Object.values(mazePack(`maze-${name}`)),
);
const FOUND = ["Dagger", "Linen Shirt", "Bandages", "Explorer's Pack", "Hypnosis", "Thorn Gap", "Perfumed Hall"].map(
  uuidOf,
);
const uuids = (...types) => FOUND.filter((uuid) => types.includes(SOURCES[uuid].type));

/** Whatever someone might compose on an item sheet. */
function invention(random, type, id) {
  const any = (list) => pick(random, list);
  const effect = () => ({
    kind: any(PARTS.EFFECT_KINDS),
    when: any(PARTS.WHENS),
    who: any(PARTS.WHO),
    amount: between(random, -1, 3),
    faces: any([0, 0, 3]),
    status: any(STATUSES),
    turns: between(random, 0, 2),
    text: uuidOf("Bandages"),
  });
  return item(type, id, {
    approved: true,
    timing: random() < 0.7 ? "action" : any(PARTS.TIMINGS),
    aim: any(PARTS.AIMS),
    roll: any(PARTS.ROLLS),
    stat: any(STATS),
    nonSentient: any(PARTS.NON_SENTIENT),
    conditions: random() < 0.7 ? [] : [{ kind: any(PARTS.CONDITION_KINDS), who: any(PARTS.WHO), not: random() < 0.5 }],
    effects: [effect(), effect(), effect()],
  });
}

function snapshot(random) {
  const party = characters.slice(between(random, 0, 2)).map((character, place) => ({
    ...character,
    id: `pc${place}`,
    xp: between(random, 0, 30),
    created: random() < 0.7,
    pregnancyAllowed: true,
    pregnancy: pick(random, ["none", "none", "eggs"]),
    items: [
      ...character.items,
      ...skills.filter(({ key }) => random() < (key === "bearHug" ? 0.7 : 0.25)),
      invention(random, "skill", "invented"),
    ],
  }));
  const foes = [0, 1, 2].map((place) => {
    const monster = pick(random, monsters);
    return { ...monster, id: `foe${place}`, items: [...monster.items, invention(random, "special", "invented")] };
  });
  const actors = [...party, ...foes];
  const fighting = random() < 0.8 && {
    roster: actors.map(({ id }) => id),
    round: 1,
    turn: pick(random, ["pc0", "pc0", null]),
  };
  return JSON.parse(
    JSON.stringify({
      table: { ...RULES.table, ...fighting },
      options: {
        ...DEFAULT_OPTIONS,
        saveCost: pick(random, ["nextTurn", "thisRound"]),
        destroyClothing: pick(random, ["never", "roll"]),
      },
      lines: random() < 0.3 ? TOPICS.filter(() => random() < 0.2) : [],
      actors,
      sources: Object.fromEntries(FOUND.map((uuid) => [uuid, SOURCES[uuid]])),
    }),
  );
}

function checkFighter(scene, fighter) {
  const { id, rp, lp } = fighter;
  assert.ok(
    rp.value >= 0 && rp.value <= rp.max && lp.value >= 0 && lp.value <= lp.max,
    `${id}: a pool is out of range`,
  );
  assert.ok(lp.value < lp.max || has(fighter, "spent") || scene.lines.includes("sex"), `${id}: a save is owed`);
  assert.ok(
    HOLDS.every((hold) => stacksOf(fighter, hold) <= 3),
    `${id}: too many stacks`,
  );
  assert.ok(bagOf(fighter).length <= capacityOf(fighter), `${id}: the bag overflows`);
  assert.ok(!has(fighter, "holding") || !outOf(fighter, scene), `${id}: holds someone while out`);
}

function invariant(scene) {
  for (const fighter of scene.everyone()) checkFighter(scene, fighter);
  const { engagements, turn, challenge } = scene.table;
  assert.equal(new Set(engagements.flat()).size, engagements.flat().length, "someone is in two engagements");
  for (const members of engagements)
    assert.equal(new Set(members.map((id) => scene.find(id).side)).size, 2, "a one-sided engagement");
  if (!turn || challenge) return;
  const plan = vet(RULES, scene, nextMove(scene, scene.find(turn)), { gm: false });
  assert.equal(plan.refusal, null, "the suggested move is refused");
}

const ownItem =
  (fits) =>
  (scene, { actor }, random) => ({ args: { item: pick(random, scene.find(actor).items.filter(fits))?.id ?? "" } });
const source =
  (...types) =>
  (_scene, _intent, random) => ({ args: { source: pick(random, uuids(...types)) } });
const carried = ownItem((each) => "equipped" in each);

const hints = {
  use: ownItem((each) => "timing" in each),
  approve: ownItem(({ type }) => type === "skill"),
  ...Object.fromEntries(["unequip", "wear", "give", "discard"].map((name) => [name, carried])),
  equip: ownItem(({ type, equipped }) => type !== "gear" && equipped === false),
  letGo: (scene) => ({ actor: scene.everyone().find((fighter) => has(fighter, "holding"))?.id ?? "pc0" }),
  take: source("weapon", "clothing", "gear", "skill"),
  levelUp: source("skill"),
  startChallenge: source("challenge"),
  create: () => ({ args: { physique: 70, intellect: 30, sexuality: 50, rp: 7, lp: 3 } }),
};
const weights = {
  use: 14,
  attack: 5,
  sex: 5,
  persuade: 3,
  playMove: 4,
  escape: 2,
  letGo: 2,
  equip: 2,
  rollStep: 4,
  startChallenge: 2,
};
const rare = { endEncounter: 0.3, surrender: 0.2, freeOrder: 0.2, leave: 0.3, rest: 0.5, changeSide: 0.5 };

test("random play keeps every invariant, and reaches every action", () => {
  const allowed = checkRandomPlay({
    rules: RULES,
    snapshot,
    invariant,
    hints,
    weights: { ...weights, ...rare },
    runs: 25,
    steps: 120,
  });
  expect(Object.keys(allowed).filter((name) => !allowed[name])).toEqual([]);
}, 120_000);

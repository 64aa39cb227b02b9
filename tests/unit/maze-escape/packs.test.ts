import { join } from "node:path";
import { expect, test } from "vitest";
import { applyChanges } from "../../../module/engine/changes.ts";
import { seeded } from "../../../module/engine/dice.ts";
import { resolve } from "../../../module/engine/resolve.ts";
import { TOPICS } from "../../../module/engine/topics.ts";
import { BLANK } from "../../../module/games/maze-escape/rules/blanks.ts";
import { bagOf, budgetOf, nextMove, RULES, winner } from "../../../module/games/maze-escape/rules/index.ts";
import { filesUnder, projectRoot, readText } from "../../../tools/files.ts";
import { mazePack } from "../../../tools/replay/maze-packs.ts";
import { randomSupply } from "../../support/random-play.ts";
import { fight, SOURCES } from "./maze.ts";

const pack = (name) => Object.values(mazePack(`maze-${name}`));
const [characters, monsters, equipment] = ["characters", "monsters", "equipment"].map(pack);
const ofType = (type) => equipment.filter((item) => item.type === type);

test("the compendia hold what the manual promises", () => {
  const lists = [
    pack("skills"),
    ofType("weapon"),
    ofType("clothing"),
    ofType("gear"),
    monsters,
    pack("challenges"),
    characters,
  ];
  expect(lists.map(({ length }) => length)).toEqual([19, 12, 6, 9, 13, 6, 4]);
  expect(new Set(monsters.map(({ level }) => level))).toEqual(new Set([0, 1, 2, 3, 4, 5]));
});

test("no source has a field or a topic that the rules do not know", () => {
  const actors = [...characters, ...monsters];
  for (const state of [...Object.values(SOURCES), ...actors, ...actors.flatMap(({ items }) => items)]) {
    expect(Object.keys(state).sort(), state.name).toEqual(Object.keys(BLANK[state.type]).sort());
    expect(TOPICS).toEqual(expect.arrayContaining(state.topics));
  }
});

test.each(characters)("M1 M3 M24 $name is a legal new character", (character) => {
  expect(budgetOf({ ...character, rp: character.rp.max, lp: character.lp.max })).toEqual({ stats: 0, pools: 0 });
  expect(bagOf(character)).toHaveLength(1);
});

test.each(monsters)("M19 M20 $name plays its special attacks, and its fights end", (monster) => {
  const unplayed = new Set(monster.items.filter(({ timing }) => timing === "action").map(({ id }) => id));
  for (let seed = 1; seed <= 15; seed++) {
    const member = (state, id, type = state.type) => [id, { type, state: { ...structuredClone(state), id } }];
    const cast = [
      member(characters[seed % 4], "ana"),
      member(characters[(seed + 1) % 4], "bo"),
      member(monster, "a"),
      member(monster, "b"),
    ];
    const { scene } = fight(Object.fromEntries(cast));
    const supply = randomSupply(seeded(seed));
    while (!winner(scene)) {
      const intent = nextMove(scene, scene.find(scene.table.turn));
      const outcome = resolve(RULES, scene, intent, supply, false);
      expect(outcome.refusal).toBeUndefined();
      expect(scene.table.round).toBeLessThan(100);
      applyChanges(scene, outcome.changes);
      unplayed.delete(intent.args.item);
    }
  }
  expect(unplayed).toEqual(new Set());
});

test("the starter adventure's links start challenges that exist", () => {
  const folder = join(projectRoot, "packs", "maze-adventure");
  const text = filesUnder(folder)
    .map((file) => readText(join(folder, file)))
    .join();
  const linked = [...text.matchAll(/@Velvet\[challenge\s+(.*?)\]/g)].map(([, uuid]) => SOURCES[uuid]?.name);
  expect(linked).toEqual(["Trapdoor", "Riddle Door"]);
});

test("the rules page defines M1 to M39 in order", () => {
  const ids = [...readText(join(projectRoot, "docs", "maze-escape-rules.md")).matchAll(/^\*\*M(\d+)\.\*\*/gm)];
  expect(ids.map(([, id]) => Number(id))).toEqual(Array.from({ length: 39 }, (_, place) => place + 1));
});

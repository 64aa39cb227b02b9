import { join } from "node:path";
import { expect, test } from "vitest";
import { applyChanges } from "../../../module/engine/changes.ts";
import { seeded } from "../../../module/engine/dice.ts";
import { resolve } from "../../../module/engine/resolve.ts";
import { sceneOf } from "../../../module/engine/state.ts";
import { vet } from "../../../module/engine/vet.ts";
import { filesUnder, projectRoot } from "../../../tools/files.ts";
import { Cast } from "../../../tools/replay/cast.ts";
import { readCases } from "../../../tools/replay/files.ts";
import { vocabularyOf } from "../../../tools/replay/games.ts";
import { mazePack } from "../../../tools/replay/maze-packs.ts";
import { pick, randomIntent, randomSupply } from "../../support/random-play.ts";
import { expectOddsToAgree } from "./sampled.ts";

const folder = join(projectRoot, "tests/cases");
const cases = [
  ...filesUnder(folder).flatMap((file) => readCases(join(folder, file)).map(({ written }) => written)),
  { game: "maiden-saga", cast: { ila: {}, rex: { type: "npc" } } },
  { game: "maze-escape", cast: { ana: { pregnancy: "eggs" }, cy: {}, bo: { statuses: { restrained: 2 } } } },
];

const EACH = 12;

const sources = mazePack("maze-challenges");

/** Items are named by text, which a blind draw never gets right. */
const hints = {
  startChallenge: (_scene, _intent, random) => ({ args: { source: pick(random, Object.keys(sources)) } }),
  use: (scene, { actor }, random) => ({ args: { item: pick(random, scene.find(actor).items)?.id ?? "" } }),
};

test.each([...new Set(cases.map(({ game }) => game))])(
  "every action of %s that shows odds agrees with sampled play, in scenes that random play reaches",
  async (game) => {
    const vocabulary = await vocabularyOf(game);
    const { rules } = vocabulary;
    const casts = cases.filter((each) => each.game === game).map(({ cast }) => new Cast(vocabulary, cast));
    const showing = Object.keys(rules.actions).filter((name) => rules.actions[name].wins);
    const checked = Object.fromEntries(showing.map((name) => [name, 0]));
    const weights = Object.fromEntries(showing.map((name) => [name, 4]));
    const random = seeded(1);

    for (let run = 0; run < 400 && Object.values(checked).some((count) => count < EACH); run++) {
      const opening = (run % 2 ? pick(random, casts) : casts.at(-1)).opening();
      const scene = sceneOf(structuredClone({ ...opening, sources, ...(run % 4 === 2 && { table: rules.table }) }));
      for (let step = 0; step < 30; step++) {
        const intent = randomIntent({ rules, weights, hints }, scene, random);
        const vetted = vet(rules, scene, intent, { gm: true });
        if (vetted.refusal) continue;
        if (checked[intent.action]++ < EACH) expectOddsToAgree(rules, scene, vetted, 600);
        applyChanges(scene, resolve(rules, scene, intent, randomSupply(random)).changes);
      }
    }
    expect(showing.filter((name) => !checked[name])).toEqual([]);
  },
);

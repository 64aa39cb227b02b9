import { expect, test } from "vitest";
import { seeded } from "../../../module/engine/dice.ts";
import { intend } from "../../../module/engine/intent.ts";
import { outlookOf } from "../../../module/engine/odds/outlook.ts";
import { resolve } from "../../../module/engine/resolve.ts";
import { targetRange, vet } from "../../../module/engine/vet.ts";
import { RULES, usable } from "../../../module/games/maze-escape/rules/index.ts";
import { mazePack } from "../../../tools/replay/maze-packs.ts";
import { randomSupply } from "../../support/random-play.ts";
import { melee, monster, shipped, SOURCES } from "./maze.ts";

const specials = Object.values(mazePack("maze-monsters")).flatMap(({ items }) => items);
const abilities = [...Object.values(SOURCES), ...specials].filter((item) => usable(item) && item.aim !== "friend");
const RUNS = 600;

test.each(abilities)("M20 M36 the exact odds of $name agree with rolling it", (ability) => {
  const foe = monster({ rp: 2, lp: 4, saves: true, top: ability.key === "lunge" ? "removed" : "worn" });
  const { scene } = melee({
    ana: { intellect: 65, rp: 3, lp: 3, items: [ability, shipped("Bear Hug")] },
    a: foe,
    b: foe,
  });
  const bare = intend("use", "ana", [], { item: ability.id });
  const targets = targetRange(RULES.actions.use, scene, bare)[0] ? ["b"] : [];
  const { action, intent } = vet(RULES, scene, { ...bare, targets }, { gm: true });
  const supply = randomSupply(seeded(1));
  const changes = Array.from({ length: RUNS }, () => resolve(RULES, scene, intent, supply).changes).flat();

  for (const { id, gauges } of outlookOf(RULES, scene, action, intent).actors) {
    ["rp.value", "lp.value"].forEach((path, place) => {
      const { now, after } = gauges[place];
      const moved = changes.filter((change) => change.actor === id && change.path === path).length / RUNS;
      expect(Math.abs(1 - (after.get(now) ?? 0) - moved), `${id} ${path}`).toBeLessThan(0.07);
    });
  }
});

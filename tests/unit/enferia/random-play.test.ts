import { expect, test } from "vitest";
import { holderOf } from "../../../module/games/enferia/rules/duelist.ts";
import { STATS } from "../../../module/games/enferia/rules/state.ts";
import enferia from "../../../tools/replay/enferia.ts";
import { matchOf } from "../../support/match.ts";
import { between, checkRandomPlay, pick } from "../../support/random-play.ts";

function snapshot(random) {
  const rated = () => ({ body: between(random, 1, 3), magic: between(random, 0, 3), xp: between(random, 0, 30) });
  const state = { side: "opposition" };
  const cast = {
    ana: { body: 4, state: { building: true } },
    bo: { ...rated(), garments: 1 },
    cy: { ...rated(), energy: 0, state },
    golem: { ...rated(), type: "nonStrippable", state },
    guard: { cunning: 1, type: "nonCombatant", state },
  };
  const lines = pick(random, [[], [], ["stripping"], ["restraint"]]);
  return matchOf(enferia, cast, { lines, options: { garmentEnergy: between(random, -1, 2) } }).snapshot;
}

function invariant(scene, { intent, before }) {
  for (const [place, actor] of scene.everyone().entries()) {
    const was = before.actors[place];
    expect(Math.min(actor.drained, actor.xp, ...Object.values(actor.lowered))).toBeGreaterThanOrEqual(0);
    expect(STATS.filter((stat) => actor.lowered[stat] > actor.stats[stat])).toEqual([]);
    if (intent.action !== "raise") expect(actor.stats).toEqual(was.stats);
    if (scene.lines.includes("stripping")) expect(actor.items).toEqual(was.items);
    const holder = holderOf(scene, actor);
    if (holder) expect(holderOf(scene, holder)?.id).not.toBe(actor.id);
  }
}

test("in random play numbers stay in bounds, lines hold, and no two hold each other", () => {
  const weights = { exhaust: 8, strip: 5, grapple: 5, release: 3, join: 3, setBuilding: 0.3 };
  const allowed = checkRandomPlay({ rules: enferia.rules, snapshot, invariant, weights, steps: 150 });
  expect(Object.keys(allowed).filter((name) => !allowed[name])).toEqual([]);
});

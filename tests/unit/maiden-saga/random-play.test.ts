import { expect, test } from "vitest";
import { gloryOf } from "../../../module/games/maiden-saga/rules/character.ts";
import { MAX_DEFEATS } from "../../../module/games/maiden-saga/rules/conflict.ts";
import { ADDITIONAL } from "../../../module/games/maiden-saga/rules/state.ts";
import saga from "../../../tools/replay/maiden-saga.ts";
import { matchOf } from "../../support/match.ts";
import { between, checkRandomPlay, pick } from "../../support/random-play.ts";

function snapshot(random) {
  const rated = () => Object.fromEntries(ADDITIONAL.map((attribute) => [attribute, between(random, 1, 20)]));
  const cast = {
    ila: { power: 12, state: { building: true, people: "aeg" } },
    jan: { ...rated(), glory: 0 },
    kit: rated(),
    rex: { ...rated(), type: "npc" },
  };
  const options = { pool: pick(random, ["left", "start", "fixed"]), outWithoutGlory: random() < 0.5 };
  return matchOf(saga, cast, { options }).snapshot;
}

const allGlory = (actors) => actors.reduce((sum, actor) => sum + gloryOf(actor), 0);
const GLORY_MADE = { challenge: 0, conflict: 0, settledConflict: 0, accept: 1, restart: -1 };

function invariant(scene, { intent, outcome, before }) {
  const actors = scene.everyone();
  expect(actors.map(({ attributes }) => attributes)).toEqual(before.actors.map(({ attributes }) => attributes));
  expect(actors.filter((actor) => gloryOf(actor) < 0 || actor.defeats.length > MAX_DEFEATS)).toEqual([]);
  if (outcome.status === "done" && intent.action in GLORY_MADE && allGlory(before.actors) < 999) {
    expect(allGlory(actors) - allGlory(before.actors)).toBe(GLORY_MADE[intent.action]);
  }
}

test("in random play attributes never change, and Glory moves only by accepting and restarting", () => {
  const weights = { accept: 6, restart: 3, challenge: 2, setBuilding: 0.3, setStatus: 0.3 };
  const allowed = checkRandomPlay({ rules: saga.rules, snapshot, invariant, weights });
  expect(Object.keys(allowed).filter((name) => !allowed[name])).toEqual([]);
});

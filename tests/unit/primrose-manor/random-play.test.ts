import { expect, test } from "vitest";
import { ledgerOf } from "../../../module/games/primrose-manor/rules/favor.ts";
import { headOf } from "../../../module/games/primrose-manor/rules/household.ts";
import { rules } from "../../../module/games/primrose-manor/rules/index.ts";
import { spiritOf } from "../../../module/games/primrose-manor/rules/resident.ts";
import { between, checkRandomPlay } from "../../support/random-play.ts";
import { BUTLER, manor, MASTER, power } from "./manor.ts";

const household = (lines) => (random) =>
  manor(
    {
      ada: { head: true, favor: between(random, 1, 60), will: 1 },
      bea: { favor: between(random, -5, 90), athletics: 0, state: { items: [power({ dieBonus: -2 })] } },
      cat: { chance: 40, missing: ["headdress", "blouse", "skirt", "stockings", "bra", "panties"] },
      dot: { state: { building: true } },
      ben: { ...BUTLER, chance: 20 },
      lord: { ...MASTER, will: 4 },
    },
    { lines },
  ).snapshot;

function invariant(scene, { before }) {
  const { head, queue } = scene.table;
  if (head) expect(headOf(scene)?.favor, "the Head Maid is a serving Maid with Favor").toBeGreaterThan(0);
  expect(new Set([head, ...queue]).size, "nobody holds two places").toBe(queue.length + 1);
  for (const [place, actor] of scene.everyone().entries()) {
    const was = before.actors[place];
    expect(Number.isInteger(actor.favor) && Number.isInteger(actor.stress) && actor.stress >= 0).toBe(true);
    if (actor.favor !== was.favor) expect(ledgerOf(actor)[0].balance).toBe(actor.favor);
    if (actor.strained) expect([head, actor.exploding]).toEqual([actor.id, false]);
    if (actor.role === "butler") expect(actor.exploding).toBe(false);
    if (actor.stress > was.stress && actor.stress > spiritOf(actor))
      expect(actor.exploding || actor.strained).toBe(true);
    expect(actor.seducedBy).not.toContain(actor.id);
  }
}

const weights = { combat: 3, seduce: 4, setStatus: 3, nameSuccessor: 3, order: 2, grantVictory: 0.3, hire: 3 };

test("random play keeps the household lawful, reaches every action, and can all be undone", () => {
  const allowed = checkRandomPlay({ rules, weights, invariant, snapshot: household([]), runs: 30, steps: 120 });
  const ofTurns = ["endTurn", "nextTurn", "endRound", "giveTurn", "freeOrder", "reorder"];
  expect(Object.keys(allowed).filter((name) => !allowed[name] && !ofTurns.includes(name))).toEqual([]);
});

test("under lines, random play never reaches what they rule out", () => {
  const snapshot = household(["sex", "stripping", "violence"]);
  const allowed = checkRandomPlay({ rules, weights, invariant, snapshot, runs: 8 });
  expect(allowed).toMatchObject({ seduce: 0, order: 0, conception: 0, wear: 0, cook: 0 });
  expect(allowed.combat).toBeGreaterThan(0);
});

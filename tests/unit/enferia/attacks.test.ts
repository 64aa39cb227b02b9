import { describe, expect, test } from "vitest";
import { defenseOf, hasLost, wornBy } from "../../../module/games/enferia/rules/duelist.ts";
import enferia from "../../../tools/replay/enferia.ts";
import { matchOf, offersIn, rollsIn } from "../../support/match.ts";

/** Sol has Defense 5 and no weakness, and Mira attacks with Magic 2. */
const duel = (sol = {}, world = {}) =>
  matchOf(
    enferia,
    { mira: { body: 1, magic: 2, cunning: 1 }, sol: { body: 2, magic: 2, ...sol }, tam: { body: 1 } },
    world,
  );
const defense = ({ scene }, id, stat = null) => defenseOf(scene, scene.find(id), stat);
const garment = (id, layer, energy = null) => ({ id, name: id, topics: [], layer, energy, worn: true });

describe("characters", () => {
  test("E1 E2 Energy is five times the Stat total, with the whole outfit's modifiers", () => {
    const items = [garment("plate", "outer", -2), garment("shirt", "middle")];
    const game = duel({ state: { items } }, { options: { garmentEnergy: 1 } });
    game.act("strip", "mira", "sol", { dice: [6] });
    expect(game.read("sol")).toMatchObject({ garments: 1, energy: 19, maxEnergy: 19 });
  });

  test("E3 Defense is the Stat total and the world's base", () => {
    expect([defense(duel(), "sol"), defense(duel({}, { options: { defenseBonus: 3 } }), "sol")]).toEqual([5, 7]);
  });

  test.each([
    [{ body: 3, magic: 1 }, {}, [5, 5, 4]],
    [{ body: 1, magic: 3 }, {}, [4, 5, 5]],
    [{ body: 1, magic: 0, cunning: 3 }, {}, [5, 4, 5]],
    [{}, {}, [5, 5, 5]],
    [{ body: 3, magic: 1 }, { weakness: false }, [5, 5, 5]],
    [{ body: 3, magic: 1 }, { weaknessPenalty: 2 }, [5, 5, 3]],
  ])("E4 %j with %j defends against Body, Magic and Cunning with %j", (sol, options, expected) => {
    expect(["body", "magic", "cunning"].map((stat) => defense(duel(sol, { options }), "sol", stat))).toEqual(expected);
  });
});

describe("attacks", () => {
  test("E5 Energy adds to the roll, goes on a miss too, and cannot be overspent", () => {
    const game = duel();
    expect(game.act("exhaust", "mira", "sol", { spend: 2, dice: [1] }).result).toBe("miss");
    expect(game.act("exhaust", "mira", "sol", { spend: 2, dice: [2] }).result).toBe("hit");
    expect([game.read("mira").energy, game.read("sol").energy]).toEqual([16, 19]);
    expect(game.refusal("exhaust", "mira", "sol", { spend: 17 })).toBe("VD.refuse.wholeNumber");
  });

  test("E5 E6 the inferred numbers follow the world's settings", () => {
    const game = duel({}, { options: { leastHit: 2, exhaustRate: 3, stripCount: 2 } });
    for (const die of [4, 5]) game.act("exhaust", "mira", "sol", { dice: [die] });
    game.act("strip", "mira", "sol", { dice: [5] });
    expect(game.read("sol")).toMatchObject({ energy: 14, garments: 1 });
  });

  test("E6 Strip goes from the outside in, and the last garment loses the duel", () => {
    const game = duel({ state: { items: [garment("shift", "inner"), garment("cloak", "outer")] } });
    game.act("join", null, ["mira", "sol"]);
    game.act("startEncounter", null);
    game.act("strip", "mira", "sol", { dice: [4] });
    expect(wornBy(game.scene.find("sol")).map(({ id }) => id)).toEqual(["shift"]);
    const offers = offersIn(game.act("strip", "mira", "sol", { dice: [4] }));
    expect(offers.map(({ action }) => action)).toEqual(["awardStrip", "endEncounter"]);
    expect(game.refusal("exhaust", "sol", "mira")).toBe("ENFERIA.note.stripped");
    expect(game.refusal("strip", "mira", "sol")).toBe("ENFERIA.refuse.nothingWorn");
    expect(game.refusal("dress", "sol")).toBe("ENFERIA.refuse.inDuel");
  });

  test("E6 the held have less Defense and attack only the holder, until they Grapple back", () => {
    const game = duel();
    game.act("grapple", "mira", "sol", { dice: [4] });
    expect(defense(game, "sol")).toBe(4);
    expect(game.refusal("exhaust", "sol", "tam")).toBe("ENFERIA.refuse.held");
    game.act("grapple", "sol", "mira", { dice: [6] });
    expect([game.read("sol").heldBy, game.read("mira").heldBy]).toEqual([null, null]);
  });

  test("E6 a hold ends for good when the holder falls", () => {
    const game = duel();
    game.act("grapple", "mira", "sol", { dice: [4] });
    game.act("setStatus", "mira", [], { status: "helpless", active: true });
    expect(game.read("sol").heldBy).toBe(null);
  });

  test("E7 a Stat drops only to a result that reaches it, and leaves Defense and Energy alone", () => {
    const game = duel({ energy: 0 });
    expect(game.refusal("exhaust", "mira", "sol", { aim: "energy" })).toBe("ENFERIA.refuse.noEnergy");
    expect(game.act("exhaust", "mira", "sol", { aim: "body", dice: [4] }).result).toBe("withstood");
    game.act("exhaust", "mira", "sol", { aim: "body", dice: [5] });
    expect(game.read("sol")).toMatchObject({ body: 1, maxEnergy: 20 });
    expect(["body", "magic", "cunning"].map((stat) => defense(game, "sol", stat))).toEqual([5, 5, 5]);
  });

  test("E8 the helpless are hit with no roll and no Energy spent, and cannot attack", () => {
    const game = duel({ state: { lowered: { body: 2, magic: 2, cunning: 0 } } });
    expect(rollsIn(game.act("exhaust", "mira", "sol", { spend: 5 }))).toEqual([]);
    expect([game.read("mira").energy, game.read("sol").energy]).toEqual([20, 19]);
    expect(game.refusal("strip", "sol", "mira")).toBe("ENFERIA.note.helpless");
  });

  test.each([
    [false, 2],
    [true, 3],
  ])("E9 a rest restores Energy and Stats (dressing: %s)", (dress, garments) => {
    const game = duel({ energy: 0 });
    game.act("exhaust", "mira", "sol", { aim: "magic", dice: [6] });
    game.act("strip", "mira", "sol", { dice: [6] });
    game.act("rest", null, [], { dress });
    expect(game.read("sol")).toMatchObject({ energy: 20, magic: 2, garments });
  });

  test("E10 a Non-Strippable's clothes give no Energy, and an Exhaust takes Energy or a Stat", () => {
    const game = duel({ type: "nonStrippable", state: { items: [garment("mantle", "outer", 9)] } });
    game.act("exhaust", "mira", "sol", { dice: [6] });
    game.act("exhaust", "mira", "sol", { aim: "magic", dice: [6] });
    expect(game.read("sol")).toMatchObject({ maxEnergy: 12, energy: 9, magic: 1 });
  });

  test("E11 a Non-Combatant uses their one Stat, and keeps Defense 5 when held", () => {
    const game = duel({ type: "nonCombatant", body: 0, magic: 1 });
    game.act("grapple", "mira", "sol", { dice: [4] });
    expect(defense(game, "sol", "body")).toBe(5);
    expect(game.refusal("strip", "sol", "mira", { stat: "body" })).toBe("VD.refuse.choice");
    expect(game.refusal("strip", "sol", "mira", { spend: 1 })).toBe("VD.refuse.wholeNumber");
    expect(game.act("strip", "sol", "mira", { dice: [5] }).result).toBe("hit");
  });

  test("with stripping as a line, helplessness loses the duel", () => {
    const helpless = { state: { lowered: { body: 2, magic: 2, cunning: 0 } } };
    const [open, lined] = [duel(helpless), duel(helpless, { lines: ["stripping"] })];
    expect(lined.refusal("strip", "mira", "sol")).toBe("VD.refuse.line");
    expect([open, lined].map(({ scene }) => hasLost(scene, scene.find("sol")))).toEqual([false, true]);
  });
});

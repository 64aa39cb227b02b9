import { describe, expect, test } from "vitest";
import { contenders, standings } from "../../../module/games/maiden-saga/rules/standings.ts";
import { DRIVES } from "../../../module/games/maiden-saga/rules/state.ts";
import saga from "../../../tools/replay/maiden-saga.ts";
import { matchOf, offersIn, rollsIn } from "../../support/match.ts";

const match = (cast, options = {}) => matchOf(saga, cast, { options });
const fresh = (fields, people = "aeg") => ({ ...fields, state: { building: true, people } });
const rivals = (options, rex = {}) =>
  match({ ila: { guile: 3, power: 1 }, rex: { type: "npc", guile: 2, power: 1, ...rex } }, options);
const beat = (game) => game.act("conflict", "ila", "rex", { attribute: "guile", dice: [1, 2], gm: false });

describe("characters", () => {
  test.each([
    [{ power: 11 }, {}, "BUILD.under"],
    [{ power: 13 }, {}, "BUILD.over"],
    [{ power: 12 }, {}, undefined],
    [{}, { budget: 96 }, undefined],
  ])("S1 finishing takes exactly the budget (%j, %j)", (fields, options, refusal) => {
    expect(match({ ila: fresh(fields) }, options).refusal("finish", "ila")).toBe(refusal);
  });

  test("S1 an unfinished character cannot contend until the GM passes them", () => {
    const game = match({ ila: fresh({}, null), rex: {} });
    expect(game.refusal("finish", "ila")).toBe("SAGA.refuse.noPeople");
    expect(game.refusal("challenge", "rex", "ila")).toBe("BUILD.unfinished");
    expect(game.refusal("setBuilding", "ila", [], { gm: false })).toBe("VD.refuse.gmOnly");
    game.act("setBuilding", "ila");
    expect(game.scene.find("ila")).toMatchObject({ building: false, glory: 3 });
  });

  test("S2 halves go up, and only the GM sets Glory by hand", () => {
    const game = match({ ila: { experience: 10 }, rex: { experience: 11 } });
    expect([game.read("ila").glory, game.read("rex").glory]).toEqual([3, 4]);
    expect(game.refusal("adjust", "ila", [], { value: 9, gm: false })).toBe("VD.refuse.gmOnly");
  });

  test.each(Object.entries(DRIVES))("S3 the %s are offered %s first", (people, drive) => {
    const game = match({ ila: { state: { people } }, rex: { type: "npc" } });
    game.act("challenge", "ila", "rex", { dice: [8] });
    expect(game.asked[0].options.map(({ value }) => value)).toSatisfy((all) => all[0] === drive && all.length === 8);
  });
});

describe("conflicts", () => {
  test("S4 two player characters roll for the choice, again on a tie", () => {
    const game = match({ ila: {}, rex: {} });
    expect(game.refusal("conflict", "ila", "rex")).toBe("SAGA.refuse.rollOff");
    expect(game.refusal("settledConflict", "ila", "rex", { gm: false })).toBe("VD.refuse.gmOnly");
    const outcome = game.act("challenge", "ila", "rex", { dice: [4, 4, 2, 5, 8], answers: ["craft"] });
    expect(game.asked.map(({ who }) => who)).toEqual(["rex"]);
    expect(outcome.result).toBe("ila");
    expect(game.read("rex").defeats).toEqual([{ winner: "ila", attribute: "craft" }]);
  });

  test("S4 the player chooses even when an NPC starts it", () => {
    const game = rivals();
    expect(game.refusal("conflict", "rex", "ila")).toBe("SAGA.refuse.playerChooses");
    game.act("challenge", "rex", "ila", { dice: [1] });
    expect(game.asked[0].who).toBe("ila");
  });

  test("S5 throw by throw asks each thrower, who may throw the rest", () => {
    const game = rivals();
    const answers = ["throw", "throw", "rest"];
    const outcome = game.act("conflict", "ila", "rex", {
      attribute: "guile",
      pace: "stepwise",
      answers,
      dice: [1, 1, 0, 1],
    });
    expect(game.asked.map(({ who }) => who)).toEqual(["rex", "ila", "rex"]);
    expect(outcome.result).toBe("ila");
  });

  test.each([
    ["left", [2, 2, 1, 2]],
    ["start", [2, 3, 2, 3]],
    ["fixed", [5, 5, 5, 5]],
  ])("S6 the pool %s throws %j dice", (pool, counts) => {
    const game = rivals({ pool, fixedDice: 5 });
    const outcome = game.act("conflict", "ila", "rex", { attribute: "guile", dice: [1, 1, 0, 1] });
    expect(rollsIn(outcome).map(({ dice }) => dice.count)).toEqual(counts);
    expect(game.read("ila").guile).toBe(3);
  });

  test("S7 Glory comes on accepting, and only once", () => {
    const game = rivals();
    const [{ action, actor, targets, args }] = offersIn(beat(game));
    expect(game.read("ila").glory).toBe(3);
    expect(game.refusal("accept", "ila")).toBe("SAGA.refuse.noDefeat");
    game.act(action, actor, targets, args);
    expect(game.refusal(action, actor, targets, args)).toBe("SAGA.refuse.noDefeat");
    expect(game.read("ila").glory).toBe(4);
  });

  test("S8 a restart costs Glory and needs another attribute", () => {
    const game = rivals();
    beat(game);
    expect(game.refusal("restart", "rex", [], { attribute: "guile" })).toBe("VD.refuse.choice");
    expect(rollsIn(game.act("restart", "rex", [], { attribute: "power", dice: [1] }))[0].who).toBe("ila");
    expect(game.read("rex")).toMatchObject({ glory: 2, defeats: [{ winner: "ila", attribute: "power" }] });
  });

  test.each([false, true])("S8 with no Glory there is no restart (out: %s)", (outWithoutGlory) => {
    const game = rivals({ outWithoutGlory }, { glory: 0 });
    expect(offersIn(beat(game)).map(({ action }) => action)).toEqual(["accept"]);
    expect(game.refusal("restart", "rex")).toBe("SAGA.refuse.noGlory");
    game.act("accept", "rex");
    expect(game.read("rex").out).toBe(outWithoutGlory);
  });
});

describe("the game", () => {
  const table = () =>
    match({ ila: { glory: 5 }, jan: { glory: 2 }, kit: { glory: 5 }, rex: { type: "npc", glory: 9 } });
  const places = ({ scene }) => standings(contenders(scene)).map(({ actor, place }) => `${place} ${actor.id}`);

  test("S9 a tie shares the win, and a new game starts afresh", () => {
    const game = table();
    expect(places(game)).toEqual(["1 ila", "1 kit", "3 jan"]);
    expect(game.act("endGame", null).result).toEqual(["ila", "kit"]);
    expect(game.refusal("endGame", null)).toBe("SAGA.refuse.ended");
    expect(game.refusal("challenge", "ila", "jan")).toBe("SAGA.refuse.ended");
    game.act("newGame", null);
    expect(places(game)).toEqual(["1 ila", "1 jan", "1 kit"]);
  });

  test("S9 an NPC in the scene is ranked, and whoever is out is not", () => {
    const game = table();
    game.act("join", null, "rex");
    game.act("setStatus", "ila", [], { active: true });
    expect(places(game)).toEqual(["1 rex", "2 kit", "3 jan", "null ila"]);
  });

  test("S9 with a goal the GM names the winner", () => {
    const game = table();
    game.act("setGoal", null, [], { goal: "Cross the bridge" });
    expect(game.act("endGame", null, [], { winners: ["jan"] }).result).toEqual(["jan"]);
  });

  test("S9 the game cannot end on an unanswered loss", () => {
    const game = rivals();
    beat(game);
    expect(game.refusal("endGame", null)).toBe("SAGA.refuse.unanswered");
  });
});

import { describe, expect, test } from "vitest";
import { bandOf } from "../../../module/engine/dice.ts";
import {
  ATTACK_TABLE,
  judgeCheck,
  PERSUASION_BANDS,
  PERSUASION_CUTS,
} from "../../../module/games/maze-escape/rules/tables.ts";
import { offersIn, rollsIn } from "../../support/match.ts";
import { fight, HIT, item, melee, MISS, monster, outside } from "./maze.ts";

const amountOf = ({ cuts, amounts }, margin) => amounts[bandOf(margin, cuts)];
const checkOutcome = (dice, net, stat) => judgeCheck((least) => dice >= least, net, stat);
const persuasionBand = (dice) => PERSUASION_BANDS[bandOf(dice, PERSUASION_CUTS)];

const ogre = monster();

describe("dice", () => {
  test("M5 a malus is added to a check and subtracted in a contest, by name", () => {
    const { act } = melee({ ana: { statuses: { blinded: 1 } }, ogre });
    const blinded = (value) => ({ label: "MAZE.status.blinded.name", value });
    expect(rollsIn(act("check", "ana", [], { dice: [30] }))[0].terms).toEqual([blinded(10)]);
    expect(rollsIn(act("attack", "ana", "ogre", MISS))[0].terms).toContainEqual(blinded(-10));
  });

  test("M6 only a pass is critical, and only a failure is a fumble", () => {
    expect([checkOutcome(15, -40, 50), checkOutcome(90, 0, 95)]).toEqual(["fail", "pass"]);
    expect([10, 11, 89, 90].map(persuasionBand)).toEqual(["offends", "contested", "contested", "sways"]);
  });

  test("M7 M10 M12 the attack table changes at each edge", () => {
    const margins = [-61, -60, -40, -39, -20, -19, -1, 0, 19, 20, 39, 40, 59, 60];
    expect(margins.map((margin) => amountOf(ATTACK_TABLE, margin))).toEqual([
      -3, -2, -2, -1, -1, 0, 0, 1, 1, 2, 2, 3, 3, 4,
    ]);
  });

  test("M8 a target that cannot defend never counters", () => {
    const { act, read } = melee({ ana: { physique: 0 }, ogre: monster({ physique: 100, statuses: { stunned: 1 } }) });
    act("attack", "ana", "ogre", { dice: [5] });
    expect([read("ana").rp, read("ogre").rp]).toEqual([5, 5]);
  });

  test("M22 a weapon gives its dice to attack and defence, and its effect to a hit", () => {
    const effects = [{ kind: "status", status: "stunned", when: "critical" }];
    const items = [item("weapon", "flail", { equipped: true, count: 3, faces: 40, effects })];
    const { act, read } = melee({ ana: { items }, ogre });
    expect(rollsIn(act("attack", "ogre", "ana", MISS))[1].dice).toEqual({ count: 3, faces: 40 });
    act("attack", "ana", "ogre", { dice: [69, 50] });
    expect(read("ogre").statuses).toEqual({});
    act("attack", "ana", "ogre", { dice: [70, 50] });
    expect(read("ogre")).toMatchObject({ rp: 2, statuses: { stunned: 1 } });
  });
});

describe("turns", () => {
  test("M9 the party acts first, once each, and only the GM acts out of turn", () => {
    const { act, refusal, table, passRound } = fight({ ogre, ana: {}, bo: {} });
    expect(passRound()).toEqual(["ana", "bo", "ogre"]);
    act("attack", "ana", "ogre", { ...MISS, gm: false });
    expect(refusal("attack", "ana", "ogre", { gm: false })).toBe("VD.refuse.outOfTurn");
    act("other", "bo", [], { text: "Bars the door", gm: false });
    expect(table.turn).toBe("ogre");
  });

  test("M9 nobody attacks their own side, or reaches into a fight from outside", () => {
    const { act, refusal } = fight({ ana: {}, bo: {}, ogre, troll: ogre });
    act("leave", null, "troll");
    expect(refusal("attack", "ana", "bo")).toBe("MAZE.refuse.notOpponent");
    expect(refusal("attack", "ana", "troll")).toBe("MAZE.refuse.outside");
  });

  test("M4 M21 the last knockout offers the end, with XP that the GM can edit", () => {
    const { act, read, table } = fight({ ana: {}, ogre: monster({ rp: 1 }) });
    expect(offersIn(act("attack", "ana", "ogre", HIT))).toMatchObject([{ action: "endEncounter" }]);
    act("endEncounter", null, [], { xp: 9 });
    expect([read("ana").xp, table.round, table.roster]).toEqual([9, 0, []]);
  });

  test("M21 M34 a surrender is a loss, and the GM decides a fight that is ended early", () => {
    const lost = fight({ ana: {}, ogre: monster({ level: 4 }) });
    lost.act("surrender", "ana");
    lost.act("endEncounter", null);
    expect([lost.read("ana").xp, lost.table.surrendered]).toEqual([1, false]);

    const early = fight({ ana: {}, ogre });
    early.act("endEncounter", null, [], { won: false, xp: 7, xpLost: 2 });
    expect(early.read("ana").xp).toBe(2);
  });

  test("M39 both sides out at once is a loss", () => {
    const { act, read } = fight({ ana: { rp: 0 }, ogre: monster({ rp: 0, level: 3 }) });
    act("endEncounter", null);
    expect(read("ana").xp).toBe(1);
  });

  test("M33 an ambushed party acts last all fight, with a malus in round 1 only", () => {
    const { act, table, read } = outside({ ana: { rp: 2 }, ogre });
    expect(act("rest", null, [], { safe: false, dice: [7] }).result).toBe("ambushed");
    act("join", null, ["ana", "ogre"]);
    act("startEncounter", null);
    for (const [dice, rp] of [
      [69, 5],
      [50, 4],
    ]) {
      expect(table.turn).toBe("ogre");
      act("endTurn", "ogre");
      act("attack", "ana", "ogre", { dice: [dice, 50] });
      expect(read("ogre").rp).toBe(rp);
    }
    act("endEncounter", null);
    expect(table.ambushed).toBe(false);
  });

  test("M32 M33 a rest ends all but the lasting statuses, and recovery gives 1 RP", () => {
    const { act, read } = outside({ ana: { rp: 0, lp: 2, statuses: { charmed: 2, horny: 1, pentUp: 1, broken: 2 } } });
    act("recover", null);
    expect(read("ana").rp).toBe(1);
    act("rest", null);
    expect(read("ana")).toMatchObject({ rp: 5, lp: 2 });
    expect(read("ana").statuses).toEqual({ pentUp: 1, broken: 1 });
  });
});

describe("engagement and saves", () => {
  test("M11 M13 engagements merge, and end when a side has left", () => {
    const { act, table } = melee({ ana: {}, bo: {}, ogre, troll: ogre });
    act("sex", "ana", "ogre", MISS);
    act("sex", "bo", "troll", MISS);
    expect(table.engagements).toHaveLength(2);
    act("sex", "ana", "troll", MISS);
    expect(table.engagements).toEqual([["ana", "ogre", "bo", "troll"]]);
    act("other", "ogre");
    act("endTurn", "troll");
    expect(table.engagements).toEqual([["ana", "bo", "troll"]]);
    act("adjust", "troll", [], { pool: "rp", value: 0 });
    expect(table.engagements).toEqual([]);
  });

  test("M14 a side's bonus also counts in defence", () => {
    const { act, read } = melee({ ana: {}, bo: {}, ogre });
    act("sex", "ana", "ogre", MISS);
    act("sex", "bo", "ogre", { dice: [39, 50] });
    act("sex", "ogre", "ana", { dice: [59, 50] });
    expect(["ana", "bo", "ogre"].map((id) => read(id).lp)).toEqual([0, 0, 0]);
  });

  test.each([
    ["nextTurn", "ogre"],
    ["thisRound", "ana"],
  ])("M15 with the option %s, a save after one's turn leaves the next turn to %s", (saveCost, next) => {
    const { act, table } = fight({ ana: { lp: 4 }, ogre }, { options: { saveCost } });
    act("endTurn", "ana");
    act("sex", "ogre", "ana", { dice: [50, 50, 1] });
    expect([table.round, table.turn]).toEqual([2, next]);
  });

  test("M15 a save that the GM causes on one's own turn ends just that turn", () => {
    const { act, table, read, passRound } = fight({ ana: {}, ogre });
    act("adjust", "ana", [], { pool: "lp", value: 99, dice: [2] });
    expect([read("ana").lp, table.turn]).toEqual([2, "ogre"]);
    passRound();
    expect(table.turn).toBe("ana");
  });

  test("M16 lowering a spent monster's LP brings it back", () => {
    const { act, read } = melee({ ana: {}, ogre });
    act("adjust", "ogre", [], { pool: "lp", value: 5 });
    expect(read("ogre").out).toBe("spent");
    act("adjust", "ogre", [], { pool: "lp", value: 4 });
    expect(read("ogre").out).toBeNull();
  });
});

describe("deals", () => {
  test("M17 M21 an accepted deal wins the fight, and offers the alliance", () => {
    const { act, read } = fight({ ana: {}, ogre: monster({ level: 2 }) });
    expect(offersIn(act("persuade", "ana", [], HIT))).toMatchObject([{ action: "acceptDeal" }]);
    expect(offersIn(act("acceptDeal", "ana", [], { gm: false }))).toMatchObject([
      { action: "ally" },
      { action: "endEncounter" },
    ]);
    act("ally", "ana", "ogre", { dice: [80] });
    act("endEncounter", null);
    expect(read("ana").xp).toBe(4);
    expect(read("ogre")).toMatchObject({ ally: true, out: null, deal: 0 });
  });

  test("M2 M18 Simple waives the roll only for a monster that they persuaded", () => {
    const { act } = melee({ ana: {}, odo: { intellect: 30 }, ogre });
    act("persuade", "ana", [], HIT);
    expect(act("ally", "odo", "ogre", { dice: [79] }).result).toBe(false);
  });

  test("M39 an ally fights for the party, cannot persuade, and does not count for XP", () => {
    const { act, refusal, read, passRound } = fight({ ana: {}, ogre, troll: monster({ level: 5 }) });
    act("changeSide", "troll");
    expect(passRound()).toEqual(["ana", "troll", "ogre"]);
    expect(refusal("persuade", "troll")).toBe("MAZE.refuse.charactersOnly");
    act("attack", "troll", "ogre", HIT);
    act("endEncounter", null, [], { won: true });
    expect(read("ana").xp).toBe(2);
  });
});

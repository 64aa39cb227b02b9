import { describe, expect, test } from "vitest";
import { bagOf, capacityOf, levelsEarned, weaponOf, xpFor } from "../../../module/games/maze-escape/rules/index.ts";
import { DEFAULT_OPTIONS } from "../../../module/games/maze-escape/rules/state.ts";
import { documentId } from "../../../tools/replay/vocabulary.ts";
import { offersIn } from "../../support/match.ts";
import { fight, item, monster, outside, shipped, uuidOf } from "./maze.ts";

const from = (name) => ({ source: uuidOf(name) });
const own = (name) => ({ item: shipped(name).id });

describe("growth", () => {
  test("M1 M3 creation takes exactly 150 and 10 points, once", () => {
    const { act, refusal, read } = outside({ ana: { state: { created: false } } });
    expect(refusal("create", "ana", [], { physique: 51 })).toBe("MAZE.refuse.statPoints");
    expect(refusal("create", "ana", [], { rp: 4 })).toBe("MAZE.refuse.poolPoints");
    expect(refusal("create", "ana", [], { rp: 10, lp: 0 })).toBe("VD.refuse.wholeNumber");
    act("create", "ana", [], { physique: 100, intellect: 0, rp: 9, lp: 1 });
    expect(read("ana")).toMatchObject({ physique: 100, rp: 9, maxRp: 9, lp: 0, maxLp: 1 });
    expect(refusal("create", "ana")).toBe("MAZE.refuse.created");
  });

  test("M35 the scale goes on past level 5, and follows the options", () => {
    expect([0, 1, 5, 6, 7].map((level) => xpFor(level, DEFAULT_OPTIONS))).toEqual([0, 6, 60, 81, 105]);
    expect(levelsEarned(3, { ...DEFAULT_OPTIONS, xp1: 2, xp2: 3 })).toBe(2);
  });

  test("M35 each of the three choices can be taken back", () => {
    const { act, refusal, read } = outside({ ana: { xp: 27, intellect: 60 } });
    const start = read("ana");
    expect(refusal("levelUp", "ana", [], { gain: "skill", ...from("Hypnosis") })).toBe("MAZE.refuse.requires");
    expect(refusal("levelUp", "ana", [], { intellect: 4 })).toBe("MAZE.refuse.statPoints");
    act("levelUp", "ana", [], { intellect: 5 });
    act("levelUp", "ana", [], { gain: "skill", ...from("Hypnosis") });
    expect(refusal("levelUp", "ana", [], { gain: "skill", ...from("Hypnosis") })).toBe("MAZE.refuse.known");
    act("levelUp", "ana", [], { gain: "rp" });
    expect(read("ana")).toMatchObject({ level: 3, traits: ["genius"], skills: ["hypnosis"], rp: 6, maxRp: 6 });
    expect(refusal("levelUp", "ana", [], { gain: "lp" })).toBe("MAZE.refuse.needsXp");
    for (let level = 3; level; level--) act("levelDown", "ana");
    expect(read("ana")).toEqual(start);
  });

  test("M1 M35 no stat goes above 100", () => {
    expect(outside({ ana: { xp: 6, physique: 96 } }).refusal("levelUp", "ana", [], { physique: 5 })).toBe(
      "MAZE.refuse.statMax",
    );
  });

  test("M36 an invention chosen at a level-up waits for approval, and survives taking the level back", () => {
    const { act, names } = outside({ ana: { xp: 6, items: [item("skill", "trip")] } });
    expect(offersIn(act("levelUp", "ana", [], { gain: "skill", source: "trip" }))).toMatchObject([
      { action: "approve" },
    ]);
    act("levelDown", "ana");
    expect(names("ana")).toContain("trip");
  });

  test("M36 a skill that is merely picked up waits for approval", () => {
    const { act, refusal } = outside({ ana: {} });
    expect(refusal("take", "ana", [], from("Hypnosis"))).toBe("MAZE.refuse.requires");
    act("take", "ana", [], from("Grab"));
    expect(refusal("use", "ana", [], own("Grab"))).toBe("MAZE.refuse.unapproved");
  });
});

describe("equipment", () => {
  test("M22 M24 a second weapon goes in the bag, and a full bag refuses with its reason", () => {
    const { act, refusal, scene } = outside({ ana: {} });
    for (const name of ["Spear", "Dagger", "Linen Shirt"]) act("take", "ana", [], from(name));
    expect(refusal("take", "ana", [], from("Greataxe"))).toBe("MAZE.refuse.slotAndBagFull");
    expect(refusal("take", "ana", [], from("Bandages"))).toBe("MAZE.refuse.bagFull");
    expect(refusal("unequip", "ana", [], own("Spear"))).toBe("MAZE.refuse.bagFull");
    act("equip", "ana", [], own("Dagger"));
    expect(weaponOf(scene.find("ana")).name).toBe("Dagger");
    expect(bagOf(scene.find("ana")).map(({ name }) => name)).toEqual(["Spear", "Linen Shirt"]);
  });

  test("M24 a larger bag holds more, and cannot be given up while it is needed", () => {
    const { act, refusal, scene } = outside({ ana: {}, bo: {} });
    for (const name of ["Bandages", "Bandages", "Explorer's Pack", "Bandages"]) act("take", "ana", [], from(name));
    expect(capacityOf(scene.find("ana"))).toBe(4);
    expect(refusal("give", "ana", "bo", own("Explorer's Pack"))).toBe("MAZE.refuse.bagFull");
  });

  test("M24 an item is handed over whole, or not at all", () => {
    const full = [shipped("Fire Pot"), shipped("Pocket Knife")];
    const { act, refusal, names } = outside({ ana: { items: [shipped("Bandages")] }, bo: {}, cy: { items: full } });
    expect(refusal("give", "ana", "cy", own("Bandages"))).toBe("MAZE.refuse.bagFull");
    act("give", "ana", "bo", own("Bandages"));
    expect([names("ana").includes("Bandages"), names("bo").includes("Bandages")]).toEqual([false, true]);
  });

  test("M23 dressing in a fight takes the turn, and a destroyed piece stays so", () => {
    const { act, refusal, read, table } = fight({ ana: { top: "removed", bottom: "destroyed" }, ogre: monster() });
    expect(refusal("wear", "ana", [], { item: documentId("bottom") })).toBe("MAZE.refuse.destroyed");
    act("wear", "ana", [], { item: documentId("top") });
    expect([read("ana").top, table.turn]).toEqual(["worn", "ogre"]);
  });

  test("M4 M32 a consumable heals its user or a fallen ally, and goes with its last use", () => {
    const { act, read, names } = outside({ ana: { rp: 3, items: [shipped("Bandages", { uses: 2 })] }, bo: { rp: 0 } });
    act("use", "ana", [], own("Bandages"));
    act("use", "ana", "bo", own("Bandages"));
    expect([read("ana").rp, read("bo").out]).toEqual([4, null]);
    expect(names("ana")).not.toContain("Bandages");
  });
});

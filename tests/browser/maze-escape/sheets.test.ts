import { expect, test } from "vitest";
import { act, ADA, BEA, fighter, openFight, stateOf, textOf } from "../../support/fight.ts";
import { drag, openSheet } from "../../support/interface.ts";
import { button, dragFromPack, field, itemRow, lastNotice, moveWindow, poolOf } from "../../support/maze.ts";
import { showTab, slot, type, valueOf } from "../../support/maze.ts";
import { actionButton, askDialog, cards } from "../../support/velvet.ts";

const item = (name, type, system = {}) => ({ name, type, system });

const KIT = [
  item("Club", "weapon", { equipped: true }),
  item("Pike", "weapon"),
  item("Tunic", "clothing", { equipped: true, piece: "top" }),
  item("Rope", "gear"),
];

const namesOn = async (page, id) => (await stateOf(page, id)).items.map(({ name }) => name).sort();

test.each([13, 14])("v%i: a drop that makes no sense says why and loses no item", async (generation) => {
  const bea = fighter("Bea", "Player 2", { bag: 0 }, { items: [item("Knife", "weapon", { equipped: true })] });
  const actors = [fighter("Ada", "Player 1", {}, { items: KIT }), bea];
  const table = await openFight({ generation, world: { actors } });
  const [gm, one] = await Promise.all(["GM", "Player 1"].map((name) => table.join(name)));
  const ada = await openSheet(one, "Ada");
  await showTab(ada, "Equipment");

  await drag(itemRow(ada, "Rope"), slot(ada, "top"));
  await lastNotice(one).toContain("Rope does not go in the Top slot");
  await drag(itemRow(ada, "Tunic"), slot(ada, "carried"));
  await lastNotice(one).toMatch(/bag.*2/);
  await dragFromPack(one, "maze-equipment", "Sword and Shield", slot(ada, "weapon"));
  await lastNotice(one).toContain("Club");
  await dragFromPack(one, "maze-skills", "Hypnosis", ada.locator(".vd-header"));
  await lastNotice(one).toContain("Genius");

  const from = await openSheet(gm, "Ada");
  await moveWindow(from, 0);
  await showTab(from, "Equipment");
  const beaSheet = await openSheet(gm, "Bea");
  await moveWindow(beaSheet, 665);
  await drag(itemRow(from, "Pike"), beaSheet.locator(".vd-header"));
  await lastNotice(gm).toContain("Knife");
  expect([await namesOn(gm, ADA), await namesOn(gm, BEA)]).toEqual([["Club", "Pike", "Rope", "Tunic"], ["Knife"]]);
  expect(await cards(gm).count()).toBe(0);

  await drag(itemRow(ada, "Pike"), slot(ada, "weapon"));
  await itemRow(slot(ada, "weapon"), "Pike").waitFor();
  await itemRow(slot(ada, "carried"), "Club").waitFor();
  await drag(itemRow(from, "Tunic"), beaSheet.locator(".vd-header"));
  await expect.poll(() => namesOn(one, BEA)).toEqual(["Knife", "Tunic"]);
  await expect.poll(() => namesOn(one, ADA)).toEqual(["Club", "Pike", "Rope"]);
});

test("buttons do all that a drag does, and a discarded item comes back with undo", async () => {
  const table = await openFight({
    world: { actors: [fighter("Ada", "Player 1", {}, { items: KIT }), fighter("Bea", "Player 2")] },
  });
  const [gm, one] = await Promise.all(["GM", "Player 1"].map((name) => table.join(name)));
  const ada = await openSheet(one, "Ada");
  await showTab(ada, "Equipment");
  await button(itemRow(ada, "Rope"), "Give to someone").click();
  await button(askDialog(one), "Bea").click();
  await expect.poll(() => namesOn(one, BEA)).toEqual(["Rope"]);
  await button(itemRow(ada, "Club"), "Put in the bag").click();
  await textOf(slot(ada, "weapon")).toContain("Unarmed");
  await button(itemRow(ada, "Pike"), "Equip").click();
  await button(itemRow(ada, "Tunic"), "Take off").click();
  await textOf(slot(ada, "top")).toContain("Removed");
  await button(itemRow(slot(ada, "weapon"), "Pike"), "Discard").click();
  await expect.poll(() => namesOn(gm, ADA)).toEqual(["Club", "Tunic"]);
  await button(cards(gm).last(), "Undo").click();
  await itemRow(slot(ada, "weapon"), "Pike").waitFor();
});

test("F11: an emptied, signed or mistyped number never stores NaN or shows a raw error", async () => {
  const table = await openFight({
    world: { actors: [fighter("Ogre", "", { physique: 7, rp: { value: 7, max: 10 } })] },
  });
  const gm = await table.join("GM");
  const sheet = await openSheet(gm, "Ogre");
  await showTab(sheet, "Design");
  const stored = (path) => expect.poll(() => gm.evaluate(`game.actors.getName("Ogre")._source.system.${path}`));
  for (const [name, path, most] of [
    ["Resistance", "rp.value", 10],
    ["Physique", "physique", 100],
  ]) {
    const typings = { "": 7, "+2": 9, "-3": 4, "1.5": 2, abc: 7, " 5 ": 5, "−1": 6, "1e9": 7, "5000": most };
    for (const [typed, value] of Object.entries(typings)) {
      await type(field(sheet, name), typed);
      await stored(path).toBe(value);
      await valueOf(field(sheet, name)).toBe(String(value));
      await type(field(sheet, name), 7);
      await stored(path).toBe(7);
    }
  }
  await lastNotice(gm).toContain("is not a number");
  await lastNotice(gm).not.toMatch(/NaN|validation|null/i);
});

test("F10: typing through a sheet survives a hit in mid-word", async () => {
  const table = await openFight();
  const [gm, one] = await Promise.all(["GM", "Player 1"].map((name) => table.join(name)));
  const sheet = await openSheet(one, "Ada");
  const keys = async (typed) => {
    for (const key of typed) await one.keyboard.press(key === " " ? "Tab" : key);
  };
  await showTab(sheet, "Growth");
  await sheet.getByText("Edit stats by hand").click();
  await field(sheet, "Physique").selectText();
  await keys("41 4");
  await act(gm, "adjust", ADA, [], { pool: "rp", value: 6 });
  await poolOf(sheet, "rp").toBe(6);
  await keys("2 43 12 6 ");
  const saved = { physique: 41, intellect: 42, sexuality: 43, rp: { value: 6, max: 12 }, lp: { value: 0, max: 6 } };
  await expect.poll(() => stateOf(gm, ADA)).toMatchObject(saved);
});

test("F6: a sheet shows an effect's bonus and never stores it", async () => {
  const effects = [{ name: "Tonic", changes: [{ key: "system.physique", mode: 2, value: "2" }] }];
  const table = await openFight({
    generation: 13,
    world: { actors: [fighter("Ogre", "", { physique: 4 }, { effects })] },
  });
  const gm = await table.join("GM");
  const sheet = await openSheet(gm, "Ogre");
  await textOf(sheet.locator("[data-stat=physique] .maze-score")).toBe("6");
  await showTab(sheet, "Design");
  for (const name of ["Intellect", "Sexuality", "Level"]) await type(field(sheet, name), 3);
  const stored = () => gm.evaluate(`game.actors.getName("Ogre")._source.system`);
  await expect.poll(stored).toMatchObject({ physique: 4, intellect: 3, sexuality: 3, level: 3 });
});

test("M35: a level gives stats, a pool or a skill, and each can be taken back", async () => {
  const table = await openFight({ world: { actors: [fighter("Ada", "Player 1", { xp: 27, intellect: 62 })] } });
  const one = await table.join("Player 1");
  const sheet = await openSheet(one, "Ada");
  const dialog = one.locator("#vd-maze-level-up");
  const take = async (level, gain, pick = async () => {}) => {
    await button(sheet, "Level up").click();
    await dialog.getByRole("radio", { name: gain }).check();
    await pick();
    await button(dialog, `Take level ${level}`).click();
    await dialog.waitFor({ state: "detached" });
  };
  await take(1, "stat points", async () => {
    await type(field(dialog, "Points for Intellect"), 4);
    await textOf(dialog).toContain("Genius");
    await button(dialog, "Raise Physique").click();
  });
  await take(2, "maximum Libido");
  await take(3, /skill/i, async () => {
    await expect.poll(() => dialog.getByRole("radio", { name: /The Right Spot/ }).isDisabled()).toBe(true);
    await dialog.getByRole("radio", { name: /^Hypnosis/ }).check();
  });
  expect(await stateOf(one, ADA)).toMatchObject({
    physique: 51,
    intellect: 66,
    lp: { max: 6 },
    items: [{ name: "Hypnosis" }],
  });
  await button(sheet, "Level up").waitFor({ state: "detached" });

  await showTab(sheet, "Growth");
  await textOf(sheet.locator(".maze-levels")).toMatch(/Physique \+1 and Intellect \+4[^]*Libido \+1[^]*Hypnosis/);
  for (const left of [2, 1, 0]) {
    await actionButton(sheet, "levelDown").click();
    await expect.poll(() => sheet.locator(".maze-levels li").count()).toBe(left);
  }
  expect(await stateOf(one, ADA)).toMatchObject({ physique: 50, intellect: 62, lp: { max: 5 }, items: [] });
});

test("M37: pregnancy is off until the player turns it on", async () => {
  const table = await openFight();
  const [gm, one] = await Promise.all(["GM", "Player 1"].map((name) => table.join(name)));
  const [ours, theirs] = [await openSheet(gm, "Ada"), await openSheet(one, "Ada")];
  for (const sheet of [ours, theirs]) await showTab(sheet, "Notes");
  expect(await actionButton(ours, "conceive").count()).toBe(0);
  await theirs.getByRole("checkbox", { name: /pregnant/ }).click();
  await actionButton(ours, "conceive").click();
  await table.scriptDice(gm, [8]);
  await askDialog(gm).locator("[type=submit]").click();
  await textOf(theirs.locator(".vd-header")).toContain("Pregnant");
  await actionButton(theirs, "deliver").click();
  await textOf(theirs.locator(".vd-header")).not.toContain("Pregnant");
});

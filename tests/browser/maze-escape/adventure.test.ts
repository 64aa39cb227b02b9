import { expect, test } from "vitest";
import { openFight, textOf } from "../../support/fight.ts";
import { closeWindow, createActor, frontSheet, importFromPack, openPack } from "../../support/interface.ts";
import { openSheet, openTab, packEntry, setOwnership } from "../../support/interface.ts";
import { beginFight, button, field, itemRow, play, poolOf, posts } from "../../support/maze.ts";
import { showTab, sums, type } from "../../support/maze.ts";
import { actionButton, askDialog, cards, fighterRow } from "../../support/velvet.ts";

test.each([13, 14])("v%i: two players go through the starter adventure by clicks", async (generation) => {
  const table = await openFight({ generation, world: { actors: [] } });
  const [gm, one, two] = await Promise.all(["GM", "Player 1", "Player 2"].map((name) => table.join(name)));
  const dice = (...totals) => table.scriptDice(gm, sums(...totals));
  const monsters = async (...names) => {
    for (const name of names) await importFromPack(gm, "velvet-dice.maze-monsters", name);
  };
  const strike = async (page, sheet, name) => {
    await dice(100, 5);
    await actionButton(sheet, "attack").click();
    await posts(page, () => button(askDialog(page), new RegExp(name)).click());
  };
  const end = async (xp) => {
    await play(gm, cards(gm), "endEncounter");
    for (const sheet of sheets) await poolOf(sheet, "xp").toBe(xp);
  };

  const sheets = [];
  for (const [page, name, user, physique] of [
    [one, "Ada", "Player 1", 70],
    [two, "Bea", "Player 2", 35],
  ]) {
    await closeWindow(await createActor(gm, name, "character"));
    await setOwnership(gm, name, user);
    const sheet = await openSheet(page, name);
    await type(field(sheet, "Physique"), physique);
    await type(field(sheet, "Intellect"), 100 - physique);
    await button(sheet, "Raise Maximum Resistance").click();
    await button(sheet, "Lower Maximum Libido").click();
    await button(sheet, "Enter the maze").click();
    await poolOf(sheet, "rp").toBe(6);
    await expect.poll(() => sheet.locator(".maze-slots .vd-item").count()).toBe(3);
    sheets.push(sheet);
  }
  const [ada, bea] = sheets;

  const pack = await openPack(gm, "velvet-dice.maze-adventure");
  await packEntry(pack, "The Walled Garden").locator(".entry-name").click();
  const journal = await frontSheet(gm, "The Walled Garden");
  const follow = (room, label) => posts(gm, () => button(journal.locator("article", { hasText: room }), label).click());
  await pack.locator('[data-action="close"]').press("Enter");

  // The gravel walk: Bea sees the trapdoor, and Ada falls in.
  await follow("1. The gravel walk", "Start a challenge");
  await dice(30, 60, 90);
  await play(two, cards(two), "rollStep");
  for (let step = 0; step < 2; step++) await play(one, cards(one), "rollStep");
  await poolOf(ada, "rp").toBe(5);
  await end(1);

  // The toll camp: both monsters open with their special attacks, then take a deal.
  await monsters("Maze Bandit", "Orc Brawler");
  const tracker = await beginFight(gm, ["Ada", "Bea", "Maze Bandit", "Orc Brawler"]);
  await textOf(fighterRow(gm, "Maze Bandit")).toContain("Next: Handful of Grit → Bea");
  await play(one, ada, "endTurn");
  await dice(60, 20, 20);
  await play(two, bea, "persuade");
  await openTab(two, "combat");
  await textOf(fighterRow(two, "Orc Brawler")).toContain("Deal level");
  await dice(80, 20, 55, 50);
  await textOf(await play(gm, tracker, "playMonsters")).toMatch(/Handful of Grit[^]*Headbutt/);
  await textOf(bea.locator(".vd-header")).toMatch(/Blinded[^]*Stunned/);
  await play(one, ada, "acceptDeal");
  await dice(50);
  await play(one, cards(one).last(), "ally");
  await end(6);

  // The arbour: the rest is ambushed, so the sentry acts first.
  await table.scriptDice(gm, [7]);
  await textOf(await follow("3. The arbour", "Unsafe rest")).toMatch(/ambush/i);
  await poolOf(ada, "rp").toBe(5);
  await monsters("Straw Sentry");
  await beginFight(gm, ["Ada", "Bea", "Straw Sentry"]);
  await dice(50, 70);
  await play(gm, fighterRow(gm, "Straw Sentry"), "playMove");
  await strike(one, ada, "Straw Sentry");
  await end(8);
  await follow("3. The arbour", "Safe rest");
  await poolOf(ada, "rp").toBe(6);

  await button(ada, "Level up").click();
  const dialog = one.locator("#vd-maze-level-up");
  await dialog.getByRole("radio", { name: /skill/i }).check();
  await dialog.getByRole("radio", { name: /^Powerful Blow/ }).check();
  await button(dialog, "Take level 1").click();
  await textOf(ada.locator(".vd-header")).toContain("Level 1");

  // The gate: Bea is a Genius, so the riddle takes her no roll.
  await follow("4. The gate", "Start a challenge");
  await dice(10);
  for (const page of [one, two]) await play(page, cards(page), "rollStep");
  await end(10);
  await showTab(bea, "Equipment");
  await itemRow(bea, "Healing Draught").waitFor();
  await showTab(bea, "Play");
  await monsters("Ogre Gatekeeper");
  await beginFight(gm, ["Ada", "Bea", "Ogre Gatekeeper"]);
  await button(await openTab(one, "combat"), "Target Ogre Gatekeeper").click();
  await dice(100, 5);
  await posts(one, () => button(ada, /^Powerful Blow/).click());
  await poolOf(fighterRow(gm, "Ogre Gatekeeper"), "rp").toBe(2);
  await strike(two, bea, "Ogre Gatekeeper");
  await end(14);
});

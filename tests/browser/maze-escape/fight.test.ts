import { expect, test } from "vitest";
import { act, ADA, aimAt, BEA, expectRp, fighter, OGRE, openFight, startFight, textOf } from "../../support/fight.ts";
import { createActor, closeWindow, joinCombat, openSheet, openTab } from "../../support/interface.ts";
import { placeToken, setOwnership, targetToken } from "../../support/interface.ts";
import { beginFight, button, choose, dragFromPack, field, itemRow, play, poolOf, posts } from "../../support/maze.ts";
import { showTab, slot, sums, type } from "../../support/maze.ts";
import { actionButton, askDialog, cards, fighterRow, sampleItem } from "../../support/velvet.ts";

const SEATS = ["GM", "Player 1", "Player 2"];

test.each([13, 14])("v%i: a GM and two players go from a new character to XP, by clicks alone", async (generation) => {
  const ogre = fighter("Ogre", "", { rp: { value: 3, max: 3 }, level: 1 });
  const bea = fighter("Bea", "Player 2", { lp: { value: 0, max: 3 } });
  const table = await openFight({ generation, world: { actors: [bea, ogre] } });
  const [gm, one, two] = await Promise.all(SEATS.map((name) => table.join(name)));
  const dice = (...faces) => table.scriptDice(gm, faces);

  await closeWindow(await createActor(gm, "Ada", "character"));
  await setOwnership(gm, "Ada", "Player 1");
  const ada = await openSheet(one, "Ada");
  await type(field(ada, "Physique"), 70);
  await textOf(ada.locator("[data-stat=physique]")).toContain("Burly");
  await textOf(ada.locator(".vd-budget.over")).toContain("−20");
  await expect.poll(() => button(ada, "Enter the maze").getAttribute("aria-disabled")).toBe("true");
  await type(field(ada, "Intellect"), 30);
  await choose(ada, "Weapon", "None");
  await button(ada, "Enter the maze").click();
  await actionButton(ada, "attack").waitFor();
  await showTab(ada, "Equipment");
  await dragFromPack(one, "maze-equipment", "Sword and Shield", slot(ada, "weapon"));
  await itemRow(slot(ada, "weapon"), "Sword and Shield").waitFor();
  await showTab(ada, "Play");
  const beaSheet = await openSheet(two, "Bea");

  for (const name of ["Ada", "Bea", "Ogre", "Ogre"]) await placeToken(gm, name);
  for (const [name, nth] of [["Ada"], ["Bea"], ["Ogre", 0], ["Ogre", 1]]) await joinCombat(gm, name, nth);
  const tracker = await openTab(gm, "combat");
  await play(gm, tracker, "startEncounter");
  const [first, second] = ["Ogre 1", "Ogre 2"].map((name) => fighterRow(gm, name));
  await expect.poll(() => actionButton(beaSheet, "attack").getAttribute("aria-description")).toContain("Ada's turn");

  // 10 + 70 against 55 + 50 is a margin of -25.
  await targetToken(one, "Ogre");
  await dice(...sums(10, 55));
  await textOf(await play(one, ada, "attack")).toMatch(/Ogre 1 counters/);
  await poolOf(ada, "rp").toBe(4);
  await button(cards(gm).last(), "Undo").click();
  await poolOf(ada, "rp").toBe(5);
  await dice(...sums(70, 40));
  await play(one, ada, "attack");
  await openTab(gm, "combat");
  await poolOf(first, "rp").toBe(0);
  await poolOf(second, "rp").toBe(3);

  // A counter of 3 fills Bea's Libido, and a 1 passes the save.
  await dice(...sums(10, 80), 1);
  await actionButton(beaSheet, "sex").click();
  await textOf(await posts(two, () => button(askDialog(two), /Ogre/).click())).toMatch(/save/i);
  await poolOf(beaSheet, "lp").toBe(1);
  await textOf(fighterRow(gm, "Bea")).toContain("Engaged with Ogre");

  await dice(...sums(90, 10), 9);
  await actionButton(second, "sex").click();
  await posts(gm, () => button(askDialog(gm), /Bea/).click());
  await poolOf(beaSheet, "lp").toBe(3);
  await expect.poll(() => fighterRow(gm, "Bea").getAttribute("class")).toContain("out");

  await targetToken(one, "Ogre", { nth: 1 });
  await dice(...sums(70, 40));
  await play(one, ada, "attack");
  await play(gm, cards(gm), "endEncounter");
  await poolOf(beaSheet, "lp").toBe(0);
  // 1, two monsters, and a highest level of 1.
  for (const sheet of [ada, beaSheet]) await poolOf(sheet, "xp").toBe(4);
  expect(await gm.evaluate(`game.actors.getName("Ogre").system.rp.value`)).toBe(3);
});

test.each([13, 14])(
  "v%i: an attack with a save is 1 click, 1 card and at most 3 writes in sequence",
  async (generation) => {
    const actors = [
      fighter("Ada", "Player 1", { lp: { value: 4, max: 5 } }),
      fighter("Bea", "Player 2"),
      fighter("Ogre"),
    ];
    const table = await openFight({ generation, world: { actors } });
    const [gm, one, two] = await Promise.all(SEATS.map((name) => table.join(name)));
    await startFight(gm, [BEA, ADA, OGRE]);
    const turns = [
      { page: two, name: "Bea", action: "attack", faces: sums(75, 25), pool: "rp", of: "Ogre", value: 7 },
      { page: one, name: "Ada", action: "sex", faces: [...sums(10, 40), 2], pool: "lp", of: "Ada", value: 2 },
    ];
    await openTab(gm, "combat");
    table.host.setWriteDelay(40);
    for (const { page, name, action, faces, pool, of, value } of turns) {
      const sheet = await openSheet(page, name);
      await button(await openTab(page, "combat"), "Target Ogre").click();
      await table.scriptDice(gm, faces);
      table.host.clearWrites();
      await play(page, sheet, action);
      await poolOf(fighterRow(gm, of), pool).toBe(value);
      await expect.poll(() => fighterRow(page, name).getAttribute("aria-current")).toBeNull();
      const messages = table.host.writes.filter((write) => write.documentName === "ChatMessage");
      expect(messages.filter((write) => write.action === "create")).toHaveLength(1);
      expect(table.host.writesInSequence()).toBeLessThanOrEqual(3);
    }
  },
);

test("the GM types in dice, a player improvises and surrenders, and one click plays every monster", async () => {
  const table = await openFight({ world: { actors: [fighter("Ada", "Player 1"), fighter("Ogre"), fighter("Troll")] } });
  const [gm, one] = await Promise.all(SEATS.slice(0, 2).map((name) => table.join(name)));
  const tracker = await beginFight(gm, ["Ada", "Ogre", "Troll"]);
  const ada = await openSheet(one, "Ada");
  await textOf(fighterRow(gm, "Ogre")).toMatch(/Next: .*attack → Ada/i);

  await actionButton(ada, "other").click();
  await askDialog(one).getByRole("textbox").fill("<b>Tips</b> the brazier");
  await textOf(await posts(one, () => one.keyboard.press("Enter"))).toContain("<b>Tips</b> the brazier");
  await table.scriptDice(gm, sums(50, 50, 70, 50));
  await play(gm, tracker, "playMonsters");
  await poolOf(ada, "rp").toBe(7);

  await actionButton(fighterRow(gm, "Ada"), "attack").click({ modifiers: ["Shift"] });
  await askDialog(gm).getByRole("radio", { name: "Troll" }).check();
  await field(askDialog(gm), "Modifier (+ helps, − hurts)").fill("+10");
  await askDialog(gm).getByText("Type in dice").click();
  await field(askDialog(gm), "Ada").fill("60");
  await field(askDialog(gm), "Troll").fill("30");
  await textOf(await posts(one, () => askDialog(gm).locator("[type=submit]").click())).toContain("Typed in");
  await poolOf(fighterRow(gm, "Troll"), "rp").toBe(7);

  await play(one, ada, "surrender");
  await play(gm, cards(gm), "endEncounter");
  await poolOf(ada, "xp").toBe(1);
});

test("a target and an open question end with their encounter", async () => {
  const orator = { ...sampleItem("maze-skills/friendship-speech"), _id: "orator0000000000" };
  const table = await openFight({
    world: {
      actors: [fighter("Ada", "Player 1", { intellect: 30 }, { items: [orator] }), fighter("Ogre"), fighter("Imp")],
    },
  });
  const gm = await table.join("GM");
  await startFight(gm, [ADA, OGRE]);
  await aimAt(gm, "Ogre");
  await table.scriptDice(gm, sums(20, 80));
  expect(await act(gm, "persuade", ADA)).toMatchObject({ status: "asked" });
  await act(gm, "endEncounter");
  await textOf(cards(gm)).toContain("The encounter ended before this was answered");

  await beginFight(gm, ["Ada", "Imp"]);
  await actionButton(fighterRow(gm, "Ada"), "attack").click();
  await textOf(await posts(gm, () => button(askDialog(gm), /Imp/).click())).toContain("Ada → Imp");
});

test("with no map, the GM adds a copy of a monster, and gear for a friend asks whom", async () => {
  const hurt = { rp: { value: 5, max: 10 } };
  const items = [sampleItem("maze-equipment/bandages")];
  const table = await openFight({
    world: { actors: [fighter("Ada", "Player 1", {}, { items }), fighter("Bea", "Player 2", hurt), fighter("Ogre")] },
  });
  const gm = await table.join("GM");
  const tracker = await beginFight(gm, ["Ada", "Bea", "Ogre"]);
  await button(tracker, "Order and removal of Ogre").click();
  await button(tracker, "Add a copy").click();
  await fighterRow(gm, "Ogre 2").waitFor();

  await button(await openSheet(gm, "Ada"), /^Bandages/).click();
  await textOf(await posts(gm, () => button(askDialog(gm), /Bea/).click())).toContain("Bandages: uses left, 2.");
  await expectRp(gm, BEA, 6);
});

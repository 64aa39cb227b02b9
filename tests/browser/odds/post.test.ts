import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { replay } from "../../../tools/replay/run.ts";
import { expectAccessible } from "../../support/axe.ts";
import { act, ADA, BEA, CAST, copies, fighter, OGRE, openFight } from "../../support/fight.ts";
import { scriptHits, startFight, textOf } from "../../support/fight.ts";
import { notices, openSheet, openTab } from "../../support/interface.ts";
import { openScene } from "../../support/tour.ts";
import { api, cards, GAMES } from "../../support/velvet.ts";

const windowOn = (page) => page.locator("#vd-export");
const postOn = (page) => textOf(windowOn(page).locator(".post"));
const choose = (page, field, label) => windowOn(page).getByLabel(field).selectOption({ label });

const copyButtons = (page) => cards(page).getByRole("button", { name: "Copy for a post" });

async function saveCase(gm) {
  const download = gm.waitForEvent("download");
  await windowOn(gm).getByRole("button", { name: "Save as a replay case" }).click();
  return JSON.parse(readFileSync(await (await download).path(), "utf8"));
}

async function copyEncounter(page) {
  await (await openTab(page, "combat")).getByRole("button", { name: "Copy the encounter for a post" }).click();
}

test("a card is copied without a monster's numbers, unless it is for the GM alone", async () => {
  const table = await openFight({ world: { actors: [...CAST.slice(0, 2), fighter("Ogre", "", { physique: 47 })] } });
  const gm = await table.join("GM");
  await gm.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await gm.evaluate(`fromUuidSync("${ADA}").update({ name: "[b]*Ada*" })`);
  await scriptHits(gm);
  await act(gm, "attack", ADA, [OGRE]);
  await copyButtons(gm).last().click();

  await postOn(gm).toMatch(/^\[b\].*［b］\*Ada\* → Ogre\n\[list\]\n.*5d20 \(15, 15, 15, 15, 15\).*\[b\]125\[\/b\]/);
  await postOn(gm).not.toMatch(/47|72|53|10 → 7/);
  await expectAccessible(windowOn(gm));
  await choose(gm, "Format", "Markdown");
  await choose(gm, "Who will read it", "Only me (GM)");
  await postOn(gm).toMatch(/\\\[b\\\]\\\*Ada\\\*[^]*\+47 → \*\*72\*\*[^]*10 → 7/);
  await windowOn(gm).getByRole("button", { name: "Copy", exact: true }).click();
  await textOf(notices(gm)).toContain("Copied");
  await postOn(gm).toBe(await gm.evaluate("navigator.clipboard.readText()"));

  const player = await table.join("Player 1");
  await copyButtons(player).last().click();
  await postOn(player).toContain("125");
  expect(await windowOn(player).getByLabel("Who will read it").locator("option").allTextContents()).toEqual([
    "Everyone",
    "Only me (Player 1)",
  ]);
  expect(await windowOn(player).getByText("replay case").count()).toBe(0);
});

test("an encounter leaves out earlier, undone and private cards, and hidden fighters", async () => {
  const { scenes, ids } = copies({ name: "Lurker", hidden: true });
  const table = await openFight({ world: { scenes } });
  const gm = await table.join("GM");
  await act(gm, "other", ADA, [], { text: "Before the fight" });
  await startFight(gm, [ADA, BEA, OGRE, ...ids]);
  await act(gm, "other", ADA, [], { text: "Bars the door" });
  await api(gm, "undo", (await act(gm, "other", BEA, [], { text: "Taken back" })).id);
  await gm.evaluate(`game.settings.set("core", "messageMode", "gm")`);
  await scriptHits(gm);
  await act(gm, "attack", BEA, [OGRE]);

  await copyEncounter(gm);
  await postOn(gm).toMatch(/Round 1[^]*Bars the door[^]*As things stand[^]*Ada\[\/b\]: .*10\/10/);
  await postOn(gm).not.toMatch(/Before the fight|Taken back|Lurker|5d20|7\/10/);
  await choose(gm, "Who will read it", "Only me (GM)");
  await postOn(gm).toMatch(/5d20[^]*7\/10[^]*Lurker/);
});

test("a character is copied from its sheet, and a monster that nobody has met is not", async () => {
  const ada = fighter("Ada", "Player 1", { notes: "<p>A secret</p>" }, { items: [{ name: "Pike", type: "weapon" }] });
  const gm = await (await openFight({ world: { actors: [ada, fighter("Ogre")] } })).join("GM");
  const copy = async (name) => {
    const sheet = await openSheet(gm, name);
    await sheet.getByRole("button", { name: "More controls" }).click();
    await sheet.getByRole("button", { name: "Copy for a post" }).click();
  };
  await copy("Ada");
  await postOn(gm).toMatch(/Ada[^]*Physique: \[b\]50[^]*10\/10[^]*Weapon: Pike/);
  await postOn(gm).not.toContain("A secret");
  await copy("Ogre");
  await textOf(windowOn(gm)).toContain("There is nothing here that this audience may see.");
});

test("a saved case replays with an effect's bonus after later cards, and a hand edit is reported", async () => {
  const effects = [{ name: "Might", changes: [{ key: "system.physique", mode: 2, value: "10" }] }];
  const table = await openFight({
    generation: 13,
    world: { actors: [fighter("Ada", "Player 1", {}, { effects }), ...CAST.slice(1)] },
  });
  const gm = await table.join("GM");
  await scriptHits(gm, 2);
  await act(gm, "attack", ADA, [OGRE]);
  await act(gm, "attack", BEA, [OGRE]);
  await expect.poll(() => copyButtons(gm).count()).toBe(2);
  await copyButtons(gm).first().click();

  const saved = await saveCase(gm);
  expect(saved.changes).toContainEqual({ actor: OGRE, path: "rp.value", before: 10, after: 6 });
  expect(await replay(saved)).toEqual([]);
  expect(await replay({ ...saved, dice: [50, 50] })).toEqual([expect.stringContaining("expected 10 to 6")]);
  expect(await notices(gm).count()).toBe(0);

  await gm.evaluate(`fromUuidSync("${OGRE}").update({ "system.physique": 90 })`);
  await saveCase(gm);
  await textOf(notices(gm)).toContain("the rules now make other changes");
});

test.each(GAMES)("every rolled card of a played scene of %s is saved as a case that passes", async (game) => {
  const { table, gm } = await openScene(game, 14);
  onTestFinished(() => table.close());
  const buttons = await copyButtons(gm).all();
  expect(buttons.length).toBeGreaterThan(1);
  for (const button of buttons) {
    await button.click();
    await postOn(gm).toContain("[list]");
    expect(await replay(await saveCase(gm))).toEqual([]);
    await windowOn(gm).getByRole("button", { name: "Close window" }).click();
  }
  await copyEncounter(gm);
  await postOn(gm).toContain("As things stand");
  await postOn(gm).not.toMatch(/[A-Z]{2,}\.\w|undefined|{\w+}/);
  expect(table.errors).toEqual([]);
});

import axe from "axe-core";
import { expect, onTestFinished, test } from "vitest";
import { findings } from "../../support/axe.ts";
import { ADA, expectRp, OGRE, openFight, scriptHits, textOf } from "../../support/fight.ts";
import { openSheet } from "../../support/interface.ts";
import { openScene, tour } from "../../support/tour.ts";
import { actionButton, api, askDialog, cards, GAMES } from "../../support/velvet.ts";

test.each(GAMES)("F15: axe finds nothing on any sheet, card, dialog or tracker of %s, in any theme", async (game) => {
  const { table, gm, ids } = await openScene(game, 15);
  onTestFinished(() => table.close());
  await gm.evaluate(axe.source);
  const [visited, found] = [[], []];
  await tour(gm, ids, async (name, place) => {
    visited.push(name);
    await gm.mouse.move(0, 0);
    found.push(...(await findings(place)).map((finding) => `${name} ${finding}`));
  });
  expect(visited.length).toBeGreaterThan(8);
  expect([...found, ...table.errors]).toEqual([]);
});

test("an attack and its undo take only the keyboard, and the result is announced", async () => {
  const table = await openFight();
  const gm = await table.join("GM");
  await api(gm, "act", { action: "join", targets: [ADA, OGRE] });
  await scriptHits(gm);
  const sheet = await openSheet(gm, "Ada");
  const tabTo = async (control) => {
    await control.waitFor();
    for (let presses = 0; !(await control.evaluate((element) => element === document.activeElement)); presses++) {
      expect(presses).toBeLessThan(200);
      await gm.keyboard.press("Tab");
    }
    await gm.keyboard.press("Enter");
  };
  await tabTo(actionButton(sheet, "attack").first());
  await tabTo(askDialog(gm).getByRole("button", { name: "Ogre" }));
  await expectRp(gm, OGRE, 7);
  await expect.poll(() => gm.locator("body > .vd-unseen[role=status]").textContent()).toMatch(/Ada → Ogre.*−3/);
  await tabTo(cards(gm).last().getByRole("button", { name: "Undo" }));
  await textOf(cards(gm).nth(1)).toContain("Undone");
});

import { expect, test } from "vitest";
import { act, ADA, aimAt, OGRE, openFight, startFight, textOf } from "../../support/fight.ts";
import { openSheet } from "../../support/interface.ts";
import { actionButton, api } from "../../support/velvet.ts";

test("a button shows its chance, and its tooltip the counters and the chance to be taken out", async () => {
  const gm = await (await openFight()).join("GM");
  await startFight(gm);
  await act(gm, "adjust", OGRE, [], { pool: "rp", value: 2 });
  await aimAt(gm, "Ogre");
  const attack = actionButton(await openSheet(gm, "Ada"), "attack");
  await textOf(attack.locator(".chance")).toBe("51%");
  await attack.hover();
  await textOf(gm.locator(".vd-outlook")).toMatch(/51% to succeed[^]*Ada[^]*−1[^]*Ogre[^]*14% knocked out/i);
});

test("a player sees no odds against a monster that they cannot observe, until the GM opens them", async () => {
  const table = await openFight();
  const [gm, player] = [await table.join("GM"), await table.join("Player 1")];
  await startFight(gm);
  await aimAt(player, "Ogre");
  const sheet = await openSheet(player, "Ada");
  await actionButton(sheet, "attack").waitFor();
  expect(await api(player, "odds", { action: "attack", actor: ADA, targets: [OGRE] })).toBe(null);
  expect(await api(player, "odds", { action: "persuade", actor: ADA })).toBe(null);
  await textOf(actionButton(sheet, "attack")).not.toContain("%");
  await gm.evaluate(`game.settings.set("velvet-dice", "openOdds", true)`);
  await textOf(actionButton(sheet, "attack")).toContain("51%");
});

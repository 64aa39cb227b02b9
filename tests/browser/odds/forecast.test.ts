import { expect, test } from "vitest";
import { forecast } from "../../../module/games/maze-escape/forecast/fights.ts";
import { DEFAULT_OPTIONS } from "../../../module/games/maze-escape/rules/state.ts";
import { expectAccessible } from "../../support/axe.ts";
import { act, ADA, cardCount, OGRE, openFight, startFight, textOf } from "../../support/fight.ts";
import { closeWindow, notices, openTab } from "../../support/interface.ts";
import { snapshotOn } from "../../support/live-play.ts";

const tool = async (page) => (await openTab(page, "combat")).getByRole("button", { name: "Forecast the fight" });

async function openForecast(gm) {
  await (await tool(gm)).click();
  const window = gm.locator("#vd-forecast");
  const button = (name) => window.getByRole("button", { name, exact: true });
  return { window, button, status: window.getByRole("status") };
}

test("the tracker's fight is forecast from where it stands, in workers, and the table is left alone", async () => {
  const table = await openFight();
  const gm = await table.join("GM");
  await startFight(gm, [ADA, OGRE]);
  await act(gm, "adjust", ADA, [], { pool: "rp", value: 7 });
  const [before, cards] = [await snapshotOn(gm, [ADA, OGRE]), await cardCount(gm)];

  const { window, button, status } = await openForecast(gm);
  await textOf(window).toContain("played on from round 1");
  const worker = gm.waitForEvent("worker");
  await button("Play 10,000 fights").click();
  await worker;
  await status.getByText("From 10,000 fights").waitFor({ timeout: 120_000 });

  const tally = forecast({
    snapshot: { ...before, options: DEFAULT_OPTIONS },
    policy: "best",
    fights: 10_000,
    seed: 1,
  });
  await textOf(status).toContain(`${(tally.verdicts.won / 100).toFixed(1)}% to win, ± `);
  await textOf(window.getByRole("row", { name: /Ada/ })).toContain((tally.fighters[0].rp / 10_000).toFixed(1));
  expect(await window.locator(".columns li").count()).toBeGreaterThan(3);
  await expectAccessible(window);
  await expect.poll(() => gm.workers().length).toBe(0);
  expect([await snapshotOn(gm, [ADA, OGRE]), await cardCount(gm)]).toEqual([before, cards]);

  await window.getByLabel("Party's policy").selectOption("persuade");
  await textOf(status).toBe("");
});

test("any line-up can be forecast, and cancelling or closing stops the workers", async () => {
  const table = await openFight();
  const gm = await table.join("GM");
  const { window, button, status } = await openForecast(gm);
  await textOf(window.getByRole("group", { name: "Party" })).toMatch(/Ada[^]*Bea/);
  await button("Play 10,000 fights").click({ force: true });
  await textOf(notices(gm)).toContain("Add at least one monster.");

  await window.getByLabel("Fighter", { exact: true }).selectOption({ label: "Straw Sentry" });
  await button("Add").click();
  for (const name of ["Straw Sentry", "Ada", "Bea"])
    await button(`One more of ${name}`).click({ clickCount: 9, delay: 30 });
  await textOf(window.locator(".count")).toBe("10\n10\n10");
  await button("Play 10,000 fights").click();
  await status.getByText("to win").waitFor({ timeout: 120_000 });
  await button("Cancel").click();
  await textOf(status).toMatch(/Cancelled after [\d,]+ fights/);
  await expect.poll(() => gm.workers().length).toBe(0);
  await window.getByRole("row", { name: /Straw Sentry 10/ }).waitFor();

  await button("Play 10,000 fights").click();
  await window.getByRole("progressbar").waitFor();
  await closeWindow(window);
  await expect.poll(() => gm.workers().length).toBe(0);
});

test("a player is not offered the forecast", async () => {
  const player = await (await openFight()).join("Player 1");
  await (await openTab(player, "combat")).getByRole("button", { name: "Copy the encounter for a post" }).waitFor();
  expect(await (await tool(player)).count()).toBe(0);
});

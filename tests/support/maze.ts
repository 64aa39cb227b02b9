import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import { textOf } from "./fight.ts";
import { closeWindow, drag, notices, openPack, openTab, packEntry } from "./interface.ts";
import { actionButton, askDialog, cards, fighterRow } from "./velvet.ts";

/** Five d20 faces for each sum. */
export const sums = (...totals: number[]) =>
  totals.flatMap((total) => [0, 1, 2, 3, 4].map((die) => Math.floor((total + die) / 5)));

export const button = (within: Locator | Page, name: string | RegExp) =>
  within.getByRole("button", { name, exact: true }).filter({ visible: true });

export const field = (within: Locator, name: string) =>
  within.getByRole("textbox", { name, exact: true }).filter({ visible: true });

export const choose = (within: Locator, name: string, label: string) =>
  within.getByRole("combobox", { name, exact: true }).first().selectOption({ label });

export async function type(input: Locator, value: string | number) {
  await input.fill(String(value));
  await input.press("Tab");
}

export const showTab = (sheet: Locator, name: string) => button(sheet.locator(".vd-tabs"), name).click();

export const valueOf = (input: Locator) => expect.poll(() => input.inputValue());

/** A pool as its viewer sees it: a field for the GM, and plain text for a player. */
export const poolOf = (within: Locator, pool: string) =>
  expect.poll(() =>
    within.locator(`[data-pool=${pool}] .value`).evaluate((shown) => Number(shown.value ?? shown.textContent)),
  );

export const slot = (sheet: Locator, id: string) => sheet.locator(`[data-slot=${id}]`);

export const itemRow = (within: Locator, name: string) => within.locator(".vd-item:visible", { hasText: name });

export const lastNotice = (page: Page) => textOf(notices(page));

/** Waits until the latest card's writes have arrived and are drawn. Until then, buttons move under the pointer. */
async function settled(page: Page) {
  await page.waitForFunction(() => {
    const { seq } = game.settings.get("velvet-dice", "record");
    return game.messages.contents.every(({ system }) => !(system.data?.seq > seq));
  });
  await page.waitForTimeout(50);
}

/** The open chat log's newest card, once `click` has posted it. */
export async function posts(page: Page, click: () => Promise<unknown>) {
  await settled(page);
  const before = await cards(page).count();
  await click();
  await expect.poll(() => cards(page).count()).toBe(before + 1);
  await settled(page);
  return cards(page).nth(before);
}

/** Moves a window by its title bar, out of another's way. */
export async function moveWindow(window: Locator, left: number, top = 20) {
  const { mouse } = window.page();
  const box = await window.boundingBox();
  await mouse.move(box.x + 60, box.y + 12);
  await mouse.down();
  await mouse.move(left + 60, top + 12, { steps: 2 });
  await mouse.up();
}

export async function dragFromPack(page: Page, pack: string, name: string, target: Locator) {
  const window = await openPack(page, `velvet-dice.${pack}`);
  await moveWindow(window, 0);
  await drag(packEntry(window, name), target);
  await closeWindow(window);
}

/** Adds fighters through the tracker's own dialog, and starts. */
export async function beginFight(gm: Page, names: string[]) {
  const tracker = await openTab(gm, "combat");
  await actionButton(tracker, "join").click();
  for (const name of names) await askDialog(gm).getByRole("checkbox", { name, exact: true }).check();
  await askDialog(gm).locator("[type=submit]").click();
  await fighterRow(gm, names.at(-1)).waitFor();
  await actionButton(tracker, "startEncounter").click();
  await tracker.locator(".vd-fighter.turn").waitFor();
  return tracker;
}

/** Clicks an action once the rules allow it. Playwright waits for `aria-disabled` to go. */
export const play = (page: Page, within: Locator, action: string) =>
  posts(page, () => actionButton(within, action).filter({ visible: true }).first().click());

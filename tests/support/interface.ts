import type { Locator, Page } from "playwright-core";

export type SidebarTab = "combat" | "actors" | "items" | "journal" | "tables" | "compendium" | "settings";

const named = (name: string) => `[data-name=${JSON.stringify(name)}]`;
const control = (within: Locator | Page, name: string) => within.locator(`[data-control="${name}"]`);

export const dialog = (page: Page) => page.locator("dialog.application").last();
export const chatMessages = (page: Page) => page.locator("#chat .chat-log > [data-message-id]");
export const notices = (page: Page) => page.locator("#notifications .notification");
export const hotbarSlot = (page: Page, slot: number) => page.locator(`#hotbar [data-slot="${slot}"]`);

/** `nth` tells apart tokens that share a name. */
const tokenRow = (page: Page, name: string, nth = 0) => page.locator(`#tokens .token${named(name)}`).nth(nth);

/** Clicks a button of the newest dialog by its action, such as `ok` or `yes`. */
export const answerDialog = (page: Page, action = "ok") => dialog(page).locator(`[data-action="${action}"]`).click();

export async function openTab(page: Page, tab: SidebarTab): Promise<Locator> {
  await page.locator(`#sidebar-tabs [data-tab="${tab}"]`).click();
  return page.locator(`#${tab}`);
}

export async function directoryEntry(page: Page, name: string, tab: SidebarTab = "actors"): Promise<Locator> {
  return (await openTab(page, tab)).locator(`.directory-item${named(name)}`).first();
}

/** The frontmost sheet whose title holds the name, once there is one. */
export async function frontSheet(page: Page, name: string): Promise<Locator> {
  const found = await page.waitForFunction((title) => {
    const windows = [...document.querySelectorAll<HTMLElement>(".application.sheet")];
    const [front] = windows.sort((a, b) => Number(b.style.zIndex) - Number(a.style.zIndex));
    return front?.querySelector(".window-title")?.textContent?.includes(title) && front.id;
  }, name);
  return page.locator(`[id="${await found.jsonValue()}"]`);
}

export async function openSheet(page: Page, name: string, tab: SidebarTab = "actors"): Promise<Locator> {
  await (await directoryEntry(page, name, tab)).locator(".entry-name").click();
  return frontSheet(page, name);
}

export async function closeWindow(window: Locator): Promise<void> {
  await window.locator('.window-header [data-action="close"]').click();
  await window.waitFor({ state: "detached" });
}

async function create(page: Page, tab: SidebarTab, name: string, type?: string): Promise<Locator> {
  await control(await openTab(page, tab), "create").click();
  await dialog(page).locator('[name="name"]').fill(name);
  if (type) await dialog(page).locator('[name="type"]').selectOption(type);
  await answerDialog(page);
  return frontSheet(page, name);
}

/** Resolves to the new document's open sheet. */
export const createActor = (page: Page, name: string, type?: string) => create(page, "actors", name, type);
export const createItem = (page: Page, name: string, type?: string) => create(page, "items", name, type);

export async function setOwnership(page: Page, actor: string, user: string, level = "Owner"): Promise<void> {
  await control(await directoryEntry(page, actor), "ownership").click();
  await dialog(page).getByLabel(user, { exact: true }).selectOption({ label: level });
  await answerDialog(page);
}

/** Resolves to the new token's row. */
export async function placeToken(page: Page, actor: string): Promise<Locator> {
  const rows = page.locator("#tokens .token");
  const row = rows.nth(await rows.count());
  await control(await directoryEntry(page, actor), "place").click();
  await row.waitFor();
  return row;
}

async function press(toggle: Locator, shift = false): Promise<void> {
  if ((await toggle.getAttribute("aria-pressed")) !== "true") await toggle.click({ modifiers: shift ? ["Shift"] : [] });
  await toggle.and(toggle.page().locator('[aria-pressed="true"]')).waitFor();
}

/** Makes it the only target, or with `add` one more. A token that is already a target is left as it is. */
export const targetToken = (page: Page, name: string, { nth = 0, add = false } = {}) =>
  press(control(tokenRow(page, name, nth), "target"), add);

export async function openTokenHud(page: Page, name: string, nth = 0): Promise<Locator> {
  await press(control(tokenRow(page, name, nth), "hud"));
  return page.locator("#token-hud");
}

export async function joinCombat(page: Page, name: string, nth = 0): Promise<void> {
  const hud = await openTokenHud(page, name, nth);
  await hud.getByRole("button", { name: "Join combat" }).click();
  await hud.getByRole("button", { name: "Leave combat" }).waitFor();
}

/** `pack` is the pack's full id, `<system>.<name>`. Resolves to its window. */
export async function openPack(page: Page, pack: string): Promise<Locator> {
  await (await openTab(page, "compendium")).locator(`[data-pack="${pack}"] .entry-name`).click();
  return page.locator(`[id="compendium-${pack.replaceAll(".", "_")}"]`);
}

export const packEntry = (packWindow: Locator, name: string) => packWindow.locator(`.directory-item${named(name)}`);

export async function importFromPack(page: Page, pack: string, name: string): Promise<void> {
  const window = await openPack(page, pack);
  await control(packEntry(window, name), "import").click();
  await notices(page)
    .filter({ hasText: `Imported ${name}.` })
    .last()
    .waitFor();
  await closeWindow(window);
}

/** A real mouse drag, from near the source's left edge, where a row has its picture and no button. */
export async function drag(source: Locator, target: Locator): Promise<void> {
  const { height = 0 } = (await source.boundingBox()) ?? {};
  await source.dragTo(target, { sourcePosition: { x: 12, y: height / 2 } });
}

/** `windows` is the body's theme. A different `sidebar` gives the mixed setting. Reloads the page. */
export async function setTheme(page: Page, windows: "light" | "dark", sidebar = windows): Promise<void> {
  const themes = { "host.theme": windows, "host.interfaceTheme": sidebar };
  await page.evaluate((stored) => void Object.assign(localStorage, stored), themes);
  await page.reload();
  await page.waitForFunction("globalThis.game?.ready");
}

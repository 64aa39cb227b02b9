import { existsSync } from "node:fs";
import { extname, join } from "node:path";
import type { Locator } from "playwright-core";
import { launchBrowser } from "../../../tools/browser.ts";
import { readText } from "../../../tools/files.ts";
import { roll20Files } from "../../../tools/roll20/build.ts";

export type Game = Awaited<ReturnType<typeof openRoll20>>;

const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".json": "application/json" };

/** The built sheet in a browser, on the stand-in for Roll20. The page is served from memory. */
export async function openRoll20() {
  const [files, browser] = await Promise.all([roll20Files(), launchBrowser()]);
  const page = await browser.newPage({ viewport: { width: 1780, height: 1150 } });
  page.setDefaultTimeout(20_000);
  await page.route("**/*", (route) => {
    const name = new URL(route.request().url()).pathname.slice(1);
    const own = join(import.meta.dirname, name);
    const body = files[name] ?? (existsSync(own) ? readText(own) : "");
    return route.fulfill({ body, contentType: `${TYPES[extname(name)]}; charset=utf-8` });
  });
  await page.goto("http://localhost/index.html");
  await page.waitForFunction("globalThis.standIn");

  /** Waits until the worker has nothing left to do. */
  async function idle() {
    await page.waitForFunction("standIn.busy === 0 || standIn.faults.length", null, { polling: 5 });
    const faults = await page.evaluate<string[]>("standIn.faults");
    if (faults.length) throw new Error(faults.join("\n"));
  }

  async function click(button: Locator, dice: number[] = []) {
    await page.evaluate((sums) => standIn.dice.push(...sums), dice);
    await button.click();
    await idle();
  }

  const chat = page.locator("#chat");
  const card = chat.locator(".sheet-card").last();

  /** Makes a character, with attributes as if they were stored already. */
  async function add(name: string, stored = {}) {
    const id = await page.evaluate(([who, attrs]) => standIn.add(who, attrs), [name, stored]);
    await idle();
    const root = page.locator(`[id="${id}"]`);
    const field = (attr: string, within = root) =>
      within.locator(`[name="attr_${attr}"]:visible${within === root ? ":not(.repitem *)" : ""}`);
    return {
      id,
      root,
      field,
      notice: () => root.getByRole("status").textContent(),
      attrs: () => page.evaluate((who) => standIn.find(who).attrs, id),
      rows: (section: string) => root.locator(`.repcontainer[data-groupname="repeating_${section}"] > .repitem`),
      addRow: (section: string) => click(root.locator(`[data-groupname="repeating_${section}"] > .repcontrol_add`)),
      press: (action: string, dice?: number[], within = root) =>
        click(within.locator(`[name="act_${action}"]:visible`), dice),
      async type(attr: string, text: string, within = root) {
        await field(attr, within).fill(text);
        await field(attr, within).blur();
        await idle();
      },
      async choose(attr: string, option: string, within = root) {
        await field(attr, within).selectOption(option);
        await idle();
      },
      /** Selects this character's token, and clicks the newest button of that name in the chat. */
      async answer(dice?: number[], label = "Answer") {
        await page.evaluate((who) => (standIn.selected = who), id);
        await click(chat.getByRole("link", { name: label, exact: true }).last(), dice);
      },
    };
  }

  /** Clicks every Apply button of the newest card. */
  async function applyAll() {
    const shown = chat.locator(".sheet-card").nth((await chat.locator(".sheet-card").count()) - 1);
    for (const button of await shown.getByRole("link", { name: /^Apply to/ }).all()) await click(button);
  }

  const clear = () => page.evaluate("standIn.clear()");
  return { page, files, chat, card, idle, click, add, applyAll, clear, close: () => browser.close() };
}

import type { Page } from "playwright-core";
import { type HostOptions, startHost } from "../../host/server/index.ts";
import { launchBrowser } from "../../tools/browser.ts";
import { builtSystem } from "./build.ts";

export { userId } from "../../host/server/index.ts";

export type Table = Awaited<ReturnType<typeof openTable>>;

export interface JoinOptions {
  theme?: "light" | "dark";
  /** Opens another tab of that page's browser, with the same client settings. */
  sameBrowserAs?: Page;
  viewport?: { width: number; height: number };
}

/** Waits until the system's `ready` hooks have been called, as after a reload. */
export async function untilReady(page: Page): Promise<void> {
  await page.waitForFunction("globalThis.game?.ready || globalThis.standIn?.failure", null, { polling: 20 });
  const failure = await page.evaluate("standIn.failure");
  if (failure) throw new Error(`The page did not start: ${failure}`);
}

/** The next dice that this page rolls show these faces, in order. */
export const scriptDice = (page: Page, faces: number[]) =>
  page.evaluate(`standIn.scriptDice(${JSON.stringify(faces)})`);

/** Starts the stand-in host and a browser. The seats are GM, Assistant, and Player 1 to Player 4. */
export async function openTable(options: Partial<HostOptions> = {}) {
  const host = await startHost({ ...options, systemDir: options.systemDir ?? builtSystem() });
  const browser = await launchBrowser();
  /** Console errors, uncaught errors and deprecation warnings, from every page. */
  const errors: string[] = [];

  async function join(userName: string, { theme = "light", sameBrowserAs, viewport }: JoinOptions = {}): Promise<Page> {
    const context =
      sameBrowserAs?.context() ??
      (await browser.newContext({ colorScheme: theme, viewport: viewport ?? { width: 1600, height: 950 } }));
    const page = await context.newPage();
    page.on("pageerror", (error) => errors.push(`${userName}: ${error.stack ?? error.message}`));
    page.on("console", (message) => {
      const text = message.text();
      const where = text.startsWith("Failed to load") ? ` ${message.location().url}` : "";
      if (message.type() === "error" || /deprecated/i.test(text)) errors.push(`${userName}: ${text}${where}`);
    });
    await page.goto(`${host.url}/?user=${encodeURIComponent(userName)}`, { waitUntil: "commit" });
    await untilReady(page).catch((error) => {
      throw new Error([error.message, ...errors].join("\n"));
    });
    return page;
  }

  return {
    host,
    browser,
    errors,
    join,
    scriptDice,

    async reload(page: Page): Promise<void> {
      await page.reload();
      await untilReady(page);
    },

    /** The page's next `count` writes land, and then its connection is lost. */
    async dropAfter(page: Page, count: number): Promise<void> {
      host.dropAfter(await page.evaluate<string>("standIn.pageId"), count);
    },

    async close(): Promise<void> {
      await browser.close();
      await host.close();
    },
  };
}

import type { Locator, Page } from "playwright-core";
import { SEATS } from "../../host/server/world.ts";
import { readManifest } from "../../tools/build/manifest.ts";
import { PackSources } from "../../tools/build/sources.ts";
import { projectRoot } from "../../tools/files.ts";
import { type JoinOptions, openTable, userId } from "./table.ts";

export type Velvet = Awaited<ReturnType<typeof openVelvet>>;

export const GAMES = ["maze-escape", "temptation", "primrose-manor", "enferia", "maiden-saga"];

let sources: PackSources | undefined;

const shipped = () => (sources ??= new PackSources(projectRoot, readManifest(projectRoot).packs ?? []));

/** A copy of a compendium actor, such as "maze-monsters/succubus", to seed a world with. */
export const sample = (from: string, { owner = "", ...more } = {}) => ({
  ...shipped().copy(from, "Actor"),
  ownership: ownedBy(owner),
  ...more,
});

export const sampleItem = (from: string) => shipped().copy(from, "Item");

export const ownedBy = (user: string) => ({ default: 0, ...(user && { [userId(user)]: 3 }) });

/** The system has loaded its game, and takes clicks. */
export const untilPlayable = (page: Page) => page.locator("body > .vd-unseen").waitFor({ state: "attached" });

/**
 * A world of one game, whose GM has been welcomed and whose users have said that they are adults.
 * `settings` are the system's own, without their namespace. The rest goes to `openTable`.
 */
export async function openVelvet(
  game: string,
  { settings = {}, world = {}, ...options }: Record<string, object | number | string> = {},
) {
  const stored = (key: string, value: unknown) => ({ key: `velvet-dice.${key}`, value: JSON.stringify(value) });
  const seeded = [
    ...Object.entries({ game, welcomed: true, ...(settings as object) }).map(([key, value]) => stored(key, value)),
    ...SEATS.map(({ name }) => ({ ...stored("adult", true), user: userId(name) })),
  ];
  const table = await openTable({ ...options, world: { settings: seeded, ...(world as object) } });
  return {
    ...table,

    async join(name: string, how?: JoinOptions): Promise<Page> {
      const page = await table.join(name, how);
      await untilPlayable(page).catch((error) => {
        throw new Error([error.message, ...table.errors].join("\n"));
      });
      return page;
    },

    async reload(page: Page): Promise<void> {
      await table.reload(page);
      await untilPlayable(page);
    },
  };
}

export const cards = (page: Page) => page.locator("#chat .vd-card");

export const actionButton = (within: Locator | Page, action: string) => within.locator(`[data-vd-action="${action}"]`);

export const fighterRow = (page: Page, name: string) =>
  page.locator("#combat").getByRole("group", { name, exact: true });

/** The dialog that asks for targets and details. */
export const askDialog = (page: Page) => page.locator("#vd-ask");

/** Calls the macro API in a page, for what a test sets up and does not examine. */
export const api = (page: Page, method: string, ...args: unknown[]) =>
  page.evaluate(`game.system.api.${method}(...${JSON.stringify(args)})`);

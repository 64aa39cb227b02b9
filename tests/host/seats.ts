import { fileURLToPath } from "node:url";
import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import type { HostOptions } from "../../host/server/index.ts";
import { openTable, type Table, userId } from "../support/table.ts";

export const FIXTURE = fileURLToPath(new URL("fixture-system", import.meta.url));

export const GENERATIONS = [13, 14] as const;

export const owned = { default: 0, [userId("Player 1")]: 3 };

export const knight = (name: string, more = {}) => ({ name, type: "knight", ...more });

/** One table for a suite, with a GM and a player. A test that expects errors takes them out of `table.errors`. */
export function seats(options: Partial<HostOptions>) {
  const at = {} as { table: Table; gm: Page; player: Page };
  beforeAll(async () => {
    at.table = await openTable({ systemDir: FIXTURE, ...options });
    [at.gm, at.player] = await Promise.all([at.table.join("GM"), at.table.join("Player 1")]);
  });
  afterEach(() => expect(at.table.errors.splice(0)).toEqual([]));
  afterAll(() => at.table.close());
  return at;
}

/** Runs statements in a page, and gives what they return, or the message of what they throw. */
export const run = (page: Page, code: string) =>
  page.evaluate(`(async () => { ${code} })().catch((error) => "threw: " + error.message)`);

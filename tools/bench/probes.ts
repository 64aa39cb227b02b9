import { join } from "node:path";
import type { Page } from "playwright-core";
import { build, type Rolldown } from "vite";
import type * as forecast from "./page/forecast.ts";
import type * as odds from "./page/odds.ts";
import type * as table from "./page/table.ts";

interface Scripts {
  forecast: typeof forecast;
  odds: typeof odds;
  table: typeof table;
}

type Remote<Script> = {
  [Name in keyof Script]: Script[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

const bundles = new Map<string, Promise<string>>();

async function bundle(name: string): Promise<string> {
  const lib = { entry: join(import.meta.dirname, "page", `${name}.ts`), name: "probes", formats: ["iife" as const] };
  const built = await build({ configFile: false, logLevel: "error", build: { write: false, target: "es2022", lib } });
  return (built as Rolldown.RolldownOutput[])[0]?.output[0].code ?? "";
}

/** Loads one of the scripts in page/ into a page, and gives its functions. */
export async function probesOn<Name extends keyof Scripts>(page: Page, name: Name): Promise<Remote<Scripts[Name]>> {
  if (!bundles.has(name)) bundles.set(name, bundle(name));
  await page.evaluate(`${await bundles.get(name)}; globalThis.probes = probes; 0`);
  const names = await page.evaluate<string[]>("Object.keys(probes)");
  const remote =
    (each: string) =>
    (...args: unknown[]) =>
      page.evaluate(`probes.${each}(...${JSON.stringify(args)})`);
  return Object.fromEntries(names.map((each) => [each, remote(each)])) as Remote<Scripts[Name]>;
}

/** Reads what other programs on the machine do not change: the CPU time of a page's main thread, and its live heap. */
export async function meterOn(page: Page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const read = async (metric: string) =>
    (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === metric)?.value ?? NaN;
  return {
    /** In milliseconds. */
    async cpu(work: () => Promise<unknown>): Promise<number> {
      const start = await read("ThreadTime");
      await work();
      return 1000 * ((await read("ThreadTime")) - start);
    },
    async heap(): Promise<number> {
      for (let pass = 0; pass < 2; pass++) await session.send("HeapProfiler.collectGarbage");
      return read("JSHeapUsedSize");
    },
  };
}

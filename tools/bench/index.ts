import { availableParallelism, cpus, loadavg } from "node:os";
import { setup } from "../../tests/support/build.ts";
import { launchBrowser } from "../browser.ts";
import { runCommand } from "../command.ts";
import { markdownTable } from "../markdown-table.ts";
import { forecast } from "./forecast.ts";
import { conflict, odds } from "./odds.ts";
import { click, redraw, size } from "./play.ts";
import { cellsOf, type Part } from "./rows.ts";
import { heap, scale } from "./scale.ts";

const PARTS: Readonly<Record<string, Part>> = { odds, conflict, forecast, click, redraw, size, scale, heap };

async function machine(): Promise<string> {
  const browser = await launchBrowser();
  await browser.close();
  const load = loadavg()[0]?.toFixed(1);
  return `${availableParallelism()} cores of ${cpus()[0]?.model}, load ${load} at the start, Chromium ${browser.version()}.`;
}

await runCommand(async () => {
  const asked = process.argv.slice(2);
  const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
  if (unknown) throw new Error(`There is no part "${unknown}". There are ${Object.keys(PARTS).join(", ")}.`);
  const rows = [["Work", "Velvet Dice", "Against", "Target"]];
  const where = await machine();
  const removeBuild = setup();
  try {
    for (const [name, part] of Object.entries(PARTS).filter(([each]) => !asked.length || asked.includes(each))) {
      const start = performance.now();
      for await (const row of part()) rows.push(cellsOf(row));
      console.error(`Measured ${name} in ${Math.round((performance.now() - start) / 1000)} s.`);
    }
  } finally {
    removeBuild();
    console.log(`${markdownTable(rows)}\n\n${where}`);
  }
});

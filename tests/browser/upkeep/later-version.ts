import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import { projectRoot } from "../../../tools/files.ts";

/** The first step renames. The second multiplies, so that anything converted twice shows. */
const STEPS = `[
  {
    to: 2,
    Actor(system) {
      if (system.heat === "unconvertible") throw new Error("The step failed.");
      if ("heat" in system) system.lust = system.heat;
      delete system.heat;
    },
  },
  {
    to: 3,
    Actor: (system) => void (system.xp &&= system.xp * 10),
    Item: (system) => void (system.base &&= system.base * 10),
    ChatMessage: (system) => void (system.flipped *= 10),
    record: ({ tables }) => void (tables.temptation && (tables.temptation.day *= 10)),
  },
]`;

const REPLACED = {
  "upkeep/format.ts": "export const FORMAT = 3;",
  "upkeep/steps.ts": `export const STEPS = ${STEPS};`,
};

/** Builds the system as it would be two formats from now, and gives its folder. */
export async function buildLaterVersion() {
  const outDir = mkdtempSync(join(tmpdir(), "velvet-dice-later-"));
  const load = (id) => Object.entries(REPLACED).find(([file]) => id.endsWith(file))?.[1];
  await build({
    root: projectRoot,
    logLevel: "error",
    plugins: [{ name: "later-version", enforce: "pre", load }],
    build: { outDir },
  });
  return outDir;
}

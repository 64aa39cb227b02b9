import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, type Rolldown } from "vite";
import { spelled } from "../../module/roll20/fields.ts";
import type { Row } from "../../module/roll20/seat.ts";
import { readText } from "../files.ts";
import { readLabels } from "../labels.ts";
import { checkSheet } from "./check.ts";
import { shippedItems } from "./items.ts";
import { sheetMarkup, SOURCES } from "./markup.ts";

/** The rules put these keys together as they run. Any other label ships only if the sheet names it. */
const ALWAYS = /^(MAZE\.|VD\.refuse\.|TYPES\.Item\.(weapon|clothing|gear|skill|special)$)/;

const MANIFEST = {
  html: "sheet.html",
  css: "sheet.css",
  authors: "Velvet Dice contributors",
  instructions: "An unofficial sheet for Maze Escape, by Kln. For adults only.",
  legacy: false,
};

async function workerScript(items: Record<string, Row>): Promise<string> {
  const [result] = (await build({
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    build: {
      write: false,
      target: "es2020",
      lib: { entry: join(SOURCES, "worker.ts"), formats: ["iife"], name: "maze" },
      rolldownOptions: { checks: { pluginTimings: false } },
    },
  })) as Rolldown.RolldownOutput[];
  return `const SHIPPED = ${JSON.stringify(items).replaceAll("<", "\\u003c")};\n${result?.output[0].code}`;
}

function translationOf(html: string, items: readonly Row[]): Record<string, string> {
  const named = new Set(html.match(/\b[A-Z][A-Z\d_]+(\.[\w-]+)+/g));
  const options = [...readLabels()].filter(([key]) => key.startsWith("MAZE.option."));
  const labels = new Map([
    ...readLabels(),
    ...options.map(([key, text]) => [spelled(key), text] as const),
    ...items.map(({ source, name }) => [`ITEM.${source}`, name] as const),
  ]);
  const shown = new Set(html.match(/(?<=data-i18n[\w-]*=")[^"]+/g));
  const missing = [...shown].filter((key) => !labels.has(key));
  if (missing.length) throw new Error(`The Roll20 sheet needs labels that lang/ lacks: ${missing.join(", ")}.`);
  return Object.fromEntries([...labels].filter(([key]) => named.has(key) || ALWAYS.test(key)));
}

/** The four files of the Maze Escape sheet, by name. */
export async function roll20Files(): Promise<Record<string, string>> {
  const items = shippedItems();
  const html = [
    sheetMarkup(Object.values(items)),
    readText(join(SOURCES, "chat.html")),
    `<script type="text/worker">\n${await workerScript(items)}</script>\n`,
  ].join("\n");
  const json = (value: object) => `${JSON.stringify(value, null, 2)}\n`;
  const files = {
    "sheet.html": html,
    "sheet.css": readText(join(SOURCES, "sheet.css")),
    "translation.json": json(translationOf(html, Object.values(items))),
    "sheet.json": json(MANIFEST),
  };
  checkSheet(files);
  return files;
}

export async function buildRoll20(outDir: string): Promise<void> {
  const files = await roll20Files();
  mkdirSync(outDir, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(outDir, name), text);
}

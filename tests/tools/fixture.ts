import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll } from "vitest";

const folders = [];
afterAll(() => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** A temporary folder of files, keyed by path. An object is written as JSON. */
export function folderOf(files = {}) {
  const root = mkdtempSync(join(tmpdir(), "velvet-dice-test-"));
  folders.push(root);
  for (const [path, content] of Object.entries(files)) {
    const isRaw = typeof content === "string" || content instanceof Uint8Array;
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), isRaw ? content : JSON.stringify(content));
  }
  return root;
}

export const manifest = {
  id: "velvet-dice",
  esmodules: ["velvet-dice.mjs"],
  styles: [{ src: "styles/velvet-dice.css" }],
  languages: [{ lang: "en", path: "lang/en.json" }],
  packs: [
    { name: "gear", type: "Item", path: "packs/gear" },
    { name: "cast", type: "Actor", path: "packs/cast" },
    { name: "rules", type: "JournalEntry" },
    { name: "tables", type: "RollTable" },
    { name: "unwritten", type: "Item" },
  ],
};

/** The sources of a small system that uses every feature of the build. */
export const project = (changes = {}) =>
  folderOf({
    "package.json": { version: "1.2.3", type: "module" },
    "system.json": manifest,
    LICENSE: "MIT",
    "lang/en.json": { Hello: "Hello" },
    "templates/card.hbs": `<img src="systems/velvet-dice/icons/stairs.svg">`,
    "styles/velvet-dice.css": `@import "./parts/card.css";`,
    "styles/parts/card.css": `
      .card { background: url("systems/velvet-dice/icons/soda-can.svg"); color: light-dark(red, blue) }
      .rank { background: url("../icons/rank-3.svg") }`,
    "module/shared.ts": `export class PoolRoll { faces = 6 }`,
    "module/game.ts": `import { PoolRoll } from "./shared.ts"; export const lazy = () => "lazy " + PoolRoll.name;`,
    "module/worker.ts": `import("./game.ts").then((game) => postMessage("worker " + game.lazy()));`,
    "module/main.ts": `
      import { PoolRoll } from "./shared.ts";
      const icon = (aLongParameterName: string) => \`systems/velvet-dice/icons/\${aLongParameterName}.svg\`;
      globalThis.starts = (globalThis.starts ?? 0) + 1;
      globalThis.probe = async () => {
        const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
        const { data } = await new Promise((resolve, reject) => ((worker.onmessage = resolve), (worker.onerror = reject)));
        return [PoolRoll.name, (await import("./game.ts")).lazy(), data, icon("table"), globalThis.starts];
      };`,
    "packs/gear/spear.json": {
      name: "Spear",
      img: "systems/velvet-dice/icons/thrown-spear.svg",
      system: { bonus: 5, worn: false },
      effects: [{ name: "Reach" }],
    },
    "packs/cast/guard.json": {
      name: "Guard",
      items: [{ from: "gear/spear", system: { worn: true } }, { from: "gear/spear" }],
    },
    "packs/rules/book.json": {
      name: "Book",
      pages: [
        { name: "Rules", markdown: "docs/rules.md" },
        { name: "Start", html: "start.html" },
      ],
    },
    "packs/rules/start.html": "<p>Meet @Pack[cast/guard]{the guard}.</p>",
    "packs/tables/loot.json": { name: "Loot", results: [{ range: [1, 1] }, { range: [2, 2] }] },
    "docs/rules.md": "# Rules\n\nSee [the **GM** page](gm.md) and [the web](https://example.org).![Sheet](sheet.png)",
    ...changes,
  });

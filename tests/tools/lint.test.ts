import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { projectRoot, readText } from "../../tools/files.ts";
import { folderOf } from "./fixture.ts";

const refused = [
  ["module/engine/a.ts", `import "../foundry/x.ts";`, "The engine imports nothing outside itself"],
  ["module/engine/b.ts", `import "handlebars";`, "The engine imports nothing outside itself"],
  ["module/engine/c.ts", `export type X = import("../foundry/x.ts").X;`, "The engine imports nothing outside itself"],
  ["module/games/sixth/rules/a.ts", `import "../models/x.ts";`, "Rules import only the engine"],
  ["module/games/sixth/rules/deep/b.ts", `export * from "../../../../foundry/x.ts";`, "Rules import only the engine"],
  ["module/games/sixth/a.ts", `await import("../seventh/index.ts");`, "No game imports another"],
  ["module/foundry/a.ts", `export type { X } from "../games/sixth/rules/x.ts";`, "foundry/ imports no game"],
  ["module/a.ts", `import "../host/x.ts";`, "The system never imports the host"],
  ["host/a.ts", `import "../module/engine/x.ts";`, "The host never imports the system"],
  ["tests/a.ts", `export const x: any = 1;`, "no-explicit-any"],
  ["tools/a.ts", `// @ts-ignore\nexport const x = 1;`, "ban-ts-comment"],
];

const allowed = [
  ["module/engine/deep/d.ts", `import "../x.ts";`],
  ["module/games/sixth/rules/deep/c.ts", `import "../x.ts"; import "../../../../engine/x.ts";`],
  ["module/games/sixth/sheets/a.ts", `import "../rules/x.ts"; import "../../../foundry/x.ts";`],
  ["module/main.ts", `import "./games/sixth/index.ts";`],
  ["tests/b.ts", `import "../module/main.ts"; import "../host/x.ts";`],
];

let problems;
beforeAll(() => {
  const setup = [".oxlintrc.json", "tools/import-directions.js"].map((file) => [
    file,
    readText(join(projectRoot, file)),
  ]);
  const cwd = folderOf(Object.fromEntries([...refused, ...allowed, ...setup, ["package.json", { type: "module" }]]));
  const oxlint = join(projectRoot, "node_modules/oxlint/bin/oxlint");
  problems = JSON.parse(spawnSync(process.execPath, [oxlint, "--format=json"], { cwd }).stdout).diagnostics;
});

const problemsIn = (file) => problems.filter((p) => p.filename === file).map((p) => `${p.code} ${p.message}`);

test.each(refused)("lint refuses %s holding %j", (file, _, reason) => {
  expect(problemsIn(file)).toEqual([expect.stringContaining(reason)]);
});

test.each(allowed)("lint allows %s holding %j", (file) => {
  expect(problemsIn(file)).toEqual([]);
});

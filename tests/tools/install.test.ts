import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { readManifest } from "../../tools/build/manifest.ts";
import { defaultFoundryFolder, userDataFolder } from "../../tools/cli/folders.ts";
import { install } from "../../tools/cli/install.ts";
import { filesUnder } from "../../tools/files.ts";
import { folderOf } from "./fixture.ts";

const system = folderOf({ "system.json": { id: "velvet-dice", version: "2.0.0" }, "new.mjs": "" });
const others = { "Data/systems/other/system.json": {}, "Data/worlds/mine/world.json": {} };
const OURS = "Data/systems/velvet-dice";
const installed = [...Object.keys(others), `${OURS}/new.mjs`, `${OURS}/system.json`].sort();
const earlier = {
  [`${OURS}/system.json`]: { id: "velvet-dice", version: "1.0.0", manifest: "https://example.org/system.json" },
  [`${OURS}/old.mjs`]: "",
};

afterEach(() => vi.unstubAllEnvs());

test.each(["", "Data", "Data/systems/"])("install takes the data folder given as <folder>/%s", (below) => {
  const data = folderOf(others);
  expect(install(system, join(data, below))).toBe(join(data, OURS));
  expect(filesUnder(data)).toEqual(installed);
});

test("an update replaces only its own folder, and keeps the address that Foundry updates from", () => {
  const data = folderOf({ ...others, ...earlier });
  const manifest = readManifest(install(system, data));
  expect(filesUnder(data)).toEqual(installed);
  expect(manifest).toMatchObject({ version: "2.0.0", manifest: "https://example.org/system.json" });
});

test("an empty folder of the system's name is filled", () => {
  const data = folderOf(others);
  mkdirSync(join(data, OURS));
  install(system, data);
  expect(filesUnder(data)).toEqual(installed);
});

test.each([
  ["a folder that is not Foundry's", system, { "systems/notes.txt": "" }, /not a Foundry data folder/],
  ["a git checkout", system, { ...earlier, [`${OURS}/.git/HEAD`]: "" }, /is a git checkout/],
  ["someone's own files", system, { [`${OURS}/map.png`]: "" }, /other than Velvet Dice/],
  ["a copy that fails", join(system, "absent"), earlier, /Nothing was installed/],
])("install stops at %s and changes nothing", (_, source, files, message) => {
  const data = folderOf(files);
  expect(() => install(source, data)).toThrow(message);
  expect(filesUnder(data)).toEqual(Object.keys(files).sort());
});

test.runIf(process.platform === "linux")("the default is Foundry's usual folder, unless Foundry says it moved", () => {
  vi.stubEnv("FOUNDRY_VTT_DATA_PATH", "");
  vi.stubEnv("XDG_DATA_HOME", folderOf());
  expect(defaultFoundryFolder()).toBe(join(userDataFolder(), "FoundryVTT"));
  vi.stubEnv("XDG_DATA_HOME", folderOf({ "FoundryVTT/Config/options.json": { dataPath: "/moved" } }));
  expect(defaultFoundryFolder()).toBe("/moved");
});

import { join } from "node:path";
import { parseArgs } from "node:util";
import type { Seed } from "../../host/server/index.ts";
import { readManifest, SYSTEM_ID } from "../build/manifest.ts";
import { runCommand } from "../command.ts";
import { readJson } from "../files.ts";
import { portFrom, serveTable } from "../table.ts";
import { defaultFoundryFolder, userDataFolder } from "./folders.ts";
import { install } from "./install.ts";

const USAGE = `Usage:
  velvet-dice                Serve the practice table and a manifest for Foundry, on PORT (3030).
  velvet-dice install [DIR]  Put the system in Foundry's user data folder.
  velvet-dice --version`;

/** This file runs as dist/cli/index.mjs. */
const dist = join(import.meta.dirname, "..");
const systemDir = join(dist, "system");

await runCommand(() => {
  const options = { help: { type: "boolean", short: "h" }, version: { type: "boolean", short: "v" } } as const;
  const { values, positionals } = parseArgs({ options, allowPositionals: true, strict: false });
  const [command, folder, ...more] = positionals;
  const stray = Object.keys(values).find((name) => !(name in options));
  if (stray) throw new Error(`There is no option "${stray}".\n${USAGE}`);
  if (values.help || command === "help") return console.log(USAGE);
  const { version } = readManifest(systemDir);
  if (values.version) return console.log(version);

  if (command === undefined) {
    const world = readJson<Seed>(join(dist, "practice.json"));
    const worldFile = join(userDataFolder(), SYSTEM_ID, "world.json");
    return serveTable({ systemDir, world, worldFile }, portFrom(process.env["PORT"]));
  }
  if (command !== "install") throw new Error(`There is no command "${command}".\n${USAGE}`);
  if (more.length) throw new Error("install takes one folder. Put a path with spaces in quotes.");
  const target = install(systemDir, folder ?? defaultFoundryFolder());
  console.log(`Installed Velvet Dice ${version} in ${target}. Restart Foundry to see it.`);
});

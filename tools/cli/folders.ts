import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { readJson } from "../files.ts";

/** Where this operating system keeps a user's application data. */
export function userDataFolder(): string {
  if (process.platform === "win32") return process.env["LOCALAPPDATA"] || join(homedir(), "AppData", "Local");
  if (process.platform === "darwin") return join(homedir(), "Library", "Application Support");
  return process.env["XDG_DATA_HOME"] || join(homedir(), ".local", "share");
}

/** Foundry's usual data folder, or the one that its options there point to once a user has moved it. */
export function defaultFoundryFolder(): string {
  const usual = join(userDataFolder(), "FoundryVTT");
  const options = join(usual, "Config", "options.json");
  const moved = () => existsSync(options) && readJson<{ dataPath?: string }>(options).dataPath;
  return process.env["FOUNDRY_VTT_DATA_PATH"] || moved() || usual;
}

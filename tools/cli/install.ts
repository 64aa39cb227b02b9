import { cpSync, existsSync, mkdtempSync, readdirSync, renameSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { readManifest, SYSTEM_ID, writeManifest } from "../build/manifest.ts";
import { messageOf } from "../files.ts";

/** People name the user data folder, the Data folder in it, or Data/systems. */
function systemsFolder(typed: string): string {
  const folder = resolve(typed.replace(/^~(?=$|[\\/])/, homedir()));
  const found = [join(folder, "Data", "systems"), join(folder, "systems"), folder].find(
    (path) => basename(path) === "systems" && basename(dirname(path)) === "Data" && existsSync(path),
  );
  if (found) return found;
  throw new Error(
    `${folder} is not a Foundry data folder: it has no Data/systems.\n` +
      `Run "velvet-dice install DIR" with the User Data Path from Foundry's Application Configuration.`,
  );
}

function checkReplaceable(target: string): void {
  const names = readdirSync(target);
  const refuse = (reason: string) => new Error(`${target} ${reason}, so it was left alone. Move it away first.`);
  if (names.includes(".git")) throw refuse("is a git checkout");
  const isOurs = names.includes("system.json") && readManifest(target).id === SYSTEM_ID;
  if (names.length > 0 && !isOurs) throw refuse("holds something other than Velvet Dice");
}

/** Puts a built system in a Foundry data folder, and returns where. An earlier copy goes only once this one is whole. */
export function install(systemDir: string, dataFolder: string): string {
  const target = join(systemsFolder(dataFolder), SYSTEM_ID);
  const replacing = existsSync(target);
  if (replacing) checkReplaceable(target);

  const staging = mkdtempSync(join(dirname(target), `.${SYSTEM_ID}-`));
  const [fresh, earlier] = [join(staging, "new"), join(staging, "old")];
  try {
    cpSync(systemDir, fresh, { recursive: true });
    if (replacing) {
      // Keeping the manifest address keeps Foundry's own Update button working.
      const { manifest } = existsSync(join(target, "system.json")) ? readManifest(target) : { manifest: undefined };
      writeManifest(fresh, { manifest, ...readManifest(fresh) });
      renameSync(target, earlier);
    }
    renameSync(fresh, target);
  } catch (cause) {
    if (existsSync(earlier)) renameSync(earlier, target);
    throw new Error(`Nothing was installed. If Foundry is running, stop it first.\n${messageOf(cause)}`, { cause });
  } finally {
    if (existsSync(target) || !replacing) rmSync(staging, { recursive: true, force: true });
  }
  return target;
}

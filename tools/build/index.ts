import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build, mergeConfig } from "vite";
import config from "../../vite.config.ts";
import { projectRoot } from "../files.ts";

/** Builds the Foundry package from the sources under `root`. Whatever `outDir` held is removed. */
export async function buildSystem(outDir: string, root = projectRoot): Promise<void> {
  try {
    await build(mergeConfig(config, { root, configFile: false, logLevel: "warn", build: { outDir } }));
  } catch (error) {
    // The bundler wraps our own messages in a stack trace.
    const [first] = (error as { errors?: (Error & { plugin?: string })[] }).errors ?? [];
    throw first?.plugin === "foundry-package" ? new Error(first.message, { cause: error }) : error;
  }
}

/** Builds into a folder that lasts as long as this process, where no other build can disturb it. */
export async function buildTemporarySystem(): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), "velvet-dice-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  await buildSystem(folder);
  return folder;
}

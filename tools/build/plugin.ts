import { cpSync, existsSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Plugin } from "vite";
import { filesUnder, readJson, readText } from "../files.ts";
import { withRelativeIcons, writeIcons } from "./icons.ts";
import { listedFiles, sourceManifest, writeManifest } from "./manifest.ts";
import { writePack } from "./packs.ts";
import { PackSources } from "./sources.ts";

const COPIED = ["templates", "lang", "LICENSE"];
const MAY_NAME_ICONS = ["module", "templates", "styles", "lang"];

/** Writes everything of the package that is not bundled. */
async function completePackage(root: string, outDir: string): Promise<void> {
  const manifest = sourceManifest(root);
  writeManifest(outDir, manifest);
  for (const name of COPIED.filter((path) => existsSync(join(root, path)))) {
    cpSync(join(root, name), join(outDir, name), { recursive: true });
  }

  const files = MAY_NAME_ICONS.flatMap((folder) => filesUnder(join(root, folder)).map((file) => `${folder}/${file}`));
  const texts = new Map(["system.json", ...files].map((file) => [file, readText(join(root, file))]));
  const sources = new PackSources(root, manifest.packs ?? []);
  for (const pack of manifest.packs ?? []) {
    const documents = new Map(sources.referencesIn(pack).map((ref) => [`packs/${ref}.json`, sources.document(ref)]));
    for (const [file, document] of documents) texts.set(file, JSON.stringify(document));
    await writePack(pack, documents, outDir);
  }
  writeIcons(texts, outDir);

  for (const file of listedFiles(manifest)) {
    const built = join(outDir, file);
    if (!existsSync(built)) throw new Error(`system.json names ${file}, which is not in the package.`);
    if (file.endsWith(".css")) writeFileSync(built, withRelativeIcons(readText(built)));
    // Foundry drops a language file that does not parse, and shows bare keys.
    if (file.endsWith(".json")) readJson(join(root, file));
  }
}

/** Turns Vite's output folder into a whole Foundry package. */
export function foundryPackage(): Plugin {
  return {
    name: "foundry-package",
    writeBundle() {
      const { root, build } = this.environment.config;
      return completePackage(root, resolve(root, build.outDir));
    },
  };
}

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { readJson } from "../files.ts";

export const SYSTEM_ID = "velvet-dice";

export interface Pack {
  name: string;
  type: string;
  path?: string;
  flags?: Record<string, { game?: string }>;
}

/** Where Foundry looks for the newest manifest, and for this version's zip. */
export interface Addresses {
  manifest?: string;
  download?: string;
}

export interface Manifest extends Addresses {
  id: string;
  version: string;
  compatibility?: { minimum?: string; verified?: string; maximum?: string };
  esmodules?: string[];
  styles?: (string | { src: string })[];
  languages?: { path: string }[];
  packs?: Pack[];
}

export const readManifest = (folder: string): Manifest => readJson(join(folder, "system.json"));

export const manifestText = (manifest: Manifest): string => `${JSON.stringify(manifest, null, 2)}\n`;

export const writeManifest = (folder: string, manifest: Manifest): void =>
  writeFileSync(join(folder, "system.json"), manifestText(manifest));

export const packageVersion = (root: string): string =>
  readJson<{ version: string }>(join(root, "package.json")).version;

/** The project's manifest. It takes its version from package.json, and may not state another. */
export function sourceManifest(root: string): Manifest {
  const version = packageVersion(root);
  const manifest = { version, ...readJson<Omit<Manifest, "version">>(join(root, "system.json")) };
  if (manifest.version !== version) {
    throw new Error(`system.json has version ${manifest.version}, but package.json has ${version}.`);
  }
  return manifest;
}

export const packPath = (pack: Pack): string => pack.path ?? `packs/${pack.name}`;

/** The files that Foundry will ask for because the manifest names them. */
export const listedFiles = ({ esmodules = [], styles = [], languages = [] }: Manifest): string[] => [
  ...esmodules,
  ...styles.map((style) => (typeof style === "string" ? style : style.src)),
  ...languages.map((language) => language.path),
];

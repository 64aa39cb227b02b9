import { zipSync } from "fflate";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { manifestText, readManifest, SYSTEM_ID, type Addresses } from "./build/manifest.ts";
import { filesUnder } from "./files.ts";

export const ZIP_NAME = `${SYSTEM_ID}.zip`;

/** A built system's manifest and zip. Foundry keeps the copy in the zip and updates from it, so they are one text. */
export function releaseOf(systemDir: string, addresses: Addresses): { manifest: string; zip: Uint8Array } {
  const manifest = manifestText({ ...readManifest(systemDir), ...addresses });
  const files = Object.fromEntries(filesUnder(systemDir).map((file) => [file, readFileSync(join(systemDir, file))]));
  return { manifest, zip: zipSync({ ...files, "system.json": Buffer.from(manifest) }) };
}

export function checkAddresses({ manifest, download }: Addresses): void {
  if (manifest === undefined && download === undefined) return;
  for (const [option, address] of Object.entries({ manifest, download })) {
    if (address === undefined) throw new Error(`--${option} is missing: Foundry needs both addresses.`);
    if (!/^https?:\/\/\S+$/.test(address)) throw new Error(`--${option} must be a web address, not "${address}".`);
  }
}

export function checkTag(tag: string, version: string): void {
  if (tag !== `v${version}`) throw new Error(`The tag is ${tag}, but package.json has version ${version}.`);
  // Foundry compares versions part by part and knows no pre-releases: 1.0.0 might not update 1.0.0-beta.
  if (!/^\d+\.\d+\.\d+$/.test(version)) throw new Error(`A release's version must be three numbers, not ${version}.`);
}

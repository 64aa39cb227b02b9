import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { buildTemporarySystem } from "./build/index.ts";
import { packageVersion } from "./build/manifest.ts";
import { runCommand } from "./command.ts";
import { projectRoot } from "./files.ts";
import { checkAddresses, checkTag, releaseOf, ZIP_NAME } from "./release.ts";

await runCommand(async () => {
  const { values } = parseArgs({
    options: {
      manifest: { type: "string" },
      download: { type: "string" },
      tag: { type: "string" },
      out: { type: "string", default: "release" },
    },
  });
  const { tag, out: outDir, ...addresses } = values;
  checkAddresses(addresses);
  if (tag !== undefined) checkTag(tag, packageVersion(projectRoot));

  const { manifest, zip } = releaseOf(await buildTemporarySystem(), addresses);
  mkdirSync(outDir, { recursive: true });
  writeFileSync(join(outDir, ZIP_NAME), zip);
  writeFileSync(join(outDir, "system.json"), manifest);
  console.log(`Wrote ${join(outDir, ZIP_NAME)} and ${join(outDir, "system.json")}.`);
});

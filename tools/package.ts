import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { buildTemporarySystem } from "./build/index.ts";
import { packageVersion } from "./build/manifest.ts";
import { runCommand } from "./command.ts";
import { projectRoot } from "./files.ts";
import { checkAddresses, checkTag, releaseOf, ZIP_NAME } from "./release.ts";
import { buildRoll20 } from "./roll20/build.ts";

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
  await buildRoll20(join(outDir, "roll20"));
  console.log(`Wrote ${ZIP_NAME}, system.json and roll20/ in ${outDir}.`);
});

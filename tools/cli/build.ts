import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, type Plugin } from "vite";
import { clientScript } from "../../host/server/bundle.ts";
import { buildSystem } from "../build/index.ts";
import { runCommand } from "../command.ts";
import { projectRoot } from "../files.ts";
import { practiceWorld } from "../practice.ts";

const dist = join(projectRoot, "dist");

/** The installed command has no bundler, so it carries the host's page script ready made. */
const readyClient: Plugin = {
  name: "ready-client",
  async load(id) {
    if (!id.endsWith("/host/server/bundle.ts")) return undefined;
    return `export const clientScript = async () => ${JSON.stringify(await clientScript())};`;
  },
};

await runCommand(async () => {
  const systemDir = join(dist, "system");
  await buildSystem(systemDir);
  writeFileSync(join(dist, "practice.json"), JSON.stringify(practiceWorld(systemDir)));
  // The host looks for its pages in a folder beside its own.
  cpSync(join(projectRoot, "host", "public"), join(dist, "public"), { recursive: true });
  await build({
    root: projectRoot,
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    plugins: [readyClient],
    build: {
      ssr: "tools/cli/index.ts",
      outDir: join(dist, "cli"),
      target: "node20",
      rolldownOptions: { checks: { pluginTimings: false }, output: { entryFileNames: "index.mjs" } },
    },
  });
});

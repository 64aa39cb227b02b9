import { join } from "node:path";
import { buildTemporarySystem } from "./build/index.ts";
import { runCommand } from "./command.ts";
import { projectRoot } from "./files.ts";
import { practiceWorld } from "./practice.ts";
import { portFrom, serveTable } from "./table.ts";

await runCommand(async () => {
  const port = portFrom(process.env["PORT"]);
  const systemDir = await buildTemporarySystem();
  const worldFile = join(projectRoot, ".practice", "world.json");
  await serveTable({ systemDir, world: practiceWorld(systemDir), worldFile }, port);
});

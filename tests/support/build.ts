import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { projectRoot } from "../../tools/files.ts";

const runFolder = () => (process.env.VELVET_DICE_TEST_RUN ??= mkdtempSync(join(tmpdir(), "velvet-dice-run-")));

/** Vitest's global setup: names one folder for all the workers of this run, and removes it afterwards. */
export function setup() {
  const folder = runFolder();
  return () => rmSync(folder, { recursive: true, force: true });
}

/** The folder of the built package. The first worker to ask builds it, and the others wait for that build. */
export function builtSystem(): string {
  const system = join(runFolder(), "system");
  const report = join(runFolder(), "errors.txt");

  if (claim(system)) {
    const vite = join(projectRoot, "node_modules/vite/bin/vite.js");
    const { status, stderr } = spawnSync(process.execPath, [vite, "build", "--outDir", system], {
      cwd: projectRoot,
      env: { ...process.env, NODE_ENV: "production" },
      encoding: "utf8",
    });
    writeFileSync(`${report}.part`, status === 0 ? "" : `The build failed.\n${stderr}`);
    renameSync(`${report}.part`, report);
  }

  const deadline = Date.now() + 240_000;
  while (!existsSync(report)) {
    if (Date.now() > deadline) throw new Error("The worker that was building the package never finished.");
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100);
  }
  const errors = readFileSync(report, "utf8");
  if (errors) throw new Error(errors);
  return system;
}

function claim(folder: string) {
  try {
    mkdirSync(folder);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST") return false;
    throw error;
  }
}

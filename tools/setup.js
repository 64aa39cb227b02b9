// Installs the project's packages when some are missing. It runs before any is there, so it is plain JavaScript.
import { spawnSync } from "node:child_process";
import { existsSync, lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));

/** @param {string} path */
const read = (path) => (existsSync(join(root, path)) ? JSON.parse(readFileSync(join(root, path), "utf8")) : {});

/** @param {string} message */
function fail(message) {
  console.error(message);
  process.exit(1);
}

const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 19)) fail(`Node 20.19 or later is needed. This is ${process.version}.`);

const { dependencies, devDependencies } = read("package.json");
const { packages } = read("package-lock.json");
const missing = Object.keys({ ...dependencies, ...devDependencies }).filter((name) => {
  const { version } = read(`node_modules/${name}/package.json`);
  return !version || version !== packages[`node_modules/${name}`]?.version;
});

if (missing.length > 0) {
  // npm ci empties node_modules first, which through a link would be some other checkout's.
  if (lstatSync(join(root, "node_modules"), { throwIfNoEntry: false })?.isSymbolicLink()) {
    fail(`node_modules is a link to a folder that lacks ${missing.join(", ")}. Install there, or remove the link.`);
  }
  console.error("Installing packages.");
  // The npm that runs this script hands down its own settings, such as --global and --dry-run.
  const command =
    "npm ci --ignore-scripts --include=dev --no-global --no-dry-run --no-audit --no-fund --loglevel=error";
  const { status } = spawnSync(command, { cwd: root, shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) fail("The packages could not be installed: npm ci failed.");
}

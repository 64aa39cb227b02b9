import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { projectRoot, readText } from "../../tools/files.ts";
import { folderOf } from "./fixture.ts";

/** A checkout that needs one package, with an npm that only says how it was called. */
function checkout(files = {}) {
  const root = folderOf({
    "package.json": { type: "module", devDependencies: { tool: "2.0.0" } },
    "package-lock.json": { packages: { "node_modules/tool": { version: "2.0.0" } } },
    "tools/setup.js": readText(join(projectRoot, "tools/setup.js")),
    "path/npm": `#!/bin/sh\necho "npm $*"`,
    ...files,
  });
  chmodSync(join(root, "path/npm"), 0o755);
  return root;
}

function setUp(root) {
  const env = { PATH: [join(root, "path"), process.env.PATH].join(delimiter) };
  return spawnSync(process.execPath, [join(root, "tools/setup.js")], { env, encoding: "utf8" });
}

test.each([
  ["missing", {}],
  ["out of date", { "node_modules/tool/package.json": { version: "1.0.0" } }],
])("a package that is %s is installed with no scripts, and stdout stays clean", (_, files) => {
  const stderr = expect.stringContaining("npm ci --ignore-scripts");
  expect(setUp(checkout(files))).toMatchObject({ status: 0, stdout: "", stderr });
});

test("nothing is installed when nothing is missing", () => {
  const root = checkout({ "node_modules/tool/package.json": { version: "2.0.0" } });
  expect(setUp(root)).toMatchObject({ status: 0, stdout: "", stderr: "" });
});

test("a failed install stops the command", () => {
  const root = checkout({ "path/npm": "#!/bin/sh\nexit 1" });
  expect(setUp(root)).toMatchObject({ status: 1, stderr: expect.stringContaining("could not be installed") });
});

test("another checkout's packages are never reinstalled through a link", () => {
  const root = checkout({ "path/npm": "#!/bin/sh\ntouch called" });
  symlinkSync(folderOf(), join(root, "node_modules"));
  expect(setUp(root)).toMatchObject({ status: 1, stderr: expect.stringContaining("lacks tool") });
  expect(existsSync(join(root, "called"))).toBe(false);
});

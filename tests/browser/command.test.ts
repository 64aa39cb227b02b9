import { strFromU8, unzipSync } from "fflate";
import { execFile, execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, realpathSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { launchBrowser } from "../../tools/browser.ts";
import { listedFiles, packageVersion, readManifest } from "../../tools/build/manifest.ts";
import { filesUnder, projectRoot, readJson } from "../../tools/files.ts";
import { portFrom } from "../../tools/table.ts";
import { textOf } from "../support/fight.ts";
import { answerDialog } from "../support/interface.ts";
import { untilReady } from "../support/table.ts";
import { actionButton, api, cards, GAMES } from "../support/velvet.ts";
import { folderOf } from "../tools/fixture.ts";

const UNSHARED = /^(\.git|node_modules|dist|release|\.practice|test-results)([\\/]|$)/;

/** What a user's shell has. The npm and the test runner around this file add settings that would mislead another npm. */
const SHELL = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(?!config_(registry|cache))|NODE_ENV|VITEST)/.test(name)),
);

const npm = (cwd, ...args) => promisify(execFile)("npm", args, { cwd, env: SHELL });

function copyOfCheckout({ installed = true } = {}) {
  const root = folderOf();
  cpSync(projectRoot, root, { recursive: true, filter: (path) => !UNSHARED.test(path.slice(projectRoot.length + 1)) });
  if (installed) symlinkSync(realpathSync(join(projectRoot, "node_modules")), join(root, "node_modules"));
  return root;
}

/** Starts a server on a free port, and gives the addresses that it prints. `stop` is a Ctrl+C. */
async function serve(command, args, cwd, env = {}) {
  const server = spawn(command, args, { cwd, env: { ...SHELL, PORT: "0", ...env }, detached: true });
  const closed = once(server, "close");
  let [printed, running] = ["", true];
  void closed.then(() => (running = false));
  const stop = () => (running && process.kill(-server.pid, "SIGINT"), closed);
  onTestFinished(stop);
  for (const stream of [server.stdout, server.stderr]) stream.on("data", (chunk) => (printed += chunk));
  await expect.poll(() => !running || printed.includes("Ctrl+C"), { timeout: 180_000 }).toBe(true);
  expect(printed).toMatch(/http:\/\/127\.0\.0\.1:\d+\/\n.*\/system\.json\n/);
  const [url, manifest] = printed.match(/http:\S+/g);
  return { url, manifest, stop };
}

async function sitAsGM(url) {
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1500, height: 950 } });
  await page.goto(url);
  await textOf(page.locator("body")).toContain("This is not Foundry");
  await page.getByRole("link", { name: "GM" }).click();
  await untilReady(page);
  return page;
}

async function startFirstEncounter(page) {
  await page.getByRole("button", { name: "I am an adult" }).click();
  await page.getByRole("button", { name: "Set up a first encounter" }).click();
  await actionButton(page.locator("#combat"), "startEncounter").click();
  await textOf(cards(page).last()).toContain("Round 1");
}

async function expectInstallable(address) {
  const manifest = await (await fetch(address)).json();
  const zip = unzipSync(new Uint8Array(await (await fetch(manifest.download)).arrayBuffer()));
  expect(manifest).toMatchObject({ id: "velvet-dice", manifest: address });
  expect(JSON.parse(strFromU8(zip["system.json"]))).toEqual(manifest);
  expect(Object.keys(zip)).toEqual(expect.arrayContaining(listedFiles(manifest)));
}

async function installed(spec) {
  const project = folderOf({ "package.json": {} });
  await npm(project, "install", "--prefer-offline", "--no-audit", "--no-fund", spec);
  return join(project, "node_modules", ".bin", "velvet-dice");
}

async function expectCommandWorks(command) {
  const [home, data] = [folderOf(), folderOf({ "Data/systems/other/system.json": {} })];
  const run = (args, env = {}) =>
    spawnSync(command, args, {
      cwd: home,
      encoding: "utf8",
      env: { ...SHELL, HOME: home, XDG_DATA_HOME: home, ...env },
    });
  expect(run(["install", data])).toMatchObject({ status: 0, stderr: "" });
  expect(readManifest(join(data, "Data/systems/velvet-dice")).version).toBe(packageVersion(projectRoot));
  expect(run(["install", home])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("not a Foundry data folder"),
  });
  expect(run(["instal"])).toMatchObject({ status: 1, stderr: expect.stringContaining('no command "instal"') });

  const { url, manifest, stop } = await serve(command, [], home, { HOME: home, XDG_DATA_HOME: home });
  await expectInstallable(manifest);
  await startFirstEncounter(await sitAsGM(url));
  expect(run([], { PORT: new URL(url).port })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("is in use"),
  });
  await stop();
  expect(filesUnder(home)).toEqual([expect.stringMatching(/velvet-dice\/world\.json$/)]);
}

test("PORT is 3030 unless it is set, and only a port will do", () => {
  expect([undefined, "", " 8080 ", "0"].map((typed) => portFrom(typed))).toEqual([3030, 3030, 8080, 0]);
  for (const typed of ["abc", "-1", "65536", "80.5"]) expect(() => portFrom(typed)).toThrow(`not "${typed}"`);
});

test("npm start serves the table and the manifest, keeps its world over a restart, and resets it", async () => {
  const root = copyOfCheckout();
  const first = await serve("npm", ["start"], root);
  await expectInstallable(first.manifest);
  await startFirstEncounter(await sitAsGM(first.url));
  await first.stop();
  expect(readJson(join(root, ".practice/world.json")).scenes).toHaveLength(GAMES.length);

  const page = await sitAsGM((await serve("npm", ["start"], root)).url);
  await textOf(cards(page).last()).toContain("Round 1");
  await page.locator("[data-control=reset]").click();
  await answerDialog(page, "yes");
  await page.getByRole("button", { name: "I am an adult" }).waitFor();
  expect(await api(page, "table")).toMatchObject({ round: 0 });
});

test("the command works from npm pack's tarball", async () => {
  const [root, out] = [copyOfCheckout(), folderOf()];
  await npm(root, "pack", "--pack-destination", out);
  await expectCommandWorks(await installed(join(out, filesUnder(out)[0])));
});

test("the command works from a local git URL", { timeout: 600_000 }, async () => {
  const root = copyOfCheckout({ installed: false });
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=test", "-c", "user.email=", ...args], { cwd: root, stdio: "pipe" });
  git("init");
  git("add", ".");
  git("commit", "--no-gpg-sign", "--no-verify", "-m", "Copy");
  expect(existsSync(join(root, "dist"))).toBe(false);
  await expectCommandWorks(await installed(`git+${pathToFileURL(root)}`));
});

import { strFromU8, unzipSync } from "fflate";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { buildSystem } from "../../tools/build/index.ts";
import { listedFiles, packageVersion, packPath, readManifest } from "../../tools/build/manifest.ts";
import { projectRoot, readText } from "../../tools/files.ts";
import { checkTag, releaseOf } from "../../tools/release.ts";
import { folderOf, project } from "./fixture.ts";

const RELEASES = "https://example.org/releases";
const isNewer = (a, b) => a.localeCompare(b, "en", { numeric: true }) > 0;
const manifestIn = (zip) => JSON.parse(strFromU8(unzipSync(zip)["system.json"]));

/** The workflow's own packaging command, so that these tests check the addresses that a release really gets. */
const command = /run: (npm run package .*)/.exec(readText(join(projectRoot, ".github/workflows/release.yml")))[1];

function addressesFor(tag) {
  const option = (name) => new RegExp(`--${name} "(.*?)"`).exec(command)[1];
  const address = (name) => option(name).replace("$RELEASES", RELEASES).replace("$TAG", tag);
  return { manifest: address("manifest"), download: address("download") };
}

test("F18: the release's manifest, archive and tag agree, and the archive has all that the manifest names", () => {
  const [out, version] = [folderOf(), packageVersion(projectRoot)];
  const env = { ...process.env, RELEASES, TAG: `v${version}` };
  execFileSync("sh", ["-c", `${command} --out "${out}"`], { cwd: projectRoot, env, stdio: "pipe" });

  const [manifest, zip] = [readManifest(out), readFileSync(join(out, "velvet-dice.zip"))];
  expect(manifest).toMatchObject({ id: "velvet-dice", version, ...addressesFor(`v${version}`) });
  expect(manifestIn(zip)).toEqual(manifest);
  const files = Object.keys(unzipSync(zip));
  const packs = manifest.packs.map((pack) => `${packPath(pack)}/CURRENT`);
  expect(files).toEqual(
    expect.arrayContaining([...listedFiles(manifest), ...packs, "LICENSE", "LICENSES-bundled.md", "icons/CREDITS.txt"]),
  );
  expect(files.filter((file) => file.startsWith("host/"))).toEqual([]);
});

test("F18: an installed release finds the next one, and its own download stays for a core that cannot update", async () => {
  const site = new Map();
  async function publish(version) {
    const built = folderOf();
    await buildSystem(built, project({ "package.json": { version } }));
    const { manifest, zip } = releaseOf(built, addressesFor(`v${version}`));
    for (const folder of ["latest/download", `download/v${version}`]) {
      site.set(`${RELEASES}/${folder}/system.json`, JSON.parse(manifest));
      site.set(`${RELEASES}/${folder}/velvet-dice.zip`, zip);
    }
  }
  const installFrom = (address) => manifestIn(site.get(site.get(address).download));

  await publish("1.9.0");
  const installed = installFrom(`${RELEASES}/latest/download/system.json`);
  await publish("1.10.0");

  expect(isNewer(site.get(installed.manifest).version, installed.version)).toBe(true);
  expect(installFrom(installed.manifest).version).toBe("1.10.0");
  expect(installFrom(`${RELEASES}/download/v1.9.0/system.json`).version).toBe("1.9.0");
});

test("F18: the compatibility range admits v13 and v14, keeps v12 out, and locks no later core out", () => {
  const { minimum, maximum } = readManifest(projectRoot).compatibility;
  expect(["12.331", "13.351", "14.367"].filter((core) => !isNewer(minimum, core))).toEqual(["13.351", "14.367"]);
  expect(maximum).toBeUndefined();
});

test("with no addresses given, the manifest has none", () => {
  const { manifest } = releaseOf(folderOf({ "system.json": readManifest(projectRoot) }), {});
  expect(Object.keys(JSON.parse(manifest)).filter((key) => ["manifest", "download"].includes(key))).toEqual([]);
});

test.each([
  [["--tag", "v99.0.0"], /The tag is v99\.0\.0, but package\.json has/],
  [["--manifest", `${RELEASES}/system.json`], /--download is missing/],
  [["--manifest", "system.json", "--download", `${RELEASES}/a.zip`], /--manifest must be a web address/],
])("packaging refuses %j", (args, message) => {
  const options = { cwd: projectRoot, encoding: "utf8" };
  const { status, stderr } = spawnSync(process.execPath, ["--import=tsx", "tools/package.ts", ...args], options);
  expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringMatching(message) });
});

test("a pre-release version is not released", () => {
  expect(() => checkTag("v1.0.0-beta", "1.0.0-beta")).toThrow(/three numbers/);
});

import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { launchBrowser } from "../../tools/browser.ts";
import { buildSystem } from "../../tools/build/index.ts";
import { filesUnder, readJson, readText } from "../../tools/files.ts";
import { folderOf, manifest, project } from "./fixture.ts";

const site = folderOf({
  "prefix/game.html": `<link rel="stylesheet" href="systems/velvet-dice/styles/velvet-dice.css"><p class="card">Card</p>
    <script type="module" src="systems/velvet-dice/velvet-dice.mjs?v=1"></script>`,
});
const built = join(site, "prefix/systems/velvet-dice");
beforeAll(() => buildSystem(built, project()));

async function documents(pack, system = built) {
  const folder = folderOf();
  await extractPack(join(system, "packs", pack), folder);
  return filesUnder(folder).map((file) => readJson(join(folder, file)));
}

test("chunks, workers and icons load under a route prefix, and classes keep their names", async () => {
  const server = createServer(sirv(site)).listen(0, "127.0.0.1");
  await once(server, "listening");
  const browser = await launchBrowser();
  onTestFinished(() => browser.close().then(() => void server.close()));
  const page = await browser.newPage();
  const icon = page.waitForResponse("**/prefix/systems/velvet-dice/icons/soda-can.svg");
  await page.goto(`http://127.0.0.1:${server.address().port}/prefix/game.html`);

  expect((await icon).status()).toBe(200);
  expect(await page.evaluate("probe()")).toEqual([
    "PoolRoll",
    "lazy PoolRoll",
    "worker lazy PoolRoll",
    "systems/velvet-dice/icons/table.svg",
    1,
  ]);
});

test("scripts are minified and mapped, and a dynamic import is a chunk of its own", () => {
  const scripts = filesUnder(built).filter((file) => file.endsWith(".mjs"));
  expect(scripts.map((file) => readText(join(built, file))).join()).not.toContain("aLongParameterName");
  expect(filesUnder(built)).toContainEqual(expect.stringMatching(/^chunks\/game-.*\.mjs\.map$/));
});

test("styles become one file that keeps modern colours", () => {
  expect(filesUnder(join(built, "styles"))).toEqual(["velvet-dice.css"]);
  expect(readText(join(built, "styles/velvet-dice.css"))).toContain("light-dark(");
});

test("the package has its templates, labels and licence, and the version of package.json", () => {
  expect(filesUnder(built)).toEqual(expect.arrayContaining(["templates/card.hbs", "lang/en.json", "LICENSE"]));
  expect(readJson(join(built, "system.json"))).toEqual({ ...manifest, version: "1.2.3" });
});

test("just the icons that are named ship, with their credit", () => {
  const names = ["rank-3", "soda-can", "stairs", "table", "thrown-spear"];
  expect(filesUnder(join(built, "icons"))).toEqual(["CREDITS.txt", ...names.map((name) => `${name}.svg`)]);
  expect(readText(join(built, "icons/CREDITS.txt"))).toMatch(/game-icons\.net[^]*CC BY 3\.0/);
});

test("an actor embeds its own copy of each item, with overrides merged in", async () => {
  const [[guard], [spear]] = [await documents("cast"), await documents("gear")];
  expect(guard.items.map((item) => item.system)).toEqual([
    { bonus: 5, worn: true },
    { bonus: 5, worn: false },
  ]);
  const [item] = guard.items;
  expect(item._stats.compendiumSource).toBe(`Compendium.velvet-dice.gear.Item.${spear._id}`);
  expect(item.effects[0]._key).toBe(`!actors.items.effects!${guard._id}.${item._id}.${item.effects[0]._id}`);
});

test("journal pages come from Markdown or HTML, in order, with links that work in Foundry", async () => {
  const [[book], [guard]] = [await documents("rules"), await documents("cast")];
  expect(book.pages.map((page) => page.text.content.trim())).toEqual([
    `<p>See the <strong>GM</strong> page and <a href="https://example.org">the web</a>.</p>`,
    `<p>Meet @UUID[Compendium.velvet-dice.cast.Actor.${guard._id}]{the guard}.</p>`,
  ]);
  expect(book.pages[0].sort).toBeLessThan(book.pages[1].sort);
});

test("table results get ids, and a pack with no folder is empty", async () => {
  expect((await documents("tables"))[0].results).toHaveLength(2);
  expect(await documents("unwritten")).toEqual([]);
});

test("ids survive a rebuild, a new name and a new page", async () => {
  const rebuilt = folderOf();
  const pages = [{ name: "Foreword" }, { name: "Rules" }];
  await buildSystem(rebuilt, project({ "packs/rules/book.json": { name: "Renamed", pages } }));
  const [[before], [after]] = [await documents("rules"), await documents("rules", rebuilt)];
  expect(after.pages[1]._key).toBe(before.pages[0]._key);
});

const twin = { name: "Twin", _id: "a".repeat(16) };

test.each([
  ["broken JSON", { "packs/gear/bad.json": "{ name" }, /packs.gear.bad\.json: .*JSON/],
  ["a list of documents", { "packs/gear/bad.json": [] }, /packs\/gear\/bad\.json: .*one document/],
  ["a short id", { "packs/gear/bad.json": { name: "A", _id: "a" } }, /bad\.json: the _id "a"/],
  ["a shared id", { "packs/gear/a.json": twin, "packs/gear/b.json": twin }, /b\.json: .* also used in .*a\.json/],
  ["a missing item", { "packs/cast/a.json": { name: "A", items: [{ from: "gear/x" }] } }, /a\.json: .*gear\/x\.json/],
  ["an actor as an item", { "packs/cast/a.json": { name: "A", items: [{ from: "cast/a" }] } }, /not Item/],
  ["a dead link", { "packs/rules/start.html": "@Pack[cast/x]{X}" }, /book\.json: .*cast\/x\.json/],
  ["an unknown icon", { "module/more.ts": `icon("no-such")` }, /module\/more\.ts: .*"no-such"/],
  ["broken labels", { "lang/en.json": "{," }, /lang.en\.json: .*JSON/],
  ["another version", { "system.json": { ...manifest, version: "1.0.0" } }, /1\.0\.0, but package\.json has 1\.2\.3/],
  ["a missing file", { "system.json": { ...manifest, esmodules: ["x.mjs"] } }, /names x\.mjs/],
])("the build refuses %s and names the cause", async (_, changes, message) => {
  await expect(buildSystem(folderOf(), project(changes))).rejects.toThrow(message);
});

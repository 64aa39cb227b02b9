import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { type Fault, FAULTS } from "../../host/server/index.ts";
import { openTab } from "../support/interface.ts";
import { GAMES, openVelvet } from "../support/velvet.ts";

const claims = JSON.parse(readFileSync("lang/en.json", "utf8")).SELF_CHECK.claim;

const CATCHES: Record<Fault, string> = {
  keepIdOverwrites: "duplicateId",
  noSocketSender: "socketSender",
  socketEchoes: "socketNoEcho",
  arraysMerge: "arraysReplaced",
  emptyDiffFires: "emptyUpdate",
  anyoneEditsMessages: "messageOwner",
  noLastModifiedBy: "lastWriter",
  optionsDropped: "optionsKept",
  deltaWritesBase: "tokenDelta",
  settingsMerge: "settingReplaced",
  effectsAfterDerived: "effectOrder",
};

async function open(game: string, options = {}, seats = ["GM", "Player 1"]) {
  const table = await openVelvet(game, options);
  onTestFinished(() => table.close());
  const [gm, other] = await Promise.all(seats.map((seat) => table.join(seat)));
  return { table, gm, other };
}

async function selfCheck(page: Page) {
  await (await openTab(page, "settings")).getByRole("button", { name: "Open the self-check" }).click();
  await page.getByRole("button", { name: "Run the checks" }).click();
  await page.evaluate(() => void (game.clipboard.copyPlainText = async (text) => (globalThis.copied = text)));
  await page.getByRole("button", { name: "Copy the report" }).click({ timeout: 120_000 });
  const report: string = await page.evaluate("copied");
  const lines = (verdict: string) => report.split("\n").filter((line) => line.startsWith(`${verdict} [`));
  return { report, passed: lines("Passed"), failed: lines("Failed"), skipped: lines("Not tried") };
}

test.each([13, 14])("on v%i every assumption holds, and nothing is left behind", async (generation) => {
  const { table, gm } = await open("maze-escape", { generation });
  const loaded = () =>
    gm.evaluate(() => performance.getEntriesByType("resource").some(({ name }) => /self-check\.hbs/.test(name)));
  expect(await loaded()).toBe(false);
  const before = table.host.world();

  const { report, passed } = await selfCheck(gm);
  expect(passed).toEqual(Object.entries(claims).map(([id, claim]) => `Passed [${id}] ${claim}`));
  expect(report).toContain(`core version ${generation}.`);
  expect(await loaded()).toBe(true);
  const { actors, scenes, messages, combats, settings } = table.host.world();
  expect({ actors, scenes, messages, combats }).toEqual({
    actors: [],
    scenes: before.scenes,
    messages: [],
    combats: [],
  });
  expect(settings.filter(({ key }) => key.includes("selfCheck"))).toEqual([]);
  expect(table.errors).toEqual([expect.stringContaining("img: does not have a valid file extension")]);
});

test.each(GAMES.slice(1))("it passes in a world of %s, and a lone GM is told what was not tried", async (game) => {
  const { failed, skipped } = await selfCheck((await open(game, {}, ["GM"])).gm);
  expect(failed).toEqual([]);
  expect(skipped).toContainEqual(expect.stringMatching(/\[socketSender\].* needs a second user/));
});

test("an assistant can run it while another GM resolves, and a player is not offered it", async () => {
  const { table, other } = await open("maze-escape", {}, ["GM", "Assistant"]);
  expect((await selfCheck(other)).failed).toEqual([]);
  const settings = await openTab(await table.join("Player 1"), "settings");
  expect(await settings.getByRole("button", { name: "Open the self-check" }).count()).toBe(0);
});

test.each(Object.keys(FAULTS))("a host with the fault %s fails, naming the assumption", async (fault) => {
  const seats = fault === "noSocketSender" ? ["GM", "Player 1"] : ["GM"];
  const { failed } = await selfCheck((await open("maze-escape", { faults: [fault] }, seats)).gm);
  const id = CATCHES[fault];
  expect(failed).toContainEqual(expect.stringContaining(`Failed [${id}] ${claims[id]} Expected `));
});

test("the compatibility page names every check", () => {
  const page = readFileSync("docs/compatibility.md", "utf8");
  expect(Object.keys(claims).filter((id) => !page.includes(`\`${id}\``))).toEqual([]);
});

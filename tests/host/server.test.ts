import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startHost } from "../../host/server/index.ts";
import { answerDialog } from "../support/interface.ts";
import { openTable } from "../support/table.ts";
import { FIXTURE, knight, run } from "./seats.ts";

function scratchFile() {
  const folder = mkdtempSync(join(tmpdir(), "host-world-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, "world.json");
}

test("a world outlives the server, and Reset goes back to the seed on every page", async () => {
  const options = { systemDir: FIXTURE, worldFile: scratchFile(), world: { actors: [knight("Seeded")] } };
  const first = await openTable(options);
  await run(await first.join("GM"), `await game.actors.contents[0].update({ name: "Edited" })`);
  await first.close();

  const second = await openTable(options);
  onTestFinished(() => second.close());
  const [gm, player] = [await second.join("GM"), await second.join("Player 1")];
  expect(await run(player, "return game.actors.contents[0].name")).toBe("Edited");
  await gm.getByRole("button", { name: "Reset" }).click();
  await answerDialog(gm, "yes");
  await player.waitForFunction(`globalThis.game?.actors?.getName("Seeded")`);
  expect(second.errors).toEqual([]);
});

test("a damaged world file is named and left as it is", async () => {
  const worldFile = scratchFile();
  writeFileSync(worldFile, '{"actors": [');
  await expect(startHost({ systemDir: FIXTURE, worldFile })).rejects.toThrow(`${worldFile} is not a saved world.`);
  expect(readFileSync(worldFile, "utf8")).toBe('{"actors": [');
});

test.each([
  [{ generation: 12 }, "v13 or v14, not v12"],
  [{ faults: ["typo"] }, 'There is no fault "typo"'],
  [{ world: { actor: [] } }, 'A world has no "actor"'],
  [{ systemDir: join(FIXTURE, "nowhere") }, "it has no system.json"],
])("the options %j are refused with the reason", async (options, reason) => {
  await expect(startHost({ systemDir: FIXTURE, ...options })).rejects.toThrow(reason);
});

test("it serves its own routes, and answers no other site's page", async () => {
  const host = await startHost({
    systemDir: FIXTURE,
    routes: { "/extra": (_request, response) => response.end("extra") },
  });
  onTestFinished(() => host.close());
  const status = async (path, init) => (await fetch(host.url + path, init)).status;
  expect(await (await fetch(`${host.url}/extra`)).text()).toBe("extra");
  expect([
    await status("/systems/fixture/system.json"),
    await status("/systems/fixture/none"),
    await status("/host/reset"),
  ]).toEqual([200, 404, 405]);
  expect(await status("/host/reset", { method: "POST", headers: { origin: "http://elsewhere.test" } })).toBe(403);
});

test("an unknown seat is told so, and offered the real ones", async () => {
  const table = await openTable({ systemDir: FIXTURE });
  onTestFinished(() => table.close());
  const page = await table.browser.newPage();
  await page.goto(`${table.host.url}/?user=Nobody`);
  await page.getByText('There is no seat named "Nobody".').waitFor();
  await page.getByRole("link", { name: "Player 2" }).click();
  await page.waitForFunction("globalThis.game?.ready");
  expect(await page.evaluate("game.user.name")).toBe("Player 2");
});

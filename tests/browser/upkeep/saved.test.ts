import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { FORMAT } from "../../../module/foundry/upkeep/format.ts";
import { seeded } from "../../../module/engine/dice.ts";
import { projectRoot, readJson } from "../../../tools/files.ts";
import { legalIntent, sampleWorld, snapshotOn } from "../../support/live-play.ts";
import { openTable } from "../../support/table.ts";
import { api, cards, GAMES, openVelvet, untilPlayable } from "../../support/velvet.ts";

const fileOf = (format) => join(projectRoot, "tests", "worlds", `format-${format}.json`);

/** Changing the game reloads the page. */
async function switchTo(gm, id) {
  if ((await gm.evaluate('game.settings.get("velvet-dice", "game")')) === id) return;
  await Promise.all([gm.waitForEvent("load"), gm.evaluate(`game.settings.set("velvet-dice", "game", "${id}")`)]);
  await untilPlayable(gm);
}

test.runIf(process.env.SAVE_WORLD)("saves a world in which every game is in mid-encounter", async () => {
  const parts = GAMES.map(sampleWorld);
  const scenes = parts.map(({ world }, index) => ({ ...world.scenes[0], active: index === 0 }));
  const table = await openVelvet(GAMES[0], { world: { actors: parts.flatMap(({ world }) => world.actors), scenes } });
  onTestFinished(() => table.close());
  const gm = await table.join("GM");
  // A pack's source leaves out defaults, which a stored document has.
  await gm.evaluate(async () => {
    for (const actor of game.actors) {
      for (const each of [actor, ...actor.items])
        await each.update({ system: each.toObject().system }, { diff: false });
    }
  });
  const random = seeded(5);
  for (const [index, id] of GAMES.entries()) {
    const { ids } = parts[index];
    await switchTo(gm, id);
    await api(gm, "act", { action: "join", targets: ids });
    await api(gm, "act", { action: "startEncounter" });
    for (let played = 0; played < 6;) {
      const { intent } = await legalIntent(id, await snapshotOn(gm, ids), random);
      if (!/^(leave|endEncounter)$/.test(intent.action) && (await api(gm, "act", intent)).status === "done") played++;
    }
  }
  writeFileSync(fileOf(FORMAT), `${JSON.stringify(table.host.world())}\n`);
});

const FORMATS = Array.from({ length: FORMAT }, (_, index) => index + 1);

test.each(FORMATS.flatMap((format) => [13, 14].map((generation) => [format, generation])))(
  "the saved world of format %i opens whole in every game (v%i)",
  async (format, generation) => {
    const world = readJson(fileOf(format));
    const table = await openTable({ world, generation });
    onTestFinished(() => table.close());
    const gm = await table.join("GM");
    await untilPlayable(gm);
    if (format < FORMAT) {
      await gm.locator("#vd-upkeep [data-action=start]").click();
      await gm.locator("#vd-upkeep").getByText("Values repaired: 0.").waitFor();
    } else {
      // Loading may add a default, but may neither drop nor change a stored value.
      const systems = (actors) =>
        actors.map(({ system, items = [] }) => ({ system, items: items.map((item) => ({ system: item.system })) }));
      expect(systems(await gm.evaluate("game.actors.map((actor) => actor.toObject())"))).toMatchObject(
        systems(world.actors),
      );
      const loaded = await gm.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
      expect(loaded.filter((name) => /upkeep\.hbs|chunks\/runner/.test(name))).toEqual([]);
    }

    for (const id of GAMES) {
      await switchTo(gm, id);
      const { roster, round } = await api(gm, "table");
      expect([id, round > 0, roster.length > 1]).toEqual([id, true, true]);
      expect(await gm.evaluate((ids) => ids.filter((each) => !game.system.api.actor(each)), roster)).toEqual([]);
      await cards(gm).first().waitFor();
      expect(await api(gm, "act", { action: "endRound" })).toMatchObject({ status: "done" });
    }
    expect(await gm.evaluate("game.messages.size")).toBe(world.messages.length + GAMES.length);
    expect(table.errors).toEqual([]);
  },
);

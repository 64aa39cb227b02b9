import { rmSync } from "node:fs";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { notices } from "../../support/interface.ts";
import { userId } from "../../support/table.ts";
import { api, openVelvet } from "../../support/velvet.ts";
import { buildLaterVersion } from "./later-version.ts";

let systemDir;
beforeAll(async () => void (systemDir = await buildLaterVersion()));
afterAll(() => rmSync(systemDir, { recursive: true, force: true }));

const id = (name) => name.padEnd(16, "0");
const item = (name, system = { base: 2 }) => ({ _id: id(name), name, type: "temptationAction", system });
const actor = (name, system, items = []) => ({ _id: id(name), name, type: "temptationNpc", system, items });
const token = (name, of, delta) => ({ _id: id(name), name, actorId: id(of), actorLink: false, delta });
const inFormat = (format) => ({ upkeep: { format, runs: 0, repairs: [], unread: false } });

const oldWorld = () => ({
  actors: [actor("Eve", { heat: 4, xp: 3 }, [item("Feather")]), actor("Fay", { heat: "7 or so", corruption: "high" })],
  items: [item("Ribbon")],
  scenes: [
    {
      name: "Bar",
      active: true,
      tokens: [token("Copy", "Eve", { system: { heat: 9 }, items: [item("Candle")] }), token("Plain", "Eve", {})],
    },
    {
      name: "Roof",
      tokens: [token("Far", "Eve", { system: { xp: 5 } }), token("Orphan", "Gone", { system: { heat: 1 } })],
    },
  ],
  messages: [{ _id: id("card"), type: "exchange", author: userId("Player 2"), system: { flipped: 1 } }],
  packs: [
    {
      name: "cast",
      label: "Cast",
      type: "Actor",
      locked: true,
      actors: [actor("Gil", { heat: 2, xp: 1 }, [item("Silk")])],
    },
    {
      name: "maps",
      label: "Maps",
      type: "Scene",
      scenes: [{ name: "Pool", tokens: [token("Packed", "Eve", { system: { heat: 6 } })] }],
    },
  ],
});

async function open(world, settings, options = { systemDir }) {
  const record = { seq: 0, handled: [], opened: 0, pending: [], tables: { temptation: { day: 2 } } };
  const table = await openVelvet("temptation", { ...options, world, settings: { record, ...settings } });
  onTestFinished(() => table.close());
  return table;
}

const upkeepWindow = (page) => page.locator("#vd-upkeep");
const press = (page, name) => upkeepWindow(page).getByRole("button", { name }).click();
const report = (page) => upkeepWindow(page).filter({ hasText: "Values repaired" }).innerText();
const settingOf = (table, key) =>
  JSON.parse(table.host.world().settings.find((each) => each.key === `velvet-dice.${key}`).value);

function expectUpgraded(table) {
  const { actors, items, scenes, messages, packs } = table.host.world();
  const base = { system: { base: 20 } };
  expect({ actors, items, scenes, messages, packs }).toMatchObject({
    actors: [{ system: { lust: 4, xp: 30 }, items: [base] }, { system: { lust: 7, corruption: 0 } }],
    items: [base],
    scenes: [{ tokens: [{ delta: { items: [base] } }, {}] }, {}],
    messages: [{ system: { flipped: 10 } }],
    packs: [
      { locked: true, actors: [{ system: { lust: 2, xp: 10 }, items: [base] }] },
      { scenes: [{ tokens: [{ delta: { system: { lust: 6 } } }] }] },
    ],
  });
  expect(actors[0].system).not.toHaveProperty("heat");
  expect(scenes.flatMap(({ tokens }) => tokens.map(({ delta }) => delta.system))).toEqual([
    { lust: 9 },
    undefined,
    { xp: 50 },
    { heat: 1 },
  ]);
  expect(settingOf(table, "record").tables.temptation.day).toBe(20);
  expect(settingOf(table, "upkeep").format).toBe(3);
}

test.each([13, 14])(
  "F12: an old world waits for the GM, is upgraded whole and reports its repairs (v%i)",
  async (generation) => {
    const table = await open(oldWorld(), inFormat(1), { systemDir, generation });
    const [gm, player] = [await table.join("GM"), await table.join("Player 1")];
    expect(await api(gm, "act", { action: "night" })).toMatchObject({
      status: "refused",
      reason: expect.stringContaining("older format"),
    });
    await notices(player).filter({ hasText: "until the GM upgrades it" }).waitFor();
    const reloaded = player.waitForEvent("load");
    await press(gm, "Upgrade the world");
    const text = await report(gm);
    expect(text).toContain('system.lust was "7 or so", and is now 7.');
    expect(text).toContain('system.corruption was "high", and is now 0.');
    expectUpgraded(table);
    await reloaded;

    await press(gm, "Done");
    await upkeepWindow(gm).waitFor({ state: "detached" });
    const before = table.host.world();
    await table.reload(gm);
    expect(await gm.evaluate("game.actors.map(({ name }) => name)")).toEqual(["Eve", "Fay"]);
    expect(await api(gm, "actor", `Actor.${id("Eve")}`)).toMatchObject({ lust: 4 });
    expect(table.host.world()).toEqual(before);
    expect(await api(gm, "act", { action: "night" })).toMatchObject({ status: "done" });
    expect(table.errors.filter((error) => !error.includes("could not be loaded"))).toEqual([]);
  },
);

test.each([1, 4, 9, 10, 11, 13, 14])(
  "an upgrade cut off after %i writes resumes, and converts nothing twice",
  async (writes) => {
    const table = await open(oldWorld(), inFormat(1));
    const first = await table.join("GM");
    await upkeepWindow(first).waitFor();
    table.host.clearWrites();
    await table.dropAfter(first, writes);
    await press(first, "Upgrade the world");
    await expect.poll(() => table.host.writes.length).toBeGreaterThanOrEqual(writes);
    await first.close();
    expect(settingOf(table, "upkeep").format).toBe(1);

    const gm = await table.join("GM");
    await press(gm, "Upgrade the world");
    expect(await report(gm)).toContain("Values repaired: 2.");
    expectUpgraded(table);
  },
);

test("progress shows, and a document that fails is named while the rest is done", async () => {
  const crowd = Array.from({ length: 60 }, (_, index) => actor(`n${index}x`, { heat: 1 }));
  const table = await open({ actors: [actor("Odd", { heat: "unconvertible" }), ...crowd] }, inFormat(1));
  const gm = await table.join("GM");
  await upkeepWindow(gm).waitFor();
  let release;
  const held = new Promise((resolve) => (release = resolve));
  let count = 0;
  table.host.setWriteDelay(() => (++count > 25 ? held : 0));
  await press(gm, "Upgrade the world");
  await upkeepWindow(gm).getByText("Documents done: 25 of 60.").waitFor();
  release();
  await upkeepWindow(gm).getByText("Odd The step failed.").waitFor();
  expect(table.host.world().actors.filter(({ system }) => system.lust === 1)).toHaveLength(60);
  expect(settingOf(table, "upkeep").format).toBe(1);
  await press(gm, "Finish without them");
  expect(await report(gm)).toContain("format 3");
});

test("F12: in the current format, an actor that one bad value had hidden is repaired and listed again", async () => {
  const table = await open(
    { actors: [actor("Eve", { lust: 4 }), actor("Fay", { lust: "lots", xp: 3 }, [item("Feather", { tier: "?" })])] },
    inFormat(1),
    {},
  );
  const gm = await table.join("GM");
  const text = await report(gm);
  expect(text).toContain('system.lust was "lots", and is now 0.');
  expect(text).toContain('Fay › Feather\nsystem.tier was "?", and is now "middle".');
  expect(await gm.evaluate("game.actors.map(({ name, system, items }) => [name, system.xp, items.size])")).toEqual([
    ["Eve", 0, 0],
    ["Fay", 3, 1],
  ]);
});

test("a world from a newer format is left untouched, with a message", async () => {
  const table = await open({ actors: [actor("Eve", { lust: 4, future: [1] })] }, inFormat(2), {});
  const before = table.host.world();
  const gm = await table.join("GM");
  await notices(gm).filter({ hasText: "saved by a newer Velvet Dice" }).waitFor();
  expect(await api(gm, "act", { action: "night" })).toMatchObject({ status: "refused" });
  await gm.evaluate(async () => {
    const eve = game.actors.getName("Eve");
    await eve.update({ "system.lust": 9 });
    await eve.delete();
    await Item.implementation.create({ name: "New", type: "temptationAction" });
  });
  expect(table.host.world()).toEqual(before);
  expect(table.errors).toEqual([]);
});

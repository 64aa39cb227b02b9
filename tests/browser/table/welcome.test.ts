import { expect, onTestFinished, test } from "vitest";
import { practiceWorld } from "../../../tools/practice.ts";
import { builtSystem } from "../../support/build.ts";
import { textOf } from "../../support/fight.ts";
import { openTab } from "../../support/interface.ts";
import { openTable } from "../../support/table.ts";
import { actionButton, api, GAMES, untilPlayable } from "../../support/velvet.ts";

const users = [
  { name: "GM", role: 4 },
  { name: "Ana", role: 1 },
  { name: "Bo", role: 1 },
];

async function firstLaunch() {
  const table = await openTable({ users });
  onTestFinished(() => table.close());
  const gm = await table.join("GM");
  return { table, gm, confirm: gm.getByRole("button", { name: "I am an adult" }), welcome: gm.locator("#vd-welcome") };
}

async function pick(gm, game) {
  const button = gm.locator(`#vd-welcome [data-game="${game}"]`);
  await button.click();
  await button.and(gm.locator('[aria-pressed="true"]')).waitFor();
}

test("each user confirms once that they are an adult, and sees nothing before", async () => {
  const { table, gm, confirm, welcome } = await firstLaunch();
  await confirm.waitFor();
  for (const _ of [1, 2, 3]) await gm.keyboard.press("Escape");
  await expect.poll(() => gm.locator(".vd-gate:modal").count()).toBe(1);
  expect(await welcome.count()).toBe(0);
  await confirm.click();
  await welcome.waitFor();
  await table.reload(gm);
  await welcome.waitFor();
  expect(await confirm.count()).toBe(0);
  await (await table.join("Ana")).locator(".vd-gate").waitFor();
  expect(table.errors).toEqual([]);
});

test.each(GAMES)(
  "the welcome takes a new GM to a first encounter of %s, with only its packs and files",
  async (game) => {
    const { table, gm, confirm, welcome } = await firstLaunch();
    await confirm.click();
    await pick(gm, game);
    await welcome.getByRole("button", { name: "Set up a first encounter" }).click();
    await actionButton(gm.locator("#combat"), "startEncounter").click();
    await expect.poll(async () => (await api(gm, "table")).round).toBe(1);
    expect((await api(gm, "table")).roster).toHaveLength(3);
    expect(
      await gm.evaluate("game.users.filter((user) => user.character?.testUserPermission(user, 'OWNER')).length"),
    ).toBe(2);

    const packs = await (
      await openTab(gm, "compendium")
    )
      .locator("[data-pack]")
      .evaluateAll((all) => all.map(({ dataset }) => game.packs.get(dataset.pack).metadata.flags["velvet-dice"].game));
    expect([...new Set(packs)]).toEqual([game]);
    const loaded = await gm.evaluate<string[]>(`performance.getEntriesByType("resource").map(({ name }) => name)`);
    expect(
      GAMES.filter((other) => other !== game && loaded.some((name) => name.includes(`/templates/${other}/`))),
    ).toEqual([]);
    expect(loaded.filter((name) => /\/chunks\/kit-/.test(name))).toHaveLength(1);
    expect(table.errors).toEqual([]);
  },
);

test("changing the game and changing back loses nothing, and another game's actor says whose it is", async () => {
  const { table, gm, confirm, welcome } = await firstLaunch();
  await confirm.click();
  await welcome.getByRole("button", { name: "Set up a first encounter" }).click();
  await actionButton(gm.locator("#combat"), "startEncounter").click();
  await expect.poll(async () => (await api(gm, "table")).round).toBe(1);
  const state = async () => [await api(gm, "table"), structuredClone(table.host.world().actors)];
  const before = await state();
  const switchTo = async (game) => {
    await Promise.all([
      gm.waitForEvent("load"),
      gm.evaluate(`void game.settings.set("velvet-dice", "game", "${game}")`),
    ]);
    await untilPlayable(gm);
  };

  await switchTo("temptation");
  expect(await (await openTab(gm, "actors")).locator(".directory-item").count()).toBe(0);
  await gm.evaluate("void game.actors.contents[0].sheet.render(true)");
  await textOf(gm.locator(".vd-sheet")).toContain("This belongs to Maze Escape");
  await switchTo("maze-escape");
  expect(await state()).toEqual(before);
  expect(table.errors).toEqual([]);
});

test("on the practice table, picking a game moves to its scene, and the first encounter uses those on it", async () => {
  const { users: seats, ...world } = practiceWorld(builtSystem());
  const table = await openTable({ users: seats, world });
  onTestFinished(() => table.close());
  const gm = await table.join("GM");
  await gm.getByRole("button", { name: "I am an adult" }).click();
  await pick(gm, "enferia");
  await textOf(gm.locator("#tokens .token")).toContain("Rival Duellist");
  await gm.getByRole("button", { name: "Set up a first encounter" }).click();
  await textOf(gm.locator("#combat")).toMatch(/Magister Mira[^]*Sergeant Brann[^]*Rival Duellist/);
  expect(await gm.evaluate("game.users.getName('Ana').character.name")).toBe("Magister Mira");
  expect(table.host.world().actors).toHaveLength(world.actors.length);
  expect(table.errors).toEqual([]);
});

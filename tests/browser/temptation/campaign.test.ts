import { expect, onTestFinished, test } from "vitest";
import {
  closeWindow,
  createActor,
  frontSheet,
  importFromPack,
  openSheet,
  openTab,
  setOwnership,
} from "../../support/interface.ts";
import { scriptDice } from "../../support/table.ts";
import { actionButton, api, askDialog, cards, fighterRow, openVelvet, sample } from "../../support/velvet.ts";

async function openHotel(world = {}, more = {}) {
  const table = await openVelvet("temptation", { world, ...more });
  onTestFinished(async () => {
    const errors = [...table.errors];
    await table.close();
    expect(errors).toEqual([]);
  });
  return table;
}

const textOf = (place) => expect.poll(async () => (await place.innerText()).replace(/\s+/g, " "));
const systemOf = (page, name) =>
  expect.poll(() => page.evaluate((wanted) => game.actors.getName(wanted).system.toObject(), name));
const tab = (sheet, id) => sheet.locator(`.vd-tabs [data-tab=${id}]`).click();

async function type(field, value) {
  await field.fill(String(value));
  await field.press("Tab");
}

async function confirm(page, ...targets) {
  for (const name of targets) await askDialog(page).getByLabel(name).check();
  await askDialog(page).locator("[type=submit]").click();
  await askDialog(page).waitFor({ state: "detached" });
}

async function openView(page) {
  await (await openTab(page, "combat")).getByRole("button", { name: "Encounter view" }).click();
  const view = page.locator("#vd-temptation-encounter");
  return { view, seat: (name) => view.getByRole("group", { name, exact: true }) };
}

test("a GM and two players go from creation through an encounter and a night to advancement", async () => {
  const table = await openHotel({ actors: [sample("temptation-characters/dorian-ashe", { owner: "Player 2" })] });
  const [gm, one, two] = await Promise.all(["GM", "Player 1", "Player 2"].map((name) => table.join(name)));
  await closeWindow(await createActor(gm, "Victor", "temptationPc"));
  await setOwnership(gm, "Victor", "Player 1");
  await importFromPack(gm, "velvet-dice.temptation-characters", "Helena Voss");

  let sheet = await openSheet(one, "Victor");
  const spent = { Appearance: 3, Finesse: 3, Stealth: 5, Deception: 5, Seduction: 3, Foreplay: 1 };
  for (const [name, value] of Object.entries(spent))
    await type(sheet.getByRole("textbox", { name, exact: true }), value);
  await expect
    .poll(() => actionButton(sheet, "finish").getAttribute("aria-description"))
    .toBe("Sexual skill points: 4 spent, and it must be 5.");
  await sheet.locator('[data-path="system.skills.foreplay"][data-by="1"]').click();
  await actionButton(sheet, "finish").click();
  await systemOf(gm, "Victor").toMatchObject({ building: false, skills: { foreplay: 2 } });
  await closeWindow(sheet);

  const tracker = await openTab(gm, "combat");
  await actionButton(tracker, "join").click();
  await confirm(gm, "Dorian Ashe", "Victor", "Helena Voss");
  await actionButton(tracker, "turnLimit").click();
  await askDialog(gm).getByRole("textbox").fill("2");
  await confirm(gm);
  await actionButton(tracker, "startEncounter").click();
  const [byGM, byOne] = [await openView(gm), await openView(one)];
  await textOf(byOne.view).toContain("Day 1 Story clock 0:00 Rounds left: 2 of 2");
  await textOf(byOne.seat("Helena Voss")).toContain("Their numbers are hidden from you.");
  await textOf(byGM.seat("Helena Voss")).toContain("Middle tier Opens at 16 Lust or 21 Corruption.");

  await openTab(two, "combat");
  await actionButton(fighterRow(two, "Dorian Ashe"), "tease").click();
  await askDialog(two).getByRole("button", { name: "Helena Voss" }).click();
  await systemOf(gm, "Helena Voss").toMatchObject({ lust: 3 });
  await scriptDice(gm, [4]);
  await actionButton(byOne.seat("Victor"), "seduce").click();
  await askDialog(one).getByRole("button", { name: "Helena Voss" }).click();
  await textOf(cards(gm).last()).toContain("Helena Voss is now Tempted.");
  await textOf(cards(one).last()).toContain("Victor succeeds.");
  await textOf(cards(one).last()).not.toContain("Tempted");
  await textOf(byGM.seat("Helena Voss").locator("[aria-current=step]")).toContain("Tempted");
  await actionButton(byGM.seat("Helena Voss"), "dirtyTalk").click();
  await askDialog(gm).getByRole("button", { name: "Victor" }).click();
  await textOf(byOne.view).toContain("Story clock 0:30 Rounds left: 1 of 2");

  await scriptDice(gm, [3]);
  await actionButton(byGM.view, "interrupt").click();
  await askDialog(gm).getByRole("button", { name: "Victor" }).click();
  await textOf(cards(one).last()).toContain("Someone knocks.");
  await cards(one).last().getByRole("button", { name: "Hide (Stealth)" }).click();
  await textOf(byGM.seat("Victor")).toContain("Hiding");

  await actionButton(fighterRow(two, "Dorian Ashe"), "focus").click();
  await byOne.seat("Victor").and(one.locator("[aria-current]")).waitFor();
  await actionButton(byOne.seat("Victor"), "caress").click();
  await confirm(one, "Helena Voss");
  await systemOf(gm, "Helena Voss").toMatchObject({ pleasure: { value: 4 } });
  await cards(gm).last().getByRole("button", { name: "Undo" }).click();
  await systemOf(gm, "Helena Voss").toMatchObject({ pleasure: { value: 0 } });
  await actionButton(byOne.seat("Victor"), "endTurn").click();
  await actionButton(byGM.seat("Helena Voss"), "endTurn").click();
  await textOf(cards(gm).last()).toContain("Time is up.");
  await actionButton(cards(gm).last(), "endEncounter").click();
  await systemOf(one, "Helena Voss").toMatchObject({ lust: 0, corruption: 22, willpowerLost: 2.5 });
  await expect.poll(() => byGM.view.locator(".foot button").allInnerTexts()).toEqual(["A night passes", "Award XP"]);
  await actionButton(byGM.view, "night").click();
  await systemOf(one, "Helena Voss").toMatchObject({ willpowerLost: 1.25 });
  await textOf(byOne.view).toContain("Day 2");
  await closeWindow(byOne.view);

  await actionButton(byGM.view, "award").click();
  await askDialog(gm).getByRole("textbox").fill("300");
  await confirm(gm);
  sheet = await openSheet(one, "Victor");
  await tab(sheet, "traits");
  await sheet.getByRole("button", { name: "Raise Fitness for 200 XP" }).click();
  await systemOf(one, "Victor").toMatchObject({ xp: 100 });
  await tab(sheet, "perks");
  await sheet.getByRole("button", { name: "Raise Pheromone Aura for 100 XP" }).click();
  await systemOf(two, "Victor").toMatchObject({ xp: 0, attributes: { fitness: 1 }, perks: { aura: 1 } });
  await expect
    .poll(() => sheet.getByRole("button", { name: "Raise Pheromone Aura for 200 XP" }).getAttribute("aria-disabled"))
    .toBe("true");
});

const member = (file, _id, system = {}, owner = "") => {
  const actor = sample(`temptation-characters/${file}`, { owner, _id: _id.padEnd(16, "0") });
  return { ...actor, system: { ...actor.system, ...system } };
};

test("T16 the aura reaches tokens within 5 m, in the encounter or not", async () => {
  const actors = [
    member("lucian-vale", "pc", { perks: { aura: 2 } }, "Player 1"),
    member("helena-voss", "near"),
    member("odile-marsh", "far"),
  ];
  const tokens = actors.map(({ _id, name }, index) => ({
    name,
    actorId: _id,
    actorLink: true,
    x: [0, 500, 600][index],
    y: 0,
  }));
  const table = await openHotel({ actors, scenes: [{ name: "Bar", active: true, tokens }] });
  const gm = await table.join("GM");
  await api(gm, "act", { action: "join", targets: [0, 2].map((index) => `Actor.${actors[index]._id}`) });
  await api(gm, "act", { action: "startEncounter" });
  await actionButton(await openTab(gm, "combat"), "nextTurn").click();
  await systemOf(gm, "Helena Voss").toMatchObject({ lust: 2 });
  await systemOf(gm, "Odile Marsh").toMatchObject({ lust: 0 });
});

test("T3 T5 the GM renames a zone and writes a Kink action, which a player then uses", async () => {
  const table = await openHotel({
    actors: [member("lucian-vale", "pc", {}, "Player 1"), member("odile-marsh", "npc")],
  });
  const [gm, player] = await Promise.all(["GM", "Player 1"].map((name) => table.join(name)));
  const odile = await openSheet(gm, "Odile Marsh");
  await tab(odile, "zones");
  await type(odile.getByLabel("Name of the zone Mouth"), "Neck <b>");
  await type(odile.getByLabel("Neck <b> sensitivity"), 4);
  await closeWindow(odile);
  await (await openSheet(gm, "Lucian Vale")).getByRole("button", { name: "Add a Kink action" }).click();
  const item = await frontSheet(gm, "Kink action");
  await item.getByLabel("Mouth").check();
  await type(item.locator("[name=name]"), "Feather");
  await api(gm, "act", { action: "join", targets: ["pc", "npc"].map((id) => `Actor.${id.padEnd(16, "0")}`) });

  await (
    await openSheet(player, "Lucian Vale")
  )
    .locator(".vd-item", { hasText: "Feather" })
    .locator("[data-vd-action=kink]")
    .click();
  await confirm(player);
  await textOf(cards(player).last()).toContain("Zone: Neck <b>.");
  await systemOf(gm, "Odile Marsh").toMatchObject({ pleasure: { value: 3 } });
});

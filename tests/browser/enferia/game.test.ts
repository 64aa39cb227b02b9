import { expect, onTestFinished, test } from "vitest";
import { textOf } from "../../support/fight.ts";
import { closeWindow, createActor, openSheet, openTab, setOwnership } from "../../support/interface.ts";
import { actionButton, api, askDialog, cards, fighterRow, openVelvet, sample } from "../../support/velvet.ts";

const pool = (within, id) => within.locator(`[data-pool=${id}]`);
const valueOf = (within, id) => expect.poll(() => pool(within, id).locator("input").inputValue());

/** Ticks names in the open dialog, fills its fields and sends it. */
async function fillIn(page, names, fields = {}) {
  const dialog = askDialog(page);
  for (const name of names) await dialog.locator(".vd-targets").getByLabel(name).check();
  for (const [name, value] of Object.entries(fields)) {
    const field = dialog.locator(`[name=${name}]`);
    await (typeof value === "number" ? field.fill(String(value)) : field.selectOption(value));
  }
  await dialog.locator("[type=submit]").click();
  await dialog.waitFor({ state: "detached" });
}

async function equip(sheet, stats) {
  for (const stat of stats) await sheet.locator(`[data-path="system.stats.${stat}"][data-by="1"]`).click();
  await sheet.getByRole("button", { name: "Add a plain outfit" }).click();
  await expect.poll(() => sheet.locator(".vd-item").count()).toBe(3);
}

async function build(page, name, stats) {
  const sheet = await openSheet(page, name);
  await equip(sheet, stats);
  await actionButton(sheet, "finish").click();
  await actionButton(sheet, "exhaust").waitFor();
  return sheet;
}

async function open(world = {}) {
  const table = await openVelvet("enferia", { world });
  onTestFinished(() => table.close());
  return table;
}

test("E1 to E14: two players build characters, win a duel, share its XP and raise a Stat", async () => {
  const table = await open();
  const [gm, one, two] = await Promise.all(["GM", "Player 1", "Player 2"].map((name) => table.join(name)));
  for (const [name, player] of Object.entries({ Mira: "Player 1", Sol: "Player 2" })) {
    await closeWindow(await createActor(gm, name, "enferiaStandard"));
    await setOwnership(gm, name, player);
  }
  const mira = await build(one, "Mira", ["body", "magic", "magic", "cunning"]);
  const sol = await build(two, "Sol", ["body", "body", "magic", "magic"]);
  const rival = await createActor(gm, "Rival", "enferiaStandard");
  await equip(rival, ["body", "body"]);
  await rival.getByRole("button", { name: "Make an opponent" }).click();
  await textOf(rival).toContain("2 against Cunning");
  await closeWindow(rival);

  const tracker = await openTab(gm, "combat");
  await actionButton(tracker, "join").click();
  await fillIn(gm, ["Mira", "Sol", "Rival"]);
  await actionButton(tracker, "startEncounter").click();

  async function attack(page, from, action, target, die, fields) {
    await table.scriptDice(gm, [die]);
    await actionButton(from, action).click();
    await fillIn(page, [target], fields);
  }
  const order = await tracker.locator(".vd-fighter .name").allTextContents();
  expect(order).toEqual(["Mira", "Sol", "Rival"]);
  await expect.poll(() => actionButton(sol, "strip").getAttribute("aria-disabled")).toBe("true");
  await attack(one, mira, "exhaust", "Rival", 3, { stat: "cunning", spend: 2 });
  await valueOf(fighterRow(gm, "Rival"), "energy").toBe("6");
  await valueOf(mira, "energy").toBe("18");
  await attack(two, sol, "strip", "Rival", 4);
  await textOf(cards(two).last()).toContain("Rival loses: Cloak");
  await attack(gm, fighterRow(gm, "Rival"), "grapple", "Mira", 6);
  await textOf(mira).toContain("Held by Rival");
  await cards(gm).last().getByRole("button", { name: "Undo" }).click();
  await textOf(mira).not.toContain("Held by Rival");
  await attack(gm, fighterRow(gm, "Rival"), "strip", "Mira", 6);
  await attack(one, mira, "strip", "Rival", 4);
  await attack(two, sol, "strip", "Rival", 4);
  await textOf(cards(one).last()).toContain("Victory for Mira and Sol");

  await actionButton(cards(gm), "awardStrip").click();
  await fillIn(gm, ["Mira"]);
  await valueOf(sol, "xp").toBe("0.5");
  await actionButton(cards(gm), "endEncounter").click();
  await textOf(mira.locator(".vd-header")).toMatch(/Garments\s+3/);
  await actionButton(tracker, "awardGoal").click();
  await fillIn(gm, ["Mira", "Sol"], { xp: 9 });
  await valueOf(sol, "xp").toBe("5");
  await actionButton(sol.getByRole("group", { name: "Cunning" }), "raise").click();
  await valueOf(sol, "cunning").toBe("1");
  await actionButton(tracker, "rest").click();
  await fillIn(gm, []);
  await valueOf(sol, "energy").toBe("25");
  await valueOf(sol, "xp").toBe("0");
  expect(table.errors).toEqual([]);
});

test("E2 a garment's modifier reaches the sheet and the token's bar, which goes through the rules", async () => {
  const table = await open({ actors: [sample("enferia-characters/magister-mira", { owner: "Player 1" })] });
  const one = await table.join("Player 1");
  const sheet = await openSheet(one, "Magister Mira");
  await sheet.getByRole("button", { name: "Cloak", exact: true }).click();
  await one.getByLabel("Energy modifier").fill("-3");
  await one.getByLabel("Energy modifier").press("Enter");
  await textOf(pool(sheet, "energy")).toContain("/ 17");
  await one.evaluate(`game.actors.contents[0].modifyTokenAttribute("energy", -5, true).then(() => null)`);
  await expect.poll(() => one.evaluate("game.actors.contents[0].system.energy")).toEqual({ value: 12, max: 17 });
  expect(table.errors).toEqual([]);
});

test("E11 a Non-Combatant's point moves between Stats, and they stay at Defense 5", async () => {
  const table = await open();
  const gm = await table.join("GM");
  const sheet = await createActor(gm, "Clerk", "enferiaNonCombatant");
  await sheet.getByRole("button", { name: "Magic" }).click();
  const id = await gm.evaluate("game.actors.contents[0].uuid");
  await expect.poll(async () => (await api(gm, "actor", id)).stats).toEqual({ body: 0, magic: 1, cunning: 0 });
  await textOf(sheet.locator(".shield b")).toBe("5");
  expect(table.errors).toEqual([]);
});

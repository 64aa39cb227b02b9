import { expect, onTestFinished, test } from "vitest";
import { textOf } from "../../support/fight.ts";
import { closeWindow, createActor, openSheet, openTab, placeToken, setOwnership } from "../../support/interface.ts";
import { actionButton, askDialog, cards, openVelvet, sample } from "../../support/velvet.ts";

const rating = (sheet, attribute) => sheet.locator(`[name="system.attributes.${attribute}"]`);
const answer = (page, name) => cards(page).last().getByRole("button", { name, exact: true }).click();
const confirm = (page) => askDialog(page).locator("[type=submit]").click();
/** The faces of a throw. */
const thrown = (dice, sixes) => Array.from({ length: dice }, (_, die) => (die < sixes ? 6 : 1));

async function build(page, name, people, ratings) {
  const sheet = await openSheet(page, name);
  await sheet.getByRole("button", { name: people }).click();
  await expect.poll(() => actionButton(sheet, "finish").getAttribute("aria-description")).toContain("to spend: 4");
  for (const [attribute, value] of Object.entries(ratings)) {
    await rating(sheet, attribute).fill(value);
    await rating(sheet, attribute).press("Enter");
  }
  await sheet.locator('[data-path="system.attributes.wisdom"][data-by="1"]').click();
  await sheet.locator(".vd-budget.spent").waitFor();
  await actionButton(sheet, "finish").click();
  await actionButton(sheet, "challenge").waitFor();
  expect(await rating(sheet, "power").count()).toBe(0);
  return sheet;
}

test("S1 to S9: two players build characters, contend, restart and reach a victory", async () => {
  const table = await openVelvet("maiden-saga", { world: { actors: [sample("saga-characters/toll-keeper")] } });
  onTestFinished(() => table.close());
  const [gm, one, two] = await Promise.all(["GM", "Player 1", "Player 2"].map((name) => table.join(name)));
  for (const [name, player] of Object.entries({ Ila: "Player 1", Rex: "Player 2" })) {
    await closeWindow(await createActor(gm, name, "sagaPc"));
    await setOwnership(gm, name, player);
  }
  const ila = await build(one, "Ila", "Oretean", { guile: "+3" });
  const rex = await build(two, "Rex", "Aeg", { experience: "11" });
  const glory = (sheet) => textOf(sheet.locator("[data-pool=glory] .value"));
  await glory(rex).toBe("4");

  // Ila wins the choice after a tie, and then the conflict, throw by throw.
  await table.scriptDice(gm, [3, 3, 5, 2, ...thrown(8, 2), ...thrown(9, 5), ...thrown(3, 0), ...thrown(9, 3)]);
  const before = await cards(one).count();
  await actionButton(ila, "challenge").click();
  await askDialog(one).getByLabel("Rex").check();
  await askDialog(one).locator("[name=pace]").selectOption("stepwise");
  await confirm(one);
  await answer(one, "Guile 11");
  await answer(two, "Throw");
  await textOf(cards(one).last()).toContain("Ila 9, Rex 8");
  expect(await cards(two).last().getByRole("button", { name: "Throw" }).count()).toBe(0);
  await answer(one, "Throw the rest at once");
  await textOf(cards(two).last()).toContain("Ila wins, with 9 Guile left");
  await expect.poll(() => cards(one).count()).toBe(before + 1);
  expect(await actionButton(cards(one).last(), "accept").count()).toBe(0);

  await table.scriptDice(gm, [...thrown(8, 0), ...thrown(8, 8)]);
  await actionButton(cards(two).last(), "restart").click();
  await confirm(two);
  await textOf(ila).toContain("Lost to Rex on Power");
  await glory(rex).toBe("3");
  await actionButton(ila, "accept").click();
  await glory(rex).toBe("4");
  await answer(gm, "Undo");
  await glory(rex).toBe("3");
  await actionButton(ila, "accept").click();
  await glory(rex).toBe("4");

  // Against an NPC the player presses the attribute, and the GM answers for the loser.
  await placeToken(gm, "Toll Keeper");
  await table.scriptDice(gm, [...thrown(10, 0), ...thrown(11, 10)]);
  await ila.getByRole("button", { name: "Guile" }).click();
  await askDialog(one).getByRole("button", { name: "Toll Keeper" }).click();
  await actionButton(cards(gm).last(), "accept").click();
  await glory(ila).toBe("4");

  await ila.getByRole("button", { name: "Standings" }).click();
  await (await openTab(gm, "combat")).getByRole("button", { name: "Standings" }).click();
  await actionButton(gm.locator("#vd-standings"), "endGame").click();
  await textOf(one.locator("#vd-standings h2")).toBe("Ila and Rex share the win.");
  expect(await actionButton(one.locator("#vd-standings"), "newGame").count()).toBe(0);
  expect(table.errors).toEqual([]);
});

import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { closeWindow, createActor, frontSheet, openSheet, openTab, placeToken } from "../support/interface.ts";
import { setOwnership } from "../support/interface.ts";
import { scriptDice } from "../support/table.ts";
import { actionButton, api, askDialog, cards, openVelvet, sample } from "../support/velvet.ts";

const LORD = "Lord Aldous Primrose";
const EVENTS = {
  name: "Household events",
  formula: "1d4",
  results: [
    { range: [1, 2], description: "<p>The boiler fails.</p>" },
    { range: [3, 4], description: "<p>An <b>auditor</b> calls.</p>" },
  ],
};

const text = (place) => expect.poll(async () => (await place.innerText()).replace(/\s+/g, " "));
const pool = (place, id) => expect.poll(() => place.locator(`[data-pool=${id}] input`).inputValue());
const tab = (window, id) => window.locator(`.vd-tabs [data-tab=${id}]`).click();
const button = (place, name) => place.getByRole("button", { name });
const group = (place, name) => place.getByRole("group", { name });
const lastCard = (page) => cards(page).last();

/** Fills in the dialog that a click opened, and sends it. */
async function send(page, fields = {}, targets = []) {
  const dialog = askDialog(page);
  for (const name of targets) await dialog.getByLabel(name).check();
  for (const [name, value] of Object.entries(fields)) {
    const control = dialog.locator(`[name=${name}]`);
    if (value === true) await control.check();
    else
      await ((await control.evaluate((each) => each.matches("select")))
        ? control.selectOption(value)
        : control.fill(value));
  }
  await dialog.locator("[type=submit]").click();
  await dialog.waitFor({ state: "detached" });
}

async function hire(sheet, attributes) {
  for (const [name, value] of Object.entries(attributes)) await sheet.getByLabel(name, { exact: true }).fill(value);
  await actionButton(sheet, "hire").click();
  await sheet.locator(".vd-tabs").waitFor();
}

describe("Primrose Manor, from creation to Victory, by the clicks of a GM and two players", () => {
  let table, gm, one, two, ida, bess, board;

  beforeAll(async () => {
    const actors = [sample("primrose-characters/lord-aldous-primrose")];
    table = await openVelvet("primrose-manor", { world: { actors } });
    [gm, one, two] = await Promise.all(["GM", "Player 1", "Player 2"].map((name) => table.join(name)));
    for (const page of [gm, one, two]) page.setDefaultTimeout(30_000);
  });

  afterEach(() => expect(table.errors.splice(0)).toEqual([]));
  afterAll(() => table?.close());

  test("P1: each player finishes a Maid, and starts with twice the Affection just typed", async () => {
    for (const [name, player] of Object.entries({ Ida: "Player 1", Bess: "Player 2" })) {
      await closeWindow(await createActor(gm, name));
      await setOwnership(gm, name, player);
    }
    await placeToken(gm, LORD);
    [ida, bess] = [await openSheet(one, "Ida"), await openSheet(two, "Bess")];
    await hire(ida, { Skill: "3", Affection: "4" });
    await hire(bess, { "In a Stress Explosion": "Beats the carpets", Will: "1" });
    await pool(ida, "favor").toBe("8");
    await text(bess.locator("[data-pool=stress]")).toContain("/ 10");
  });

  test("P4, P16: an objective is failed without the headdress, passed with it, and rewarded in secret", async () => {
    await button(await openTab(gm, "combat"), "Manor board").click();
    board = gm.locator("#primrose-board");
    await actionButton(board, "setObjective").click();
    await send(gm, { name: "Polish <the> silver", against: "9", reward: "2" });
    const attempt = async () => {
      await tab(ida, "play");
      await scriptDice(gm, [5]);
      await button(group(ida, "Polish <the> silver"), "Attempt").click();
      await send(one);
    };
    await tab(ida, "uniform");
    await ida.getByLabel("Headdress").selectOption("missing");
    await text(ida.locator(".vd-badges")).toContain("Uniform −2");
    await attempt();
    await text(lastCard(two)).toContain("Ida fails.");
    await tab(ida, "uniform");
    await actionButton(ida, "dress").click();
    await text(lastCard(one)).toContain("full uniform");
    await attempt();
    await text(lastCard(gm)).toContain("Ida passes.");

    await scriptDice(gm, [6, 5]);
    await actionButton(lastCard(gm), "reward").click();
    await pool(ida, "favor").toBe("19");
    await text(lastCard(one)).toContain("+11");
    expect([await lastCard(gm).locator(".face").count(), await lastCard(one).locator(".face").count()]).toEqual([2, 0]);
  });

  test("P6, P9: the other player picks an attribute, loses and explodes, until the GM ends it", async () => {
    await actionButton(ida, "combat").click();
    await send(one, { attribute: "affection" }, ["Bess"]);
    await scriptDice(gm, [3, 2]);
    await button(lastCard(two), /^Will/).click();
    await text(lastCard(one)).toContain("Bess has a Stress Explosion: Beats the carpets");
    await pool(bess, "stress").toBe("12");
    await tab(board, "household");
    await button(group(board, "Bess"), "End the Explosion").click();
    await pool(bess, "stress").toBe("0");
  });

  test("P13, P15: a Seduced Maid obeys an order and is paid by her seducer", async () => {
    await actionButton(ida, "seduce").click();
    await send(one, {}, ["Bess"]);
    await button(lastCard(two), "Give in").click();
    await text(bess.locator(".vd-badges")).toContain("Seduced by Ida");
    await tab(ida, "standing");
    await actionButton(ida, "order").click();
    await send(one, { text: "Do the ironing" });
    await scriptDice(gm, [4]);
    await button(lastCard(two), "Obey").click();
    await pool(ida, "favor").toBe("15");
    await pool(bess, "favor").toBe("8");
  });

  test("P12: a bought event comes from the GM's own table, and only the GM reads it", async () => {
    await gm.evaluate((data) => RollTable.create(data).then(() => {}), EVENTS);
    await tab(board, "events");
    await text(board.locator("ol")).toContain(`1 ${LORD} 2 Bess 3 Ida 4 ${LORD}`);
    await board.getByLabel("Table of random events").selectOption({ label: EVENTS.name });
    await text(lastCard(gm)).toContain(EVENTS.name);
    await scriptDice(gm, [2, 3]);
    await actionButton(bess, "buyEvent").click();
    await text(lastCard(gm)).toContain("Event: An auditor calls.");
    await text(lastCard(two)).toContain("The event involves Bess.");
    await text(lastCard(two)).not.toContain("auditor");
  });

  test("P2, P3: an award pays for a raise, which the ledger lists and undo takes back", async () => {
    await tab(board, "household");
    await actionButton(group(board, "Ida"), "award").click();
    await send(gm, { deed: "other", amount: "20", note: "The ball" });
    await tab(ida, "favor");
    await pool(ida, "favor").toBe("35");
    await button(ida, "Luck 3: 30 Favor").click();
    await text(ida.locator("tbody")).toMatch(/^Attribute raised −30 5 Award The ball \+20 35/);
    await button(cards(gm).filter({ hasText: "Raise an attribute" }), "Undo").click();
    await text(ida.locator("tbody")).toMatch(/^Award The ball/);
    await pool(ida, "favor").toBe("35");
  });

  test("P20, P21: a Victory retires the Maid, and her successor becomes Head Maid", async () => {
    await tab(ida, "standing");
    await scriptDice(gm, [2, 2]);
    await actionButton(ida, "conception").click();
    await text(ida).toContain("raises it to 2%");
    await actionButton(ida, "conception").click();
    await text(lastCard(two)).toContain("Ida wins a Victory.");

    await closeWindow(board);
    const retired = await openSheet(gm, "Ida");
    await tab(retired, "standing");
    await button(retired, "Create her successor").click();
    await frontSheet(gm, "Successor to Ida");
    const next = await openSheet(one, "Successor to Ida");
    await hire(next, { Name: "Nell" });
    await closeWindow(next);
    await scriptDice(gm, [3, 4]);
    await actionButton(group(ida, "Nell"), "nameSuccessor").click();
    await text(lastCard(two)).toContain("Nell is now Head Maid.");

    await button(bess, "Manor board").click();
    await tab(two.locator("#primrose-board"), "household");
    await text(group(two.locator("#primrose-board"), "Nell")).toMatch(/Head Maid Favor 11/);
  });
});

test("P4: the board takes one objective after another", async () => {
  const table = await openVelvet("primrose-manor");
  onTestFinished(() => table.close());
  const gm = await table.join("GM");
  await button(await openTab(gm, "combat"), "Manor board").click();
  const board = gm.locator("#primrose-board");
  for (const name of ["Polish the silver", "Air the linen"]) {
    await button(board, "Set an objective").click();
    await send(gm, { name });
  }
  await text(board).toMatch(/Polish the silver.*Air the linen/);
});

test("P21: a player cannot name another player's Maid as her successor", async () => {
  const maid = (name, owner) => sample(`primrose-characters/${name}`, { owner, _id: name.slice(0, 5).padEnd(16, "0") });
  const actors = [maid("marguerite-vane", "Player 1"), maid("odile-thorne", "Player 2")];
  const [retired, other] = actors.map(({ _id }) => `Actor.${_id}`);
  const table = await openVelvet("primrose-manor", { world: { actors } });
  onTestFinished(() => table.close());
  const [gm, one] = await Promise.all(["GM", "Player 1"].map((name) => table.join(name)));
  await api(gm, "act", { action: "grantVictory", targets: [retired] });
  const naming = { action: "nameSuccessor", actor: retired, targets: [other] };
  expect(await api(one, "act", naming)).toEqual({ status: "refused", reason: "You do not own that character." });
  expect(await api(gm, "act", naming)).toMatchObject({ status: "done" });
});

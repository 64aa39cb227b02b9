import { expect, test } from "vitest";
import {
  act,
  ADA,
  BEA,
  expectRp,
  fighter,
  OGRE,
  openFight,
  rpOf,
  scriptHits,
  startFight,
  stateOf,
  textOf,
} from "../../support/fight.ts";
import { answerDialog, dialog, openTab } from "../../support/interface.ts";
import { actionButton, api, cards } from "../../support/velvet.ts";

const press = (page, id, name) => page.locator(`#chat [data-message-id="${id}"]`).getByRole("button", { name }).click();

test("F8: undo restores what really changed, once, and redo puts it back", async () => {
  const table = await openFight({
    world: { actors: [fighter("Ada", "Player 1"), fighter("Ogre", "", { rp: { value: 2, max: 10 } })] },
  });
  const gm = await table.join("GM");
  await scriptHits(gm);
  const { id } = await act(gm, "attack", ADA, [OGRE]);
  expect(await rpOf(gm, OGRE)).toBe(0);
  await act(gm, "afflict", ADA, [], { status: "drugged" });

  await press(gm, id, "Undo");
  await expectRp(gm, OGRE, 2);
  expect(await api(gm, "undo", id)).toEqual({ status: "refused", reason: "That is already undone." });
  expect((await stateOf(gm, ADA)).statuses).toMatchObject([{ id: "drugged" }]);
  await press(gm, id, "Redo");
  await expectRp(gm, OGRE, 0);
});

test("undo never overwrites a later exchange or an edit without asking", async () => {
  const table = await openFight();
  const gm = await table.join("GM");
  await scriptHits(gm, 3);
  const first = await act(gm, "attack", ADA, [OGRE]);
  await act(gm, "attack", BEA, [OGRE]);
  await press(gm, first.id, "Undo");
  await textOf(dialog(gm)).toContain("A later exchange changed the same values");
  expect(await rpOf(gm, OGRE)).toBe(4);
  await answerDialog(gm, "yes");
  await expectRp(gm, OGRE, 10);

  const third = await act(gm, "attack", ADA, [OGRE]);
  await gm.evaluate(`game.actors.getName("Ogre").update({ "system.rp.value": 5 }).then(() => {})`);
  await press(gm, third.id, "Undo");
  await textOf(dialog(gm)).toContain("edited by hand");
  await answerDialog(gm, "no");
  expect(await rpOf(gm, OGRE)).toBe(5);
});

test("a player's undo waits for the GM's leave", async () => {
  const table = await openFight();
  const [gm, ada] = await Promise.all(["GM", "Player 1"].map((name) => table.join(name)));
  await scriptHits(gm);
  const { id } = await act(ada, "attack", ADA, [OGRE]);
  await press(ada, id, "Undo");
  await textOf(cards(gm).last()).toContain("Player 1 asks");
  expect(await rpOf(gm, OGRE)).toBe(7);
  expect(await api(ada, "answer", "vdx0000000000002", "yes")).toMatchObject({ status: "refused" });
  await cards(gm).last().getByRole("button", { name: "Allow" }).click();
  await expectRp(ada, OGRE, 10);
});

test("F7: a status ends with its bearer's next turn whenever it was gained, and stepping back ticks nothing twice", async () => {
  const table = await openFight();
  const gm = await table.join("GM");
  await startFight(gm);
  const tracker = await openTab(gm, "combat");
  const turn = async () => (await api(gm, "table")).turn;
  const step = async (button, to) => {
    await button.click();
    await expect.poll(turn).toBe(to);
  };
  const next = (to) => step(actionButton(tracker, "nextTurn"), to);
  const afflict = (status) => act(gm, "afflict", BEA, [], { status, turns: 1 });
  const expectStatuses = (ids) =>
    expect.poll(async () => (await stateOf(gm, BEA)).statuses.map(({ id }) => id)).toEqual(ids);

  await afflict("bloated");
  await next(BEA);
  await afflict("drugged");
  await next(OGRE);
  await expectStatuses(["drugged"]);
  await step(tracker.getByRole("button", { name: "Undo back to the last turn" }), BEA);
  await expectStatuses(["bloated", "drugged"]);
  await next(OGRE);
  await expectStatuses(["drugged"]);
  await afflict("horny");
  await next(ADA);
  await next(BEA);
  await expectStatuses(["drugged", "horny"]);
  await next(OGRE);
  await expectStatuses([]);
});

test("Foundry's own End Combat leads to the closing card, whose XP can be edited and undone", async () => {
  const table = await openFight();
  const gm = await table.join("GM");
  await startFight(gm);
  await expect.poll(() => gm.evaluate("game.combats.contents[0]?.round")).toBe(1);
  await gm.evaluate("game.combats.contents[0].endCombat().then(() => {})");
  await cards(gm).last().locator("[name=xp]").fill("7");
  await actionButton(cards(gm).last(), "endEncounter").click();
  await expect.poll(async () => (await stateOf(gm, ADA)).xp).toBe(7);
  await expect.poll(() => gm.evaluate("game.combats.size")).toBe(0);

  await cards(gm).last().getByRole("button", { name: "Undo" }).click();
  await expect.poll(() => api(gm, "table")).toMatchObject({ round: 1, turn: ADA, roster: [ADA, BEA, OGRE] });
  await expect.poll(async () => (await stateOf(gm, ADA)).xp).toBe(0);
  await expect.poll(() => gm.evaluate("game.combats.contents[0]?.combatants.size")).toBe(3);
});

import { expect, test } from "vitest";
import {
  act,
  ADA,
  aimAt,
  BEA,
  cardCount,
  expectRp,
  OGRE,
  openFight,
  rpOf,
  scriptHits,
  startFight,
  stateOf,
  textOf,
} from "../../support/fight.ts";
import { answerDialog, notices, openSheet } from "../../support/interface.ts";
import { actionButton, api, cards } from "../../support/velvet.ts";

const attack = (page, actor = ADA) => act(page, "attack", actor, [OGRE]);

test("F1: with two GMs a hit lands once and a clock ticks once, and the other takes over", async () => {
  const table = await openFight();
  const [gm, assistant, ada] = await Promise.all(["GM", "Assistant", "Player 1"].map((name) => table.join(name)));
  await Promise.all([scriptHits(gm), scriptHits(assistant)]);
  await act(gm, "afflict", ADA, [], { status: "drugged", turns: 3 });
  await startFight(gm, [ADA, OGRE]);

  for (const [resolver, rp, turns] of [
    [gm, 7, 2],
    [assistant, 4, 1],
  ] as const) {
    const before = await cardCount(resolver);
    await attack(ada);
    await expectRp(assistant, OGRE, rp);
    expect((await stateOf(ada, ADA)).statuses).toMatchObject([{ id: "drugged", turns }]);
    expect(await cardCount(ada)).toBe(before + 1);
    await act(resolver, "nextTurn");
    await gm.close();
  }
});

test.each(["tabs", "browsers"])("F2: one GM in two %s deals a hit once", async (kind) => {
  const table = await openFight({ writeDelay: 30 });
  const first = await table.join("GM");
  const second = await table.join("GM", kind === "tabs" ? { sameBrowserAs: first } : {});
  const ada = await table.join("Player 1");
  await Promise.all([scriptHits(first, 9), scriptHits(second, 9)]);

  await attack(ada);
  // The tab that stood by looks at the request again after a while.
  await ada.waitForTimeout(2500);
  expect([await rpOf(first, OGRE), await cardCount(first)]).toEqual([7, 1]);

  await Promise.all([attack(first), attack(second, BEA)]);
  await expectRp(ada, OGRE, 1);
  expect(await cardCount(ada)).toBe(3);
  table.errors.splice(0, Infinity, ...table.errors.filter((error) => !/vdx\d+/.test(error)));
});

test("a double click is one exchange, and two players at once are two", async () => {
  const table = await openFight({ writeDelay: 40 });
  const [gm, ada, bea] = await Promise.all(["GM", "Player 1", "Player 2"].map((name) => table.join(name)));
  await scriptHits(gm, 3);
  await act(gm, "join", null, [ADA, BEA, OGRE]);
  await aimAt(ada, "Ogre");
  await actionButton(await openSheet(ada, "Ada"), "attack")
    .first()
    .dblclick();
  await expectRp(gm, OGRE, 7);

  await Promise.all([attack(ada), attack(bea, BEA)]);
  await expectRp(gm, OGRE, 1);
  expect(await cardCount(gm)).toBe(4);
});

test.each([0, 1, 2, 3])(
  "an exchange lands once and whole when the GM's page is lost after %i writes",
  async (writes) => {
    const table = await openFight();
    const [gm, ada] = await Promise.all(["GM", "Player 1"].map((name) => table.join(name)));
    await startFight(gm, [ADA, OGRE]);
    await scriptHits(gm);
    await table.dropAfter(gm, writes);
    const sent = attack(ada);
    await expect.poll(() => ada.evaluate("!!game.users.activeGM")).toBe(false);
    await gm.close();
    await sent;
    table.errors.length = 0;

    const next = await table.join("Assistant");
    const attacks = () =>
      next.evaluate(`game.messages.filter((each) => each.system.data?.request.intent.action === "attack").length`);
    await expect.poll(() => next.evaluate(`game.messages.some((each) => each.type === "waiting")`)).toBe(false);
    await expect.poll(async () => (await api(ada, "table")).turn).toBe(OGRE);
    expect(await attacks()).toBe(1);
    if (writes) await expectRp(ada, OGRE, 7);
  },
);

test("F3: a contest between two players ends with nothing pending", async () => {
  const table = await openFight();
  const [gm, ada, bea] = await Promise.all(["GM", "Player 1", "Player 2"].map((name) => table.join(name)));
  await act(gm, "changeSide", BEA);
  await scriptHits(gm);
  expect(await act(ada, "attack", ADA, [BEA])).toMatchObject({ status: "done", result: "win" });
  for (const page of [gm, ada, bea]) await textOf(cards(page).last()).toContain("10 → 7");
  const { card } = await act(bea, "check", BEA, [], { stat: "intellect" });
  expect(card.events.filter(({ type }) => type === "roll")).toHaveLength(1);
  expect(await bea.locator(".vd-question").count()).toBe(0);
});

test("F4: with no GM an action waits whole, can be cancelled, and lands once when one comes", async () => {
  const table = await openFight();
  const ada = await table.join("Player 1");
  await ada.evaluate(`game.system.api.use(${JSON.stringify({ action: "sex", actor: ADA, targets: [OGRE] })})`);
  await textOf(notices(ada)).toContain("No GM is online");
  await cards(ada).getByRole("button", { name: "Cancel" }).click();
  await expect.poll(() => cardCount(ada)).toBe(0);

  expect(await attack(ada)).toEqual({ status: "waiting" });
  expect(await act(ada, "check", ADA, [], { stat: "physique" })).toMatchObject({ status: "done" });
  expect(await rpOf(ada, OGRE)).toBe(10);
  await ada.close();

  const gm = await table.join("GM");
  await textOf(cards(gm).last()).toContain("Margin");
  await expect.poll(() => cardCount(gm)).toBe(2);
});

test("clearing the chat log keeps the fight, the numbering and an open question", async () => {
  const table = await openFight({ settings: { confirm: true } });
  const [gm, ada] = await Promise.all(["GM", "Player 1"].map((name) => table.join(name)));
  await startFight(gm);
  await scriptHits(gm);
  expect(await attack(ada)).toMatchObject({ status: "asked" });
  await textOf(cards(ada).last()).toContain("Waiting for the GM");
  expect(await rpOf(gm, OGRE)).toBe(10);

  await gm.locator('#chat [data-control="clear"]').click();
  await answerDialog(gm, "yes");
  await expect.poll(() => cardCount(ada)).toBe(0);
  await table.reload(gm);
  await aimAt(gm, "Ogre");
  await gm.locator("#combat").getByRole("button", { name: "Apply" }).click();
  await expectRp(ada, OGRE, 7);
  await expect.poll(() => api(ada, "table")).toMatchObject({ round: 1, turn: BEA });
});

test("an actor that is restored from a copy, by import or under its old id, is not hit again", async () => {
  const table = await openFight();
  const gm = await table.join("GM");
  const copy = await gm.evaluate(`fromUuidSync("${OGRE}").toObject()`);
  const restores = [
    ({ _id, ...data }) => game.actors.get(_id).update(data, { recursive: false, diff: false }),
    (data) =>
      game.actors
        .get(data._id)
        .delete()
        .then(() => Actor.implementation.create(data, { keepId: true })),
  ];
  for (const restore of restores) {
    await scriptHits(gm);
    await act(gm, "attack", ADA, [OGRE]);
    await expectRp(gm, OGRE, 7);
    await gm.evaluate(`(${restore})(${JSON.stringify(copy)}).then(() => {})`);
    await act(gm, "other", BEA);
    await expectRp(gm, OGRE, 10);
  }
});

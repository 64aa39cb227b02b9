import { expect, test } from "vitest";
import {
  act,
  ADA,
  aimAt,
  BEA,
  CAST,
  copies,
  fighter,
  OGRE,
  openFight,
  scriptHits,
  startFight,
  textOf,
} from "../../support/fight.ts";
import { openSheet, openTab } from "../../support/interface.ts";
import { actionButton, api, cards, fighterRow } from "../../support/velvet.ts";

const markup = (page) =>
  page
    .locator("#chat, #combat, .application.vd, .vd-unseen")
    .evaluateAll((all) => all.map((each) => each.outerHTML).join(""));

test.each([13, 14])(
  "F9: on v%i each roll mode hides a contest and its save, and a disguise holds",
  async (generation) => {
    const {
      scenes,
      ids: [stranger],
    } = copies({ name: "Stranger" });
    const actors = [fighter("Ada", "Player 1", { lp: { value: 4, max: 5 } }), ...CAST.slice(1)];
    const table = await openFight({ generation, world: { scenes, actors } });
    const [gm, ada, bea] = await Promise.all(["GM", "Player 1", "Player 2"].map((name) => table.join(name)));
    const modes = [
      ["result", "result"],
      ["result", "nothing"],
      ["hidden", "nothing"],
      ["result", "nothing"],
    ];

    for (const [index, expected] of modes.entries()) {
      await ada.locator("#roll-mode").selectOption({ index });
      await table.scriptDice(gm, [5, 5, 5, 5, 5, 10, 10, 10, 10, 10, 2]);
      const { id } = await act(ada, "sex", ADA, [stranger]);
      const card = (page) => page.locator(`#chat [data-message-id="${id}"]`);
      await textOf(card(gm)).toContain("Margin −25");
      await expect.poll(() => card(gm).locator(".throw.save").count()).toBe(1);
      const undo = await api(gm, "undo", id);
      for (const [place, page] of [ada, bea].entries()) {
        await page.locator(`#chat [data-message-id="${undo.id}"]`).waitFor();
        const seen = (await card(page).count())
          ? (await card(page).locator(".throw, .change").count())
            ? "result"
            : "hidden"
          : "nothing";
        expect([index, place, seen]).toEqual([index, place, expected[place]]);
      }
    }
    for (const page of [ada, bea]) {
      expect(await markup(page)).toContain("Stranger");
      expect(await markup(page)).not.toMatch(/>[^<]*Ogre|label="[^"]*Ogre/);
    }
  },
);

test("a player reads no number and no odds of a monster until they may observe it", async () => {
  const table = await openFight({
    world: { actors: [...CAST.slice(0, 2), fighter("Ogre", "", { physique: 47, rp: { value: 83, max: 89 } })] },
  });
  const [gm, ada] = await Promise.all(["GM", "Player 1"].map((name) => table.join(name)));
  await act(gm, "join", null, [ADA, OGRE]);
  await scriptHits(gm);
  await act(ada, "attack", ADA, [OGRE]);
  await aimAt(ada, "Ogre");
  const attack = actionButton(await openSheet(ada, "Ada"), "attack").first();
  await textOf(cards(ada).last()).toContain("−3");
  await textOf(ada.locator("#chat .chat-log .vd-card, .vd-tracker, .vd-unseen")).not.toMatch(/\b(47|72|53|83|80|89)\b/);
  expect(await attack.innerText()).not.toContain("%");
  expect(await api(ada, "odds", { action: "attack", actor: ADA, targets: [OGRE] })).toBeNull();

  await gm.evaluate(`game.actors.getName("Ogre").update({ "ownership.default": 2 }).then(() => {})`);
  await textOf(cards(ada).last()).toContain("83 → 80");
  await openTab(ada, "combat");
  await textOf(fighterRow(ada, "Ogre")).toContain("89");
  await textOf(attack).toMatch(/\d+%/);
});

test("a hidden token is on no player's tracker or card, and cannot be targeted", async () => {
  const {
    scenes,
    ids: [lurker, guard],
  } = copies({ name: "Lurker", hidden: true }, { name: "Guard" });
  const table = await openFight({ world: { scenes } });
  const [gm, ada] = await Promise.all(["GM", "Player 1"].map((name) => table.join(name)));
  await startFight(gm, [ADA, BEA, lurker, guard]);
  await scriptHits(gm);
  await act(gm, "attack", lurker, [BEA]);
  await textOf(cards(ada).last()).toContain("Someone");
  await aimAt(ada, "Guard");
  expect(await markup(ada)).not.toContain("Lurker");
  expect(await act(ada, "attack", ADA, [lurker])).toMatchObject({ status: "refused" });
  await aimAt(gm, "Lurker");
});

test("the GM's preparation of an actor that nobody has met is not announced", async () => {
  const table = await openFight();
  const [gm, ada] = await Promise.all(["GM", "Player 1"].map((name) => table.join(name)));
  await act(gm, "adjust", OGRE, [], { pool: "rp", value: 4 });
  await act(gm, "adjust", ADA, [], { pool: "rp", value: 4 });
  await textOf(cards(ada)).toContain("Ada");
  expect([await cards(gm).count(), await cards(ada).count()]).toEqual([2, 1]);
  await startFight(gm);
  await textOf(cards(ada)).toContain("Ogre joins");
});

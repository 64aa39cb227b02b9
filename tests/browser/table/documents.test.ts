import { expect, test } from "vitest";
import {
  act,
  ADA,
  aimAt,
  BEA,
  CAST,
  copies,
  expectRp,
  fighter,
  HIT,
  OGRE,
  openFight,
  rpOf,
  scriptHits,
  startFight,
  stateOf,
  textOf,
} from "../../support/fight.ts";
import { drag, hotbarSlot, joinCombat, openSheet, openTokenHud } from "../../support/interface.ts";
import { actionButton, api, cards, fighterRow } from "../../support/velvet.ts";

const totals = ({ card }) =>
  card.events
    .filter(({ type }) => type === "roll")
    .map(({ sum, request }) => request.terms.reduce((total, { value }) => total + value, sum));

test("F5: a timed penalty on one unlinked copy stays on that copy, and ticks once", async () => {
  const { scenes, ids } = copies({ name: "Ogre" }, { name: "Ogre" }, { name: "Ogre" });
  const table = await openFight({ world: { scenes } });
  const gm = await table.join("GM");
  await act(gm, "afflict", ids[1], [], { status: "bloated", turns: 3 });
  const rolled = [];
  for (const id of ids) {
    await table.scriptDice(gm, Array(10).fill(10));
    rolled.push(totals(await act(gm, "attack", id, [ADA]))[0]);
  }
  expect(rolled).toEqual([100, 75, 100]);

  await table.reload(gm);
  await startFight(gm, [ADA, ...ids]);
  await act(gm, "endRound");
  const clocks = async (id) => (await stateOf(gm, id)).statuses.map(({ turns }) => turns);
  expect(await Promise.all([...ids, OGRE].map(clocks))).toEqual([[], [2], [], []]);
  await aimAt(gm, "Ogre 2");
  await textOf(fighterRow(gm, "Ogre 2")).toContain("Bloated");
});

test("the token HUD's statuses, bars and combat toggle go through the rules", async () => {
  const {
    scenes,
    ids: [id],
  } = copies({ name: "Ogre", bar1: { attribute: "rp" } });
  const table = await openFight({ world: { scenes } });
  const gm = await table.join("GM");
  await joinCombat(gm, "Ogre");
  expect((await api(gm, "table")).roster).toEqual([id]);
  const hud = await openTokenHud(gm, "Ogre");
  await hud.getByRole("button", { name: "Stunned" }).click();
  await expect.poll(() => gm.evaluate(`[...fromUuidSync("${id}").statuses]`)).toEqual(["stunned"]);
  await hud.locator("input").first().fill("-4");
  await gm.keyboard.press("Enter");
  await expectRp(gm, id, 6);
  await cards(gm).nth(1).getByRole("button", { name: "Undo" }).click();
  await expect.poll(() => gm.evaluate(`[...fromUuidSync("${id}").statuses]`)).toEqual([]);
});

test("F13: cards outlive their actors, and their buttons change nobody else", async () => {
  const table = await openFight();
  const gm = await table.join("GM");
  await scriptHits(gm);
  await act(gm, "attack", ADA, [OGRE]);
  await act(gm, "askCheck", null, [ADA, BEA], { stat: "physique" });
  await gm.evaluate(async () => {
    for (const name of ["Ogre", "Ada"]) await game.actors.getName(name).delete();
  });
  await table.reload(gm);
  const before = await stateOf(gm, BEA);
  await textOf(cards(gm).first()).toContain("Ada → Ogre");
  await cards(gm).first().getByRole("button", { name: "Undo" }).click();
  await textOf(cards(gm).first()).toContain("Undone");
  await actionButton(cards(gm).nth(1), "check").click();
  await expect.poll(() => cards(gm).last().locator(".cast").allInnerTexts()).toEqual(["Bea"]);
  expect(await stateOf(gm, BEA)).toEqual(before);
});

test("F14: punctuation in names stays text on cards, in the tracker and in a hotbar macro", async () => {
  const name = `D'Or "Red" <b>& Co`;
  const skill = { name, type: "skill", system: { approved: true } };
  const table = await openFight({
    world: { actors: [fighter("Ada", "Player 1", {}, { name, items: [skill] }), CAST[2]] },
  });
  const gm = await table.join("GM");
  await act(gm, "join", null, [ADA, OGRE]);
  await aimAt(gm, "Ogre");
  await textOf(fighterRow(gm, name)).toContain(name);
  await drag(actionButton(await openSheet(gm, name), "use").first(), hotbarSlot(gm, 1));
  await expect.poll(() => gm.evaluate("game.macros.contents[0]?.name")).toBe(`${name} (${name})`);
  await hotbarSlot(gm, 1).click();
  await textOf(cards(gm).last().locator(".title")).toBe(name);
  await textOf(cards(gm).last().locator(".cast")).toContain(name);
  expect(await gm.locator("#chat, #combat, .application.vd").locator("b", { hasText: /^& Co/ }).count()).toBe(0);
});

test("F16: bars and verdicts wait for 3D dice, but not for ever", async () => {
  const table = await openFight();
  const gm = await table.join("GM");
  await gm.evaluate(() => {
    const landed = new Promise((resolve) => (globalThis.land = resolve));
    game.dice3d = { waitFor3DAnimationByMessageID: () => landed };
  });
  await scriptHits(gm, 3);
  const first = act(gm, "attack", ADA, [OGRE]);
  await expect.poll(() => gm.evaluate("game.messages.contents[0]?.rolls.length")).toBe(2);
  expect(await rpOf(gm, OGRE)).toBe(10);
  await textOf(cards(gm)).not.toContain("10 → 7");
  await gm.evaluate("land()");
  await first;
  await textOf(cards(gm)).toContain("10 → 7");

  await gm.evaluate("void (game.dice3d.waitFor3DAnimationByMessageID = () => new Promise(() => {}))");
  await act(gm, "attack", ADA, [OGRE]);
  await gm.evaluate(`void Object.defineProperty(document, "hidden", { value: true })`);
  await act(gm, "attack", ADA, [OGRE]);
  expect(await rpOf(gm, OGRE)).toBe(1);
});

test("F17: a card does not grow with its actor, and a turn writes to nobody else", async () => {
  const items = Array.from({ length: 200 }, (_, index) => ({ name: `Thing ${index}`, type: "gear" }));
  const crowd = Array.from({ length: 28 }, (_, index) => fighter(`Rat${index}x`));
  const table = await openFight({
    world: { actors: [CAST[0], fighter("Bea", "Player 2", {}, { items }), CAST[2], ...crowd] },
  });
  const gm = await table.join("GM");
  await scriptHits(gm, 2);
  const size = async (actor) =>
    gm.evaluate(`JSON.stringify(game.messages.get("${(await act(gm, "attack", actor, [OGRE])).id}")).length`);
  const [light, laden] = [await size(ADA), await size(BEA)];
  expect(Math.abs(laden - light)).toBeLessThan(20);
  expect(light).toBeLessThan(4000);

  await startFight(gm, [ADA, OGRE, ...crowd.map(({ _id }) => `Actor.${_id}`)]);
  table.host.clearWrites();
  await act(gm, "nextTurn");
  expect(table.host.writes.map(({ documentName }) => documentName).sort()).toEqual([
    "ChatMessage",
    "Combat",
    "Setting",
  ]);
});

test("F19: a world saved mid-fight on v13 gives the same totals, stacks and clocks on v14", async () => {
  const old = await openFight({ generation: 13 });
  const first = await old.join("GM");
  await startFight(first);
  for (const status of ["restrained", "restrained", "bloated"]) await act(first, "afflict", OGRE, [], { status });
  const saved = structuredClone(old.host.world());

  const play = async (table, gm) => {
    await act(gm, "afflict", ADA, [], { status: "blinded" });
    await table.scriptDice(gm, HIT);
    const rolled = totals(await act(gm, "attack", ADA, [OGRE]));
    return [rolled, await stateOf(gm, OGRE), await gm.evaluate(`[...game.actors.getName("Ogre").statuses].sort()`)];
  };
  const expected = await play(old, first);
  expect(expected[0]).toEqual([115, 50]);
  const upgraded = await openFight({ generation: 14, world: saved });
  expect(await play(upgraded, await upgraded.join("GM"))).toEqual(expected);
});

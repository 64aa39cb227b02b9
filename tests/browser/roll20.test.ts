import axe from "axe-core";
import { afterAll, beforeEach, expect, test } from "vitest";
import { openRoll20 } from "../support/roll20/game.ts";

const game = await openRoll20();
afterAll(() => game.close());
beforeEach(() => game.clear());

const MONSTER = { kind: "monster" };

async function take(sheet, ...keys) {
  for (const key of keys) {
    await sheet.choose("pick", key);
    await sheet.press("take");
  }
}

const chips = (sheet) =>
  sheet.root
    .locator(".chip:visible")
    .allInnerTexts()
    .then((all) => all.join(" ").replace(/\s+/g, " "));

test("creation shows the points left and the traits, and finishes only on budget", async () => {
  const ana = await game.add("Ana");
  await ana.type("physique", "70");
  await ana.type("rp_max", "7");
  expect(await ana.attrs()).toMatchObject({ stats_left: "−20", pools_left: "−2", physique_trait: "Burly", rp: "7" });
  await ana.press("create");
  expect(await ana.notice()).toMatch(/150.*170/);
  await ana.type("intellect", "30");
  await ana.type("lp_max", "3");
  await ana.press("create");
  expect(await ana.notice()).toBe("");
  expect(await ana.root.locator("[name=act_create]").isVisible()).toBe(false);
});

test.each([
  ["+2", "9", ""],
  ["-3", "4", ""],
  [" ８ ", "8", ""],
  ["1.5", "2", ""],
  ["99", "10", ""],
  ["", "7", "empty"],
  ["abc", "7", "not a number"],
])("F11: from 7 RP, typing %j gives %s", async (typed, value, notice) => {
  const ana = await game.add("Ana", { rp: "7", rp_max: "10" });
  await ana.type("rp", typed);
  expect(await ana.field("rp").inputValue()).toBe(value);
  expect(await ana.notice()).toContain(notice);
});

test("raising LP by hand to its maximum rolls the save, and the lost turn passes with End turn", async () => {
  const ana = await game.add("Ana", { lp: "4" });
  await ana.press("more-lp", [2]);
  expect(await ana.attrs()).toMatchObject({ lp: "2", orgasms: "1", has_passing: "1" });
  await ana.press("endturn");
  expect(await chips(ana)).toBe("");
});

test("equipment fills its slot and then the bag, which refuses more than it holds", async () => {
  const ana = await game.add("Ana");
  await take(ana, "spear", "greataxe", "bandages", "dagger");
  expect(await ana.notice()).toMatch(/bag/i);
  expect((await ana.attrs()).carried).toBe("Bag: 2 of 2");
  await ana.press("equip", [], ana.rows("weapons").nth(1));
  expect(
    await ana
      .rows("weapons")
      .locator(".place")
      .evaluateAll((all) => all.map(({ value }) => value)),
  ).toEqual(["bag", "slot"]);

  await ana.addRow("gear");
  await ana.type("name", "Rope", ana.rows("gear").last());
  expect((await ana.attrs()).carried).toContain("more than it holds");
  await game.click(ana.root.locator("[data-groupname=repeating_gear] .repcontrol_edit"));
  await game.click(ana.rows("gear").last().getByRole("button", { name: "Delete" }));
  expect((await ana.attrs()).carried).toBe("Bag: 2 of 2");
});

test("a draught heals its owner or a friend, and is used up", async () => {
  const [ana, bo] = [await game.add("Ana", { rp: "1" }), await game.add("Bo", { rp: "1" })];
  await take(ana, "healing-draught", "healing-draught");
  await ana.press("use", [], ana.rows("gear").first());
  await ana.answer([], "Use on myself");
  await ana.press("use", [], ana.rows("gear"));
  await bo.answer();
  await game.applyAll();
  expect([(await ana.attrs()).rp, (await bo.attrs()).rp, await ana.rows("gear").count()]).toEqual(["4", "4", 0]);
});

test("levels give stats, a pool or a skill, and can be taken back", async () => {
  const ana = await game.add("Ana");
  await ana.type("levels", "3, one");
  await ana.press("won");
  expect(await ana.notice()).toContain("“one” is not a number");
  await ana.type("levels", "3, 1");
  await ana.press("won");
  await ana.type("xp", "+21");
  await ana.type("up_physique", "5");
  await ana.press("levelup");
  await ana.choose("gain", "rp");
  await ana.press("levelup");
  await ana.choose("gain", "skill");
  await ana.choose("skill", "hypnosis");
  await ana.press("levelup");
  expect(await ana.notice()).toContain("Genius");
  await ana.choose("skill", "grab");
  await ana.press("levelup");
  expect(await ana.attrs()).toMatchObject({ xp: "27", physique: "55", rp_max: "6", rank: "Level 3", may_level: "0" });
  expect(await ana.field("name", ana.rows("skills")).inputValue()).toBe("Grab");
  await ana.press("leveldown");
  expect(await ana.rows("skills").count()).toBe(0);
});

test("a GM designs a special attack on the sheet, and an ally frees its victim", async () => {
  const [ana, bo, golem] = [await game.add("Ana"), await game.add("Bo"), await game.add("Golem", MONSTER)];
  await golem.addRow("skills");
  const row = golem.rows("skills");
  await golem.type("name", "Bind", row);
  await row.getByText("Design").click();
  await golem.choose("roll", "contest", row);
  await golem.choose("effect", "status", row);
  await golem.type("modifier", "+10", row);
  await golem.press("use", [40], row);
  await ana.answer([50]);
  expect(await chips(ana)).toContain("Restrained 1");
  await bo.press("free");
  await ana.answer([35]);
  expect(await chips(ana)).toBe("");
});

test("a modifier counts once, and survives a refusal", async () => {
  const [ana, ogre] = [await game.add("Ana"), await game.add("Ogre", MONSTER)];
  await ana.type("modifier", "−15");
  await ana.press("attack", [64]);
  await ogre.answer([50]);
  expect(await game.card.innerText()).toMatch(/Margin\s*−1/);
  await ana.type("rp", "0");
  expect(await ana.field("modifier").inputValue()).toBe("0");
  await ana.type("modifier", "5");
  await ana.press("attack");
  expect([await ana.notice(), await ana.field("modifier").inputValue()]).toEqual([expect.stringContaining("Ana"), "5"]);
});

test("on a slow link, a double click counts once, and counters from two foes add up", async () => {
  const [ana, ogre, imp] = [await game.add("Ana"), await game.add("Ogre", MONSTER), await game.add("Imp", MONSTER)];
  await take(ana, "spinningAttack");
  await ana.press("use", [30], ana.rows("skills"));
  await imp.answer([45]);
  await game.page.evaluate((id) => Object.assign(standIn, { delay: 20, selected: id, dice: [65] }), ogre.id);
  await game.chat.getByRole("link", { name: "Answer" }).dblclick();
  await game.idle();
  expect(await game.card.innerText()).toContain("already been used");
  const buttons = await game.chat.getByRole("link", { name: "Apply to Ana" }).all();
  for (const button of [...buttons, ...buttons]) await button.click();
  await game.idle();
  expect((await ana.attrs()).rp).toBe("2");
});

test("what one fighter's action ends on another's sheet reaches it by a button", async () => {
  const [ana, ogre, imp] = [await game.add("Ana"), await game.add("Ogre", MONSTER), await game.add("Imp", MONSTER)];
  await ogre.press("sex", [49]);
  await ana.answer([50]);
  await game.applyAll();
  expect([await chips(ana), await chips(ogre)]).toEqual(["Engaged with Ogre ×", "Engaged with Ana ×"]);
  await take(ana, "bearHug");
  await ana.press("attack", [50]);
  await imp.answer([50]);
  await game.applyAll();
  expect([await chips(ana), await chips(ogre)]).toEqual(["Holding Let go", ""]);
  await imp.press("escape-restrained", [20]);
  await game.applyAll();
  expect([await chips(ana), await chips(imp)]).toEqual(["", ""]);
});

test("F14: names stay text in the chat, and break no button", async () => {
  const name = `D'Or "Réd" <b>& }} [[1d6]] @{x|y} ?{z} [a](~b|c) **火** #m`;
  const [ana, ogre] = [await game.add(name), await game.add("Ogre", MONSTER)];
  await ana.press("attack", [20]);
  await ogre.answer([45]);
  expect(await game.card.getByRole("link").allTextContents()).toEqual([`Apply to ${name}`]);
  await game.applyAll();
  expect((await ana.attrs()).rp).toBe("4");
});

test("a cut-off button and a garbled memory change nothing and break nothing", async () => {
  const [ana, ogre] = [await game.add("Ana", { memory: "{oops" }), await game.add("Ogre", MONSTER)];
  await ana.press("attack", [90]);
  await game.card
    .getByRole("link")
    .evaluate((link) => link.setAttribute("href", link.getAttribute("href").slice(0, 80)));
  await ogre.answer();
  expect(await game.card.innerText()).toContain("did not arrive whole");
  expect((await ogre.attrs()).rp).toBe("5");
});

test("a sheet's options count", async () => {
  const [ana, ogre] = [await game.add("Ana"), await game.add("Ogre", MONSTER)];
  await take(ana, "linen-shirt");
  await ana.root.getByText("Notes and options").click();
  await ana.choose("option_savecost", "sameRound");
  await ana.choose("option_destroyclothing", "always");
  await ogre.press("strip");
  await ana.answer();
  expect(await ana.field("wear", ana.rows("clothes")).inputValue()).toBe("destroyed");
  await ana.type("lp", "4");
  await ana.press("more-lp", [1]);
  expect(await ana.attrs()).toMatchObject({ has_passing: "1", option_savecost: "sameRound" });
  await ana.press("endround");
  expect((await ana.attrs()).has_passing).toBe("0");
});

test.each(["", "sheet-darkmode"])(
  "axe finds nothing on the sheets or the cards, with the body class %j",
  async (theme) => {
    const [ana, ogre] = [await game.add("Ana", { xp: "6", physique: "70" }), await game.add("Ogre", MONSTER)];
    await take(ana, "spear", "trousers", "bandages", "bearHug");
    await ogre.addRow("skills");
    await ana.press("attack", [60]);
    await ogre.answer([50]);
    await ana.press("create");
    await game.page.evaluate(axe.source);
    const found = await game.page.evaluate(async (className) => {
      document.body.className = className;
      for (const details of document.querySelectorAll("details")) details.open = true;
      const { violations } = await globalThis.axe.run("main");
      return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
    }, theme);
    expect(found).toEqual([]);
  },
);

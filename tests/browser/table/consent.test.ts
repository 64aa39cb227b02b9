import { expect, test } from "vitest";
import { act, ADA, BEA, expectRp, OGRE, openFight, scriptHits, startFight, textOf } from "../../support/fight.ts";
import { answerDialog, closeWindow, notices, openSheet } from "../../support/interface.ts";
import { userId } from "../../support/table.ts";
import { actionButton, api, cards, untilPlayable } from "../../support/velvet.ts";

const tool = (page, name) => page.locator(".vd-consent").getByRole("button", { name, exact: true });
const banner = (page) => textOf(page.locator(".vd-consent [role=alert]"));
const STOPPED = { status: "refused", reason: "Play is stopped." };

async function openLimits(page) {
  await tool(page, "Limits").click();
  return page.locator("#vd-limits");
}

async function mark(page, marks) {
  const window = await openLimits(page);
  for (const [name, level] of Object.entries(marks)) {
    await window.getByRole("radiogroup", { name, exact: true }).getByLabel(level).check();
  }
  await window.getByRole("button", { name: "Save my marks" }).click();
  await closeWindow(window);
}

const storedMarks = (table) =>
  expect.poll(() =>
    JSON.parse(table.host.world().settings.find(({ key }) => key === "velvet-dice.marks")?.value ?? "{}"),
  );

const box = (table) => table.host.world().journal[0];

/** A world whose GM has been, and has left. */
async function withoutGM(options) {
  const table = await openFight(options);
  const gm = await table.join("GM");
  await expect.poll(() => box(table)).toBeDefined();
  await gm.close();
  return table;
}

const writersIn = (table) => new Set(JSON.stringify(table.host.world()).match(/(?<="lastModifiedBy":")\w+/g));

test.each([13, 14])(
  "v%i: a stop halts everyone, names nobody, and stays until the GM acknowledges it",
  async (generation) => {
    const table = await openFight({ generation });
    const [gm, ada, bea] = await Promise.all(["GM", "Player 1", "Player 2"].map((name) => table.join(name)));
    await tool(ada, "Stop").click();
    await storedMarks(table).toMatchObject({ stop: true });
    await table.reload(bea);
    for (const page of [gm, ada, bea]) {
      await banner(page).toContain("Play is stopped.");
      await banner(page).not.toMatch(/Player|Ada/);
      await expect.poll(() => page.evaluate("game.paused")).toBe(true);
      expect(await act(page, "attack", page === bea ? BEA : ADA, [OGRE])).toEqual(STOPPED);
    }
    expect(await tool(ada, "Acknowledge and resume").count()).toBe(0);
    expect(writersIn(table)).not.toContain(userId("Player 1"));

    await tool(gm, "Acknowledge and resume").click();
    for (const page of [gm, ada, bea]) {
      await banner(page).toBe("");
      await expect.poll(() => page.evaluate("game.paused")).toBe(false);
    }
    await scriptHits(gm);
    await act(ada, "attack", ADA, [OGRE]);
    await expectRp(gm, OGRE, 7);
  },
);

test("a stop and a line made alone outlast their maker, and hold back what was waiting for the GM", async () => {
  const table = await withoutGM();
  const ada = await table.join("Player 1");
  expect(await act(ada, "attack", ADA, [OGRE])).toEqual({ status: "waiting" });
  await mark(ada, { Drugs: "Line" });
  // An access key takes the character, which Playwright's own keyboard leaves out under Alt.
  const keyboard = await ada.context().newCDPSession(ada);
  await keyboard.send("Input.dispatchKeyEvent", { type: "char", modifiers: 1, text: "x", unmodifiedText: "x" });
  await expect.poll(() => box(table).flags["velvet-dice"]).toMatchObject({ lines: ["drugs"], stop: true });
  await ada.close();

  const bea = await table.join("Player 2");
  await banner(bea).toContain("Play is stopped.");
  await expect.poll(() => box(table)._stats.lastModifiedBy).toBe(userId("Player 2"));

  const gm = await table.join("GM");
  await storedMarks(table).toEqual({ lines: ["drugs"], veils: [], stop: true });
  await expectRp(gm, OGRE, 10);
  await scriptHits(gm);
  await tool(gm, "Acknowledge and resume").click();
  await expectRp(gm, OGRE, 7);
  await banner(bea).toBe("");
  expect(box(table)._stats.lastModifiedBy).toBe(userId("GM"));
});

test("before any GM has opened the world, players still stop each other, and the first GM learns of it", async () => {
  const table = await openFight();
  const [ada, bea] = await Promise.all(["Player 1", "Player 2"].map((name) => table.join(name)));
  await tool(ada, "Stop").click();
  await banner(bea).toContain("Play is stopped.");
  await ada.close();
  await banner(await table.join("GM")).toContain("Play is stopped.");
});

test("the strictest mark holds, and only an announced reset loosens it", async () => {
  const table = await openFight();
  const [gm, ada, bea] = await Promise.all(["GM", "Player 1", "Player 2"].map((name) => table.join(name)));
  await Promise.all([mark(ada, { Sex: "Line", Drugs: "Veil" }), mark(bea, { Sex: "Veil", Restraint: "Line" })]);
  await storedMarks(table).toMatchObject({ lines: ["restraint", "sex"], veils: ["drugs", "sex"] });
  expect([...writersIn(table)].filter((id) => id.startsWith("Player"))).toEqual([]);
  await textOf(notices(gm)).toContain("lines and veils have changed");

  const seen = await openLimits(bea);
  expect(await seen.locator("[data-topic=sex] :checked").inputValue()).toBe("veil");
  await textOf(seen.locator("[data-topic=sex] .at-table")).toBe("Line");
  expect(await seen.getByRole("button", { name: "Reset the list" }).count()).toBe(0);

  await mark(ada, { Sex: "Fine" });
  await ada.evaluate(
    `game.socket.emit("system.velvet-dice", { topic: "marks", data: { lines: [7, "<b>"], stop: false } })`,
  );
  expect(await act(gm, "sex", OGRE, [ADA])).toMatchObject({ status: "refused" });

  await (await openLimits(gm)).getByRole("button", { name: "Reset the list" }).click();
  await answerDialog(gm, "yes");
  await textOf(ada.locator("#chat")).toContain("The GM has reset the table's lines and veils.");
  await storedMarks(table).toMatchObject({ lines: ["restraint"], veils: ["drugs", "sex"] });
  await textOf(seen.locator("[data-topic=sex] .at-table")).toBe("Veil");
});

test("a mark counts only once it is saved, and one that was never saved is forgotten", async () => {
  const table = await openFight();
  const gm = await table.join("GM");
  const window = await openLimits(gm);
  await window.getByRole("radiogroup", { name: "Violence" }).getByLabel("Line").check();
  await textOf(window.getByRole("status")).toBe("Not saved yet");
  expect(await act(gm, "attack", ADA, [OGRE])).toMatchObject({ status: "done" });
  await closeWindow(window);
  expect(await (await openLimits(gm)).locator("[data-topic=violence] :checked").inputValue()).toBe("fine");
});

test("a line takes its actions off open sheets and out of strategies, and suspends its statuses", async () => {
  const table = await openFight();
  const [gm, ada] = await Promise.all(["GM", "Player 1"].map((name) => table.join(name)));
  await startFight(gm, [ADA, OGRE]);
  await act(gm, "afflict", ADA, [], { status: "restrained" });
  const sheet = await openSheet(ada, "Ada");
  await textOf(sheet).toContain("Restrained");
  await actionButton(sheet, "sex").first().waitFor();

  await mark(gm, { Violence: "Line", Restraint: "Line" });
  await expect.poll(() => actionButton(sheet, "attack").count()).toBe(0);
  await textOf(sheet).not.toContain("Restrained");
  expect(await act(ada, "attack", ADA, [OGRE])).toMatchObject({ status: "refused" });
  expect(await act(ada, "other", ADA)).toMatchObject({ status: "done" });
  await scriptHits(gm);
  await act(gm, "playMove", OGRE);
  expect(await api(gm, "actor", ADA)).toMatchObject({ rp: { value: 10 }, statuses: [{ id: "restrained" }] });
});

test("a veil keeps the mechanics, and leaves only the numbers on cards old and new", async () => {
  const table = await openFight();
  const [gm, ada] = await Promise.all(["GM", "Player 1"].map((name) => table.join(name)));
  await scriptHits(gm, 2);
  await act(ada, "sex", ADA, [OGRE]);
  await textOf(cards(ada)).toMatch(/sex/i);
  await mark(ada, { Sex: "Veil" });
  await storedMarks(table).toMatchObject({ veils: ["sex"] });
  await act(ada, "sex", ADA, [OGRE]);
  for (const page of [gm, ada]) {
    await textOf(cards(page).last()).toContain("125");
    await textOf(cards(page)).not.toMatch(/sex|orgasm|libido|fuck/i);
  }
  await textOf(await openSheet(ada, "Ada")).not.toMatch(/sex|orgasm|libido/i);
  expect((await api(gm, "actor", OGRE)).lp.value).toBe(5);
});

test("discreet wording changes one device's sheets and cards", async () => {
  const table = await openFight();
  const [gm, ada] = await Promise.all(["GM", "Player 1"].map((name) => table.join(name)));
  await act(ada, "sex", ADA, [OGRE]);
  const reloaded = ada.waitForEvent("load");
  await (await openLimits(ada)).getByLabel("Discreet wording").check();
  await reloaded;
  await untilPlayable(ada);
  await textOf(await openSheet(ada, "Ada")).toContain("Allure");
  await textOf(ada.locator("body")).not.toMatch(/sex|orgasm|libido/i);
  await textOf(cards(gm)).toMatch(/sex/i);
});

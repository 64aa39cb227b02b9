import axe from "axe-core";
import { describe, expect, test } from "vitest";
import * as ui from "../support/interface.ts";
import { GENERATIONS, run, seats } from "./seats.ts";

const NAME = `D'Or "Red" <b>& Co`;
const world = {
  items: [{ name: "Rope", type: "tool" }],
  scenes: [{ name: "Hall", active: true }, { name: "Yard" }],
  journal: [{ name: "Notes", pages: [{ name: "One", text: { content: "<p>[[shout hello]]</p>" } }] }],
  tables: [
    {
      name: "Loot",
      formula: "1d2",
      results: [
        { name: "Gem", range: [1, 1] },
        { name: "Coin", range: [2, 2] },
      ],
    },
  ],
};

describe.each(GENERATIONS)("another system's interface on v%i", (generation) => {
  const at = seats({ generation, world });
  const read = (page, path) => run(page, `return game.actors.contents[0].${path}`);

  test("a sheet saves on change, keeps focus, runs actions and changes tabs", async () => {
    const sheet = await ui.createActor(at.gm, NAME);
    await sheet.getByLabel("Health").fill("4");
    await at.gm.keyboard.press("Tab");
    await expect.poll(() => sheet.getByLabel("Health").getAttribute("value")).toBe("4");
    expect(await at.gm.evaluate("document.activeElement.name")).toBe("system.motto");
    await sheet.getByRole("button", { name: "Heal" }).click();
    await expect.poll(() => read(at.player, "system.health.value")).toBe(10);
    await ui.drag(await ui.directoryEntry(at.gm, "Rope", "items"), sheet.getByLabel("Motto"));
    await sheet.locator("li", { hasText: "Rope" }).waitFor();
    await sheet.locator('[data-action="tab"][data-tab="notes"]').click();
    expect(await sheet.getByLabel("Health").isVisible()).toBe(false);
    await ui.closeWindow(sheet);
  });

  test("an observer's sheet is read-only, and a name stays text", async () => {
    await ui.setOwnership(at.gm, NAME, "Player 1", "Observer");
    const sheet = await ui.openSheet(at.player, NAME);
    expect(await sheet.getByLabel("Health").isDisabled()).toBe(true);
    expect(await sheet.locator(".window-title").textContent()).toBe(`Knight: ${NAME}`);
  });

  test("a token is placed, targeted, edited and put in combat, and is no target after a change of scene", async () => {
    await ui.placeToken(at.gm, NAME);
    await ui.targetToken(at.player, NAME);
    const hud = await ui.openTokenHud(at.gm, NAME);
    await hud.getByLabel("health").fill("-3");
    await at.gm.keyboard.press("Enter");
    await expect.poll(() => run(at.player, "return game.user.targets.first().actor.system.health.value")).toBe(7);
    expect(await read(at.gm, "system.health.value")).toBe(10);
    await ui.joinCombat(at.gm, NAME);
    await (await ui.openTab(at.gm, "combat")).getByRole("button", { name: "Begin Combat" }).click();
    await at.player.locator("#combat .combatant.active", { hasText: NAME }).waitFor({ state: "attached" });

    await at.gm.getByLabel("Active scene").selectOption({ label: "Yard" });
    await at.player.getByRole("heading", { name: "Yard" }).waitFor();
    expect(await run(at.player, "return game.user.targets.size")).toBe(0);
    await at.gm.getByLabel("Active scene").selectOption({ label: "Hall" });
  });

  test("a drop on the hotbar makes a macro that runs", async () => {
    await ui.drag(await ui.directoryEntry(at.gm, "Rope", "items"), ui.hotbarSlot(at.gm, 2));
    await at.gm.getByRole("button", { name: "2: Announce" }).click();
    expect(await ui.notices(at.gm).last().textContent()).toBe("Rope");
  });

  test("a journal is enriched, a table is drawn from, and a setting is saved", async () => {
    const journal = await ui.openSheet(at.gm, "Notes", "journal");
    expect(await journal.locator(".heard b").textContent()).toBe("hello");
    await ui.closeWindow(journal);
    await at.table.scriptDice(at.gm, [2]);
    await (await ui.openSheet(at.gm, "Loot", "tables")).getByRole("button", { name: "Draw" }).click();
    expect(await ui.chatMessages(at.player).last().textContent()).toContain("Coin");
    await (await ui.openTab(at.gm, "settings")).getByLabel("Hard mode").check();
    await expect.poll(() => run(at.player, `return game.settings.get("fixture", "hard")`)).toBe(true);
  });

  test("a part with two roots is refused, and a dismissed dialog gives null", async () => {
    const failure = await run(
      at.gm,
      `const { api } = foundry.applications;
      class Twin extends api.HandlebarsApplicationMixin(api.ApplicationV2) { static PARTS = { body: { template: "systems/fixture/two-roots.hbs" } }; }
      await new Twin().render(true)`,
    );
    expect(failure).toMatch("exactly one root element");
    const answer = run(
      at.gm,
      `return foundry.applications.api.DialogV2.confirm({ window: { title: "Sure?" }, content: "<p>Sure?</p>" })`,
    );
    await ui.closeWindow(ui.dialog(at.gm));
    expect(await answer).toBe(null);
  });

  test.each(["light", "dark"] as const)("axe-core finds nothing in the %s theme", async (theme) => {
    await ui.setTheme(at.gm, theme);
    await ui.openTokenHud(at.gm, NAME);
    await ui.openSheet(at.gm, NAME);
    await at.gm.evaluate(axe.source);
    expect(
      await run(
        at.gm,
        `return (await axe.run()).violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])`,
      ),
    ).toEqual([]);
  });
});

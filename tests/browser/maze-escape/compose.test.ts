import { expect, test } from "vitest";
import { fighter, openFight, textOf } from "../../support/fight.ts";
import { closeWindow, createActor, frontSheet, openSheet, openTab } from "../../support/interface.ts";
import { beginFight, button, choose, dragFromPack, field, itemRow, play, poolOf, posts } from "../../support/maze.ts";
import { showTab, sums, type } from "../../support/maze.ts";
import { askDialog, cards, fighterRow } from "../../support/velvet.ts";

const WORLD = { actors: [fighter("Ada", "Player 1")] };

/** Adds a row to a list of the composer, and picks its choices in order. */
async function addPart(within, kind: string, title: string, choices = {}) {
  await button(within, `Add ${kind}`).last().click();
  const row = within.getByRole("group", { name: title, exact: true }).last();
  await row.waitFor();
  for (const [name, label] of Object.entries(choices)) await choose(row, name, label);
  return row;
}

test.each([13, 14])(
  "v%i: a new skill and a new monster are built on their sheets and then used",
  async (generation) => {
    const table = await openFight({ generation, world: WORLD });
    const [gm, one] = await Promise.all(["GM", "Player 1"].map((name) => table.join(name)));

    const ada = await openSheet(one, "Ada");
    await showTab(ada, "Growth");
    await button(ada, "Invent a skill").click();
    const skill = await frontSheet(one, "Skill");
    await type(field(skill, "Name"), "Dazzle");
    await choose(skill, "Roll", "Plain contest");
    await choose(skill, "Stat", "Intellect");
    await type(field(skill, "Modifier"), "-10");
    await addPart(skill, "effect", "Effect 1", { Effect: "Gains a status", Status: "Blinded" });
    await type(field(await addPart(skill, "effect", "Effect 2"), "Amount"), 2);
    await textOf(skill.locator(".maze-summary")).toBe(
      "Intellect contest with one opponent. With a malus of 10. On a win, the target is Blinded and the target loses 2 RP.",
    );
    expect(await button(skill, "Approve").count()).toBe(0);

    const weaver = await createActor(gm, "Weaver", "monster");
    await showTab(weaver, "Design");
    await type(field(weaver, "Physique"), 60);
    await weaver.getByRole("checkbox", { name: "Sex" }).check();
    await button(weaver, "New special attack").click();
    const special = await frontSheet(gm, "Special attack");
    await type(field(special, "Name"), "Snare");
    await choose(special, "Roll", "Check by the target");
    await addPart(special, "effect", "Effect 1", { Effect: "Gains a status" });
    await textOf(special.locator(".maze-summary")).toContain("Restrained");
    await closeWindow(special);
    const move = await addPart(weaver, "move", "Move 1", { Action: "Special attack", "Special attack": "Snare" });
    await (await addPart(move, "condition", "Condition 1")).getByRole("checkbox", { name: "Reversed" }).check();
    await addPart(weaver, "move", "Move 2");
    await closeWindow(weaver);

    await beginFight(gm, ["Ada", "Weaver"]);
    await closeWindow(skill);
    await showTab(ada, "Play");
    await expect.poll(() => button(ada, "Dazzle").getAttribute("aria-description")).toMatch(/approv/);
    await button(fighterRow(gm, "Ada"), "Ada").click();
    const reviewed = await frontSheet(gm, "Ada");
    await showTab(reviewed, "Growth");
    await play(gm, itemRow(reviewed, "Dazzle"), "approve");

    await button(await openTab(one, "combat"), "Target Weaver").click();
    await table.scriptDice(gm, sums(60, 50));
    await play(one, ada, "use");
    await poolOf(fighterRow(gm, "Weaver"), "rp").toBe(3);
    await textOf(fighterRow(gm, "Weaver")).toMatch(/Blinded[^]*Next: Snare → Ada/);
    await table.scriptDice(gm, sums(70));
    await play(gm, fighterRow(gm, "Weaver"), "playMove");
    await textOf(fighterRow(gm, "Weaver")).toMatch(/Next: .*attack → Ada/i);
    await table.scriptDice(gm, sums(20));
    await play(one, ada, "escape");
    await textOf(ada.locator(".vd-header")).not.toContain("Restrained");

    await showTab(ada, "Growth");
    await button(ada, "Dazzle").click();
    await expect.poll(() => field(skill, "Modifier").isDisabled()).toBe(true);
    await button(skill, /^Revise/).click();
    await textOf(itemRow(reviewed, "Dazzle")).toContain("Awaits approval");
  },
);

test.each([13, 14])(
  "v%i: the GM composes a trap with a prize, and a player rolls it from the card",
  async (generation) => {
    const table = await openFight({ generation, world: WORLD });
    const [gm, one] = await Promise.all(["GM", "Player 1"].map((name) => table.join(name)));
    await button(await openTab(gm, "combat"), "Traps and challenges").click();
    await button(gm, "Compose a new one").click();
    const trap = await frontSheet(gm, "Trap or challenge");
    await type(field(trap, "Level"), 2);
    const chest = await addPart(trap, "check", "Check 1", { Stat: "Intellect" });
    const prize = await addPart(chest, "effect", "Effect 1", { When: "On a pass", Effect: "Gains an item" });
    await dragFromPack(gm, "maze-equipment", "Sword and Shield", field(prize, "Text"));
    const darts = await addPart(trap, "check", "Check 2");
    await type(field(darts, "What happens"), "Darts fly.");
    await type(field(await addPart(darts, "effect", "Effect 1"), "Amount"), 3);
    await button(trap, "Move up: Check 2").click();
    await expect.poll(() => field(chest, "What happens").inputValue()).toBe("Darts fly.");

    const ada = await openSheet(one, "Ada");
    await table.scriptDice(gm, sums(80, 20));
    await textOf(await posts(one, () => button(trap, "Start for the party").click())).toContain("Darts fly.");
    await play(one, cards(one).last(), "rollStep");
    await poolOf(ada, "rp").toBe(7);
    await play(one, cards(one).last(), "rollStep");
    await textOf(ada.locator(".maze-facts")).toContain("Sword and Shield");
    await play(gm, cards(gm), "endEncounter");
    await poolOf(ada, "xp").toBe(3);

    await openTab(gm, "combat");
    await button(gm, "Ask for a check").click();
    await askDialog(gm).getByRole("checkbox", { name: "Ada" }).check();
    await field(askDialog(gm), "Modifier (+ helps, − hurts)").fill("-15");
    const asked = await posts(one, () => askDialog(gm).locator("[type=submit]").click());
    await table.scriptDice(gm, sums(40));
    await textOf(await play(one, asked, "check")).toMatch(/55[^]*fail/i);
  },
);

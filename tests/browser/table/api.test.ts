import { join } from "node:path";
import { expect, test } from "vitest";
import { projectRoot, readText } from "../../../tools/files.ts";
import { ADA, copies, openFight, textOf } from "../../support/fight.ts";
import { openSheet, targetToken } from "../../support/interface.ts";
import { cards } from "../../support/velvet.ts";

const examples = [...readText(join(projectRoot, "docs/api.md")).matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);

test("every example of the API page runs", async () => {
  const table = await openFight({ world: { scenes: copies({ name: "Ogre" }).scenes } });
  const [gm, ada] = await Promise.all(["GM", "Player 1"].map((name) => table.join(name)));
  await ada.evaluate(`game.user.update({ character: "${ADA.slice(6)}" }).then(() => {})`);
  await ada.evaluate(
    `void Hooks.on("velvet-dice.exchange", (card) => (globalThis.heard ??= []).push(card.request.kind))`,
  );
  await targetToken(ada, "Ogre");
  const results = [];
  for (const [index, code] of examples.entries())
    results.push(await (index < 2 ? ada : gm).evaluate(`(async () => {${code}})()`));
  expect(results).toEqual(["done", "done", "done", "refused"]);
  await expect.poll(() => ada.evaluate("heard")).toEqual(["act", "act", "act", "undo"]);
});

test("a journal link rolls for the reader's character, and an unknown one stays text", async () => {
  const pages = [
    { name: "Door", type: "text", text: { content: "<p>@Velvet[check physique -10]{Force it} @Velvet[juggle]</p>" } },
  ];
  const table = await openFight({ world: { journal: [{ name: "Door", ownership: { default: 2 }, pages }] } });
  const ada = await table.join("Player 1");
  await ada.evaluate(`game.user.update({ character: "${ADA.slice(6)}" }).then(() => {})`);
  const journal = await openSheet(ada, "Door", "journal");
  await journal.getByRole("button", { name: "Force it" }).click();
  await textOf(cards(ada)).toMatch(/Ada[^]*10/);
  await textOf(journal).toContain("@Velvet[juggle]");
});

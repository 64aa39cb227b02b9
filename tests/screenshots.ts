import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { projectRoot } from "../tools/files.ts";
import { setup } from "./support/build.ts";
import { frontSheet, openTab, setTheme } from "./support/interface.ts";
import { openScene, tour } from "./support/tour.ts";
import { scriptDice } from "./support/table.ts";
import { api, GAMES, untilPlayable } from "./support/velvet.ts";

// With --all DIR, it pictures every sheet, card and dialog in both themes, in place of the manual's few.
const { values, positionals } = parseArgs({ options: { all: { type: "string" } }, allowPositionals: true });
const folder = values.all ?? join(projectRoot, "docs/images");
mkdirSync(folder, { recursive: true });
const removeBuild = setup();

async function pictureAll(game, gm, ids) {
  for (const theme of ["light", "dark"] as const) {
    await setTheme(gm, theme);
    await untilPlayable(gm);
    await tour(gm, ids, (name, place) => place.screenshot({ path: join(folder, `${game}-${name}-${theme}.png`) }));
  }
}

/** The action that each game's picture has played, and points at. */
const SHOWN = {
  "maze-escape": { action: "attack" },
  temptation: { action: "check" },
  "primrose-manor": { action: "task" },
  enferia: { action: "exhaust" },
  "maiden-saga": { action: "conflict" },
};

const openSheet = (gm, uuid) =>
  gm.evaluate(`fromUuid("${uuid}").then(({ sheet }) => void sheet.render(true, { position: { left: 272, top: 56 } }))`);

/** A character's sheet, the tracker and the chat log, with the odds of an action on show. */
async function pictureTable(game, gm, ids) {
  await gm.setViewportSize({ width: 1600, height: 860 });
  await setTheme(gm, GAMES.indexOf(game) % 2 ? "light" : "dark");
  await untilPlayable(gm);
  const { action } = SHOWN[game];
  const aimed = !/check|task/.test(action);
  await scriptDice(gm, game === "maze-escape" ? [14, 9, 17, 6, 12, 8, 15, 3, 11, 7] : [5, 2, 6, 3, 1, 4, 6, 2]);
  await api(gm, "act", { action, actor: ids[1], targets: aimed ? [ids.at(-1)] : [] });
  await (await openTab(gm, "combat")).locator(".aim").last().click();
  await openSheet(gm, ids[0]);
  await gm.locator(".vd-sheet .vd-header").waitFor();
  const button = gm.locator(`.vd-sheet [data-vd-odds][data-vd-action=${action}]:visible`).first();
  if (await button.count()) {
    await button.hover();
    await gm.locator(".vd-outlook").waitFor();
  }
  await gm.screenshot({ path: join(folder, `${game}.png`) });
}

async function pictureComposer(gm) {
  const pack = `game.packs.get("velvet-dice.maze-equipment")`;
  const uuid = await gm.evaluate(`${pack}.getDocuments({ name: "Weighted Net" })
    .then(([net]) => Item.implementation.create(net.toObject())).then(({ uuid }) => uuid)`);
  await openSheet(gm, uuid);
  await (await frontSheet(gm, "Weighted Net")).screenshot({ path: join(folder, "maze-composer.png") });
}

for (const game of positionals.length ? positionals : GAMES) {
  const { table, gm, ids } = await openScene(game, values.all ? 25 : 0);
  try {
    await (values.all ? pictureAll : pictureTable)(game, gm, ids);
    if (!values.all && game === "maze-escape") await pictureComposer(gm);
  } finally {
    await table.close();
  }
}
removeBuild();

import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { projectRoot } from "../tools/files.ts";
import { setup } from "./support/build.ts";
import { openTab, setTheme } from "./support/interface.ts";
import { openScene, tour } from "./support/tour.ts";
import { GAMES, untilPlayable } from "./support/velvet.ts";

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

/** A character's sheet, the tracker and the chat log, with the odds of the first action on show. */
async function pictureTable(game, gm, ids) {
  await gm.setViewportSize({ width: 1400, height: 860 });
  await setTheme(gm, GAMES.indexOf(game) % 2 ? "light" : "dark");
  await untilPlayable(gm);
  await (await openTab(gm, "combat")).locator(".aim").last().click();
  await gm.evaluate(`void fromUuidSync("${ids[0]}").sheet.render(true, { position: { left: 16, top: 56 } })`);
  await gm.locator(".vd-sheet [data-vd-odds]").first().hover();
  await gm.locator(".vd-outlook").waitFor();
  await gm.screenshot({ path: join(folder, `${game}.png`) });
}

for (const game of positionals.length ? positionals : GAMES) {
  const { table, gm, ids } = await openScene(game, values.all ? 25 : 0);
  try {
    await (values.all ? pictureAll : pictureTable)(game, gm, ids);
  } finally {
    await table.close();
  }
}
removeBuild();

import type { Locator, Page } from "playwright-core";
import { seeded } from "../../module/engine/dice.ts";
import { closeWindow, openTab } from "./interface.ts";
import { legalIntent, sampleWorld, snapshotOn } from "./live-play.ts";
import { api, askDialog, openVelvet } from "./velvet.ts";

export type Visit = (name: string, place: Locator) => Promise<unknown>;

/** A game's practice scene in mid-encounter, with a card for each of some seeded actions. */
export async function openScene(game: string, actions = 25, options = {}) {
  const { world, ids } = sampleWorld(game);
  const table = await openVelvet(game, { ...options, world });
  const gm = await table.join("GM");
  await api(gm, "act", { action: "join", targets: ids });
  await api(gm, "act", { action: "startEncounter" });
  const random = seeded(3);
  for (let played = 0; played < actions; played++) {
    const { intent } = await legalIntent(game, await snapshotOn(gm, ids), random);
    if (!/^(leave|endEncounter)$/.test(intent.action)) await api(gm, "act", intent);
  }
  return { table, gm, ids };
}

async function visitTabs(name: string, window: Locator, visit: Visit) {
  await window.locator("[data-application-part]").waitFor();
  const tabs = await window.locator(".vd-tabs button").all();
  if (!tabs.length) await visit(name, window);
  for (const tab of tabs) {
    await tab.click();
    await visit(`${name}-${await tab.getAttribute("data-tab")}`, window);
  }
}

/** One played and one blank document of each type. */
const sheetsOf = (page: Page, ids: string[]) =>
  page.evaluate(async (all) => {
    const actors = all.map((id) => fromUuidSync(id));
    const packs = game.packs.filter((pack) => pack.visible && pack.documentName === "Item");
    const items = [
      ...actors.flatMap((actor) => actor.items.contents),
      ...(await Promise.all(packs.map((pack) => pack.getDocuments()))).flat(),
    ];
    const found = new Map([...actors, ...items].reverse().map((each) => [each.type, each.uuid]));
    for (const type of game.documentTypes.Actor) {
      if (type !== "base" && new Actor.implementation({ name: "-", type }).visible) {
        found.set(`${type}-new`, (await Actor.implementation.create({ name: "Nova", type })).uuid);
      }
    }
    return [...found];
  }, ids);

/** Shows the GM every sheet, tab, card, tool and dialog of a scene in turn. */
export async function tour(gm: Page, ids: string[], visit: Visit) {
  const popup = async (name: string, open: () => Promise<unknown>) => {
    await open();
    const window = gm.locator(".application.vd:has(> .window-content)").last();
    await visitTabs(name, window, visit);
    await closeWindow(window);
  };
  await visit("cards", gm.locator("#chat"));
  const tracker = await openTab(gm, "combat");
  await visit("tracker", tracker);
  for (const [index, tool] of (await tracker.locator("[data-action=vdTool]").all()).entries())
    await popup(`tool-${index}`, () => tool.click());
  for (const [name, uuid] of await sheetsOf(gm, ids)) {
    await popup(name, () => gm.evaluate(`fromUuid("${uuid}").then((found) => void found.sheet.render(true))`));
  }

  await gm.evaluate(`void fromUuidSync("${ids[0]}").sheet.render(true)`);
  const sheet = gm.locator(".vd-sheet");
  await sheet.locator(".vd-tabs button").first().click();
  const asked = new Set();
  for (const button of await sheet.locator(".vd-button:not([aria-disabled]):visible").all()) {
    const action = await button.getAttribute("data-vd-action");
    if (asked.has(action)) continue;
    asked.add(action);
    await button.click({ modifiers: ["Shift"] });
    await visitTabs(`ask-${action}`, askDialog(gm), visit);
    await closeWindow(askDialog(gm));
  }
  await closeWindow(sheet);
  for (const menu of ["welcome", "limits"]) {
    await popup(menu, () =>
      gm.evaluate(`void new (game.settings.menus.get("velvet-dice.${menu}").type)().render(true)`),
    );
  }
}

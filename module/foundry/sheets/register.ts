import { currentGame, games } from "../current.ts";
import type { Kit } from "../game.ts";
import { ID } from "../id.ts";
import { ActorSheet } from "./actor-sheet.ts";
import { ItemSheet } from "./item-sheet.ts";

/** Another game's types get the bare sheets, which say whose they are. */
export function registerSheets({ sheets }: Kit): void {
  const others = games().filter((each) => each !== currentGame());
  const kinds = [
    [Actor, sheets.Actor, ActorSheet, others.flatMap((each) => Object.keys(each.actors))],
    [Item, sheets.Item, ItemSheet, others.flatMap((each) => Object.keys(each.items))],
  ] as const;
  for (const [documentClass, own, bare, foreign] of kinds) {
    const all = Object.entries({ ...Object.fromEntries(foreign.map((type) => [type, bare])), ...own });
    for (const Sheet of new Set(all.map(([, each]) => each))) {
      const types = all.filter(([, each]) => each === Sheet).map(([type]) => type);
      foundry.applications.apps.DocumentSheetConfig.registerSheet(documentClass, ID, Sheet as never, {
        types,
        makeDefault: true,
        label: "VD.name",
      });
    }
  }
}

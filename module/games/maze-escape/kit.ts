import type { Kit } from "../../foundry/game.ts";
import { facts, rowButtons, tableButtons } from "./buttons.ts";
import { link } from "./links.ts";
import { RULES } from "./rules/index.ts";
import type { Maze } from "./rules/state.ts";
import { CharacterSheet, MonsterSheet } from "./sheets/fighter-sheets.ts";
import { MazeItemSheet } from "./sheets/item-sheet.ts";
import { profile, summary } from "./summary.ts";

const PARTIALS = ["creation", "equipment", "form", "numbers", "play", "rows"];
const ITEM_TYPES = ["weapon", "clothing", "gear", "skill", "special", "challenge"];

export const kit: Kit<Maze> = {
  rules: RULES,
  sheets: {
    Actor: { character: CharacterSheet, monster: MonsterSheet },
    Item: Object.fromEntries(ITEM_TYPES.map((type) => [type, MazeItemSheet])),
  },
  partials: Object.fromEntries(PARTIALS.map((name) => [`maze-${name}`, `maze-escape/parts/${name}`])),
  summary,
  profile,
  rowButtons,
  tableButtons,
  facts,
  link,
  tools: [
    {
      label: "FORECAST.title",
      icon: "fa-chart-column",
      gmOnly: true,
      open: async () => (await import("./forecast/panel.ts")).Forecast.open(),
    },
    {
      label: "MAZE_SHEET.challenges.title",
      icon: "fa-dungeon",
      gmOnly: true,
      open: async () => (await import("./windows/challenges.ts")).Challenges.open(),
    },
  ],
  starter: {
    playerType: "character",
    journal: "maze-journal",
    ready: ["Mara Voss", "Lucien Vale", "Doctor Ilse Kerr", "Odo Brandt"].map((name) => ["maze-characters", name]),
    others: [["maze-monsters", "Maze Bandit"]],
  },
};

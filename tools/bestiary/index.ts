import { FIGHTS } from "../../module/games/maze-escape/forecast/tally.ts";
import { percent } from "../../module/foundry/odds/index.ts";
import { markdownTable } from "../markdown-table.ts";
import { chanceAgainst, COPIES, levelFor, MONSTERS } from "./rating.ts";

const rows = MONSTERS.map((monster) => {
  const chances = COPIES.map((count) => chanceAgainst(monster, count, FIGHTS));
  const level = levelFor(chances);
  if (level !== monster.level) console.error(`${monster.name} has level ${monster.level}, and rates ${level}.`);
  return { level, cells: [monster.name, String(level), ...chances.map(percent)] };
}).sort((a, b) => a.level - b.level);

console.log(markdownTable([["Monster", "Level", ...COPIES.map(String)], ...rows.map(({ cells }) => cells)]));

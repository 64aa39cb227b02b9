import { nameOf, say } from "../../engine/text.ts";
import type { Badge, Kit, Summary } from "../../foundry/game.ts";
import { levelOf, outOf, partnersOf, statusesOf } from "./rules/index.ts";
import type { Fighter, Maze, MazeScene } from "./rules/state.ts";
import { STATS, STATUS_TOPICS } from "./rules/terms.ts";

function statusBadges(fighter: Fighter, scene: MazeScene): Badge[] {
  return statusesOf(scene, fighter).map(({ id, count }) => ({
    id,
    label: `MAZE.status.${id}.name`,
    hint: `MAZE.status.${id}.hint`,
    count: count || undefined,
    topics: STATUS_TOPICS[id],
  }));
}

function otherBadges(fighter: Fighter, scene: MazeScene): Badge[] {
  const partners = partnersOf(scene, fighter).map(nameOf);
  const monster = fighter.type === "monster";
  return [
    partners.length > 0 && { label: say("MAZE_SHEET.badge.engaged", { partners }), topics: ["sex"] },
    monster && fighter.side === "party" && { label: "MAZE_SHEET.badge.ally" },
    monster && fighter.deal > 0 && { label: "MAZE.pool.deal", count: fighter.deal },
    !monster && fighter.pregnancy !== "none" && { label: "MAZE_SHEET.badge.pregnant", topics: ["pregnancy"] },
  ].filter((badge) => badge !== false);
}

export function summary(fighter: Fighter, scene: MazeScene): Summary {
  const out = outOf(fighter, scene);
  return {
    pools: [
      { id: "rp", label: "MAZE.pool.rp", ...fighter.rp, tone: "good" },
      { id: "lp", label: "MAZE.pool.lp", ...fighter.lp, tone: "bad" },
    ],
    badges: [...statusBadges(fighter, scene).filter(({ id }) => id !== out), ...otherBadges(fighter, scene)],
    out: out && `MAZE.out.${out}`,
    side: `MAZE.side.${fighter.side}`,
  };
}

export const profile: Kit<Maze>["profile"] = (fighter) => [
  { label: "MAZE_SHEET.level", value: levelOf(fighter) },
  ...STATS.map((stat) => ({ label: `MAZE.stat.${stat}`, value: fighter[stat] })),
  ...(fighter.type === "character" ? [{ label: "MAZE.pool.xp", value: fighter.xp }] : []),
];

import type { Snapshot } from "../../../engine/state.ts";
import { BLANK } from "../rules/blanks.ts";
import { type Fighter, type Maze, TABLE } from "../rules/state.ts";

export interface Entry {
  readonly fighter: Fighter;
  readonly count: number;
}

/** As after a rest with no fight behind them, but for what only the GM ends (M32). */
function rested(fighter: Fighter): Fighter {
  const { rp, lp, statuses } = fighter;
  const { deal, persuaders } = BLANK.monster;
  return {
    ...fighter,
    ...(fighter.type === "monster" && { deal, persuaders }),
    rp: { ...rp, value: rp.max },
    lp: { ...lp, value: 0 },
    orgasms: 0,
    used: [],
    statuses: statuses.filter(({ id }) => id === "pentUp" || id === "broken"),
  };
}

/** A fight that has yet to start. Copies are numbered. */
export function newFight(
  lineup: readonly Entry[],
  world: Pick<Snapshot<Maze>, "options" | "lines">,
  { rest = true, ambushed = false } = {},
): Snapshot<Maze> {
  const actors = lineup.flatMap(({ fighter, count }) =>
    Array.from({ length: count }, (_, copy) => ({
      ...(rest ? rested(fighter) : fighter),
      id: copy ? `${fighter.id}#${copy}` : fighter.id,
      name: count > 1 ? `${fighter.name} ${copy + 1}` : fighter.name,
    })),
  );
  const table = { ...TABLE, ambushed, roster: actors.map(({ id }) => id) };
  return { table, actors, options: world.options, lines: world.lines };
}

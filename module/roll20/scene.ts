import { same } from "../engine/changes.ts";
import type { Rules } from "../engine/rules.ts";
import { type Id, sceneOf } from "../engine/state.ts";
import { RULES } from "../games/maze-escape/rules/index.ts";
import { engagementOf } from "../games/maze-escape/rules/sides.ts";
import { type Fighter, type Maze, type MazeScene, TABLE } from "../games/maze-escape/rules/state.ts";
import { roll20 } from "./api.ts";
import { ANY_FIGHTER, type Party, shipped, type Tie } from "./seat.ts";

/** A sheet sees only a corner of the fight, so it cannot tell when that is over. */
export const SHEET_RULES: Rules<Maze> = { ...RULES, turns: { ...RULES.turns, over: undefined } };

/** The topic of those known only by a tie. It is always a line, so no action can reach them. */
const ABSENT = "absent";

export const isAbsent = ({ topics }: Fighter): boolean => topics.includes(ABSENT);

function absentees(parties: readonly Party[]): Fighter[] {
  const found = new Map<Id, Fighter>();
  for (const { engaged: _engaged, ...tie } of parties.flatMap(({ ties }) => ties)) {
    if (parties.some(({ fighter }) => fighter.id === tie.id)) continue;
    const statuses = [...(found.get(tie.id)?.statuses ?? []), ...tie.statuses];
    found.set(tie.id, { ...ANY_FIGHTER, ...tie, statuses, topics: [ABSENT] } as Fighter);
  }
  return [...found.values()];
}

/** Two sheets that name the same fighter are in the same engagement. */
function engagementsOf(parties: readonly Party[]): Id[][] {
  const groups = parties
    .map(({ fighter, ties }) => [fighter.id, ...ties.filter(({ engaged }) => engaged).map(({ id }) => id)])
    .filter((group) => group.length > 1);
  const everyone = [...new Set(groups.flat())];
  return everyone.length < groups.flat().length ? [everyone] : groups;
}

/** The scene as one or two sheets know it, in free order. The round and the options are the party's side's. */
export function sceneWith(parties: readonly [Party, ...Party[]]): MazeScene {
  const { table, options } = parties.find(({ fighter }) => fighter.side === "party") ?? parties[0];
  const actors = [...parties.map(({ fighter }) => ({ ...fighter })), ...absentees(parties)];
  const roster = actors.map(({ id }) => id);
  return {
    ...sceneOf<Maze>({
      actors,
      options,
      lines: [ABSENT],
      table: { ...TABLE, ...table, roster, engagements: engagementsOf(parties) },
    }),
    source(key) {
      const item = shipped(key);
      return item && { ...item, id: roll20.generateRowID().toLowerCase() };
    },
  };
}

/** What has changed in how one fighter is tied to each of the others. */
export function retied(before: MazeScene, after: MazeScene, own: Id): Partial<Tie>[] {
  const bond = (scene: MazeScene, id: Id) => ({
    engaged: !!engagementOf(scene, own)?.includes(id),
    statuses: scene.find(id)?.statuses.filter(({ source }) => source === own) ?? [],
  });
  return after.everyone().flatMap(({ id, name, type, side }) => {
    const [old, now] = [bond(before, id), bond(after, id)];
    const changed = Object.entries(now).filter(([key, value]) => !same(value, old[key as keyof typeof old]));
    return id !== own && changed.length ? { id, name, type, side, ...Object.fromEntries(changed) } : [];
  });
}

import { forecast } from "../../module/games/maze-escape/forecast/fights.ts";
import { newFight } from "../../module/games/maze-escape/forecast/lineup.ts";
import { type Character, DEFAULT_OPTIONS, type Monster } from "../../module/games/maze-escape/rules/state.ts";
import { mazePack } from "../replay/maze-packs.ts";

export const PARTY = Object.values(mazePack<Character>("maze-characters"));
export const MONSTERS = Object.values(mazePack<Monster>("maze-monsters"));

/** A group is a match for the party when the party wins less often than this. */
const MATCHED = 0.75;

/** The most copies that it takes to be a match, for levels 5 down to 1. */
export const COPIES = [1, 2, 4, 6, 8];

/** The chance that the sample characters, rested, beat so many copies of a monster. */
export function chanceAgainst(monster: Monster, count: number, fights: number): number {
  const lineup = [...PARTY.map((fighter) => ({ fighter, count: 1 })), { fighter: monster, count }];
  const snapshot = newFight(lineup, { options: DEFAULT_OPTIONS });
  return forecast({ snapshot, policy: "best", fights, seed: 1 }).verdicts.won / fights;
}

/** From the party's chance against each number of `COPIES`. */
export function levelFor(chances: readonly number[]): number {
  const first = chances.findIndex((chance) => chance < MATCHED);
  return first < 0 ? 0 : COPIES.length - first;
}

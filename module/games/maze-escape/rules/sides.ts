import { actorIn, fighters, type Id } from "../../../engine/state.ts";
import type { Intent } from "../../../engine/intent.ts";
import { outOf } from "./derived.ts";
import type { Character, Fighter, MazePlay, MazeScene } from "./state.ts";
import type { Side } from "./terms.ts";

export const actorOf = (scene: MazeScene, intent: Intent): Fighter => actorIn(scene, intent.actor);

export const targetsOf = (scene: MazeScene, intent: Intent): Fighter[] =>
  intent.targets.map((id) => actorIn(scene, id));

export const listed = (scene: MazeScene, fighter: Fighter): boolean => scene.table.roster.includes(fighter.id);

export const inFight = ({ table }: MazeScene): boolean => table.round > 0 && !table.challenge;

export const isCharacter = (fighter: Fighter): fighter is Character => fighter.type === "character";

/** Those whom a fighter's doings can touch: the encounter, or everyone for a fighter who is in none. */
export const around = (scene: MazeScene, fighter: Fighter): readonly Fighter[] =>
  listed(scene, fighter) ? fighters(scene) : scene.everyone();

/** Opponents in the encounter, those who are out included. */
export const opponentsOf = (scene: MazeScene, fighter: Fighter): Fighter[] =>
  fighters(scene).filter(({ side }) => side !== fighter.side);

const inParty = ({ side }: Fighter) => side === "party";

/** The party's side of the encounter, or else of the world. */
export function partyOf(scene: MazeScene): Fighter[] {
  const present = fighters(scene).filter(inParty);
  return present.length ? present : scene.everyone().filter(inParty);
}

export function engagementOf({ table }: MazeScene, id: Id): readonly Id[] | undefined {
  for (const members of table.engagements) for (const member of members) if (member === id) return members;
  return undefined;
}

/** The other side of a fighter's engagement. */
export const partnersOf = (scene: MazeScene, fighter: Fighter): Fighter[] =>
  (engagementOf(scene, fighter.id) ?? [])
    .map((id) => scene.find(id))
    .filter((other): other is Fighter => !!other && other.side !== fighter.side);

/** M13: engagements that meet merge. */
export function engage(play: MazePlay, a: Fighter, b: Fighter): void {
  const { scene } = play;
  const ours = engagementOf(scene, a.id) ?? [a.id];
  const theirs = engagementOf(scene, b.id) ?? [b.id];
  if (ours === theirs) return;
  const others = scene.table.engagements.filter((members) => members !== ours && members !== theirs);
  play.set(scene.table, "engagements", [...others, [...ours, ...theirs]]);
}

/** M13: an engagement ends when one side has nobody left in it. */
export function disengage(play: MazePlay, fighter: Fighter): void {
  const { scene } = play;
  const left = engagementOf(scene, fighter.id);
  if (!left) return;
  const staying = left.filter((id) => id !== fighter.id && scene.find(id));
  const sides = staying.map((id) => scene.find(id)?.side);
  const lasts = sides.some((side) => side !== sides[0]);
  const others = scene.table.engagements.filter((members) => members !== left);
  play.set(scene.table, "engagements", lasts ? [...others, staying] : others);
}

/** The monsters that the party faced, with those that it won over in this fight. */
export const faced = (fighter: Fighter): boolean =>
  fighter.side === "monsters" || (fighter.type === "monster" && fighter.deal > 0);

/** M21, M39. Nobody wins while a side has still to be added. */
export function winner(scene: MazeScene): Side | null {
  if (scene.table.surrendered) return "monsters";
  const all = fighters(scene);
  let standing: Side | undefined;
  for (const fighter of all) {
    if (fighter.side === standing || outOf(fighter, scene)) continue;
    if (standing) return null;
    standing = fighter.side;
  }
  return all.some(inParty) && all.some(faced) ? (standing ?? "monsters") : null;
}

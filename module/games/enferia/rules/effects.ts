import type { Play } from "../../../engine/play.ts";
import { itemName, nameOf, say } from "../../../engine/text.ts";
import { statName, statOf, unableToAct } from "./duelist.ts";
import { energyOf, maxEnergy } from "./energy.ts";
import { type Duelist, type Enferia, type Garment, MAX_XP, type Stat, STATS } from "./state.ts";

export type EnferiaPlay = Play<Enferia>;

export function setEnergy(play: EnferiaPlay, actor: Duelist, energy: number): void {
  const { options } = play.scene;
  const [before, max] = [energyOf(options, actor), maxEnergy(options, actor)];
  const after = Math.min(max, Math.max(0, energy));
  play.set(actor, "drained", max - after);
  if (after !== before) play.tell({ type: "change", who: actor.id, label: "ENFERIA.energy", before, after });
}

/** Sets a Stat's current value, within its rating. */
export function setStat(play: EnferiaPlay, actor: Duelist, stat: Stat, value: number): void {
  const before = statOf(actor, stat);
  const after = Math.min(actor.stats[stat], Math.max(0, value));
  play.set(actor, "lowered", { ...actor.lowered, [stat]: actor.stats[stat] - after });
  if (after !== before) play.tell({ type: "change", who: actor.id, label: statName(stat), before, after });
}

export function setEveryStat(play: EnferiaPlay, actor: Duelist, value: number): void {
  for (const stat of STATS) setStat(play, actor, stat, value);
}

export function setXp(play: EnferiaPlay, actor: Duelist, xp: number): void {
  // Shares such as thirds must add up to whole points exactly (E14).
  const after = Math.min(MAX_XP, Math.max(0, Math.abs(xp - Math.round(xp)) < 1e-9 ? Math.round(xp) : xp));
  if (after !== actor.xp) play.tell({ type: "change", who: actor.id, label: "ENFERIA.xp", before: actor.xp, after });
  play.set(actor, "xp", after);
}

export function setWorn(play: EnferiaPlay, actor: Duelist, garments: readonly Garment[], worn: boolean): void {
  const moved = garments.filter((garment) => garment.worn !== worn);
  if (!moved.length) return;
  for (const garment of moved) play.setItem(actor, garment, { worn });
  const text = say(`ENFERIA.note.${worn ? "dons" : "loses"}`, { name: nameOf(actor), garments: moved.map(itemName) });
  play.tell({ type: "note", text, topics: worn ? [] : ["stripping", ...moved.flatMap(({ topics }) => topics)] });
}

export function free(play: EnferiaPlay, actor: Duelist): void {
  if (!actor.heldBy) return;
  play.set(actor, "heldBy", null);
  play.tell({ type: "note", text: say("ENFERIA.note.free", { name: nameOf(actor) }), topics: ["restraint"] });
}

export function letGo(play: EnferiaPlay, holder: Duelist): void {
  for (const other of play.scene.everyone()) if (other.heldBy === holder.id) free(play, other);
}

/** Ends every hold on someone, and every hold of theirs. */
export function disengage(play: EnferiaPlay, actor: Duelist): void {
  free(play, actor);
  letGo(play, actor);
}

/** Makes a change to someone. If it leaves them stripped or helpless, says so and ends their holds. */
export function afflict<Result>(play: EnferiaPlay, actor: Duelist, change: () => Result): Result {
  const before = unableToAct(play.scene, actor);
  const result = change();
  const after = unableToAct(play.scene, actor);
  if (after && after.key !== before?.key) {
    play.note(after, "neutral");
    letGo(play, actor);
  }
  return result;
}

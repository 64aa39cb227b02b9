import { changeFavor } from "./favor.ts";
import { explode, isHead } from "./household.ts";
import { about, spiritOf } from "./resident.ts";
import type { ManorPlay, Resident } from "./types.ts";

export function setStress(play: ManorPlay, actor: Resident, after: number): void {
  if (after === actor.stress) return;
  play.tell({ type: "change", who: actor.id, label: "PRIMROSE.stress", before: actor.stress, after });
  play.set(actor, "stress", after);
}

/** P10 */
export function calm(play: ManorPlay, actor: Resident, amount: number): void {
  setStress(play, actor, actor.stress - amount);
  changeFavor(play, actor, -amount, "calm");
}

/** P19 */
export function strain(play: ManorPlay, head: Resident): void {
  play.set(head, "exploding", false);
  play.set(head, "strained", true);
  play.note(about("note.strained", head), "neutral");
}

function holdsBack(play: ManorPlay, actor: Resident): boolean {
  if (!isHead(play.scene, actor)) return false;
  const options = [
    { value: "explode", label: "PRIMROSE.answer.explode" },
    { value: "holdBack", label: "PRIMROSE.answer.holdBack" },
  ] as const;
  return play.ask({ who: actor.id, prompt: about("ask.holdBack", actor), options }) === "holdBack";
}

/** P9, P10, P19: Spirit is tested only when Stress is gained. A negative amount removes Stress. */
export function changeStress(play: ManorPlay, actor: Resident, amount: number): void {
  setStress(play, actor, Math.max(0, actor.stress + amount));
  if (amount <= 0 || actor.exploding) return;
  const excess = actor.stress - spiritOf(actor);
  if (actor.strained) return play.note(about("note.strainExtended", actor));
  if (actor.role === "butler") {
    if (excess <= 0) return;
    play.note(about("note.butlerPays", actor));
    return calm(play, actor, excess);
  }
  if (excess >= 0) (holdsBack(play, actor) ? strain : explode)(play, actor);
}

/** P9 */
export function endExplosion(play: ManorPlay, actor: Resident): void {
  play.set(actor, "exploding", false);
  play.set(actor, "strained", false);
  play.note(about("note.recovers", actor), "neutral");
  setStress(play, actor, 0);
}

import { d } from "../../../engine/dice.ts";
import type { Text } from "../../../engine/text.ts";
import { demote, fillVacancy, isHead } from "./household.ts";
import { about, unlessServant } from "./resident.ts";
import { filled, slotKey } from "./slots.ts";
import { LEDGER_LENGTH, type LedgerEntry, type ManorPlay, type ManorScene, type Resident } from "./types.ts";

const NOTE_LENGTH = 80;

export type Reason =
  | "start"
  | "award"
  | "penalty"
  | "share"
  | "boost"
  | "calm"
  | "raise"
  | "event"
  | "seduction"
  | "order"
  | "obeyed"
  | "cooking"
  | "victory"
  | "legacy"
  | "adjust";

/** Newest first. */
export const ledgerOf = (actor: Resident): LedgerEntry[] =>
  filled(actor.ledger)
    .map(([, entry]) => entry)
    .sort((a, b) => b.serial - a.serial);

/** Every change of Favor comes through here, so that the ledger is whole and P19's demotion is immediate. */
export function changeFavor(play: ManorPlay, actor: Resident, amount: number, reason: Reason, note = ""): void {
  if (!amount) return;
  const before = actor.favor;
  const balance = before + amount;
  const serial = (ledgerOf(actor)[0]?.serial ?? -1) + 1;
  const entry = { serial, reason, note: note.trim().slice(0, NOTE_LENGTH), amount, balance };
  play.set(actor, "favor", balance);
  play.set(actor, "ledger", { ...actor.ledger, [slotKey(serial % LEDGER_LENGTH)]: entry });
  play.tell({ type: "change", who: actor.id, label: "PRIMROSE.favor", before, after: balance });
  if (balance <= 0 && isHead(play.scene, actor)) demote(play, actor);
  fillVacancy(play);
}

/** P4: the GM's own dice and those of the GM's characters are secret, unless the world opens them. */
export const secrecy = (scene: ManorScene, roller: Resident | null): { gmOnly?: true } =>
  !scene.options.openRolls && (!roller || roller.npc || roller.role === "master") ? { gmOnly: true } : {};

export function rollD6(play: ManorPlay, roller: Resident | null, count: number, label: string): number {
  if (!count) return 0;
  return play.sum(play.roll({ who: roller?.id ?? null, label, dice: d(count, 6), ...secrecy(play.scene, roller) }));
}

export function gainRolled(play: ManorPlay, actor: Resident, count: number, reason: Reason): void {
  changeFavor(play, actor, rollD6(play, actor, count, `PRIMROSE.reason.${reason}`), reason);
}

/** P3: a rolled cost may take Favor below 0. */
export function payRolled(play: ManorPlay, actor: Resident, count: number, reason: Reason): number {
  const cost = rollD6(play, actor, count, `PRIMROSE.reason.${reason}`);
  changeFavor(play, actor, -cost, reason);
  return cost;
}

/** P3: nothing can be bought at 0 or less, and a fixed price must be met in full. */
export function unlessAffords(actor: Resident, price = 1): Text | null {
  const poor = about(actor.favor > 0 ? "refuse.price" : "refuse.noFavor", actor, { price });
  return unlessServant(actor) ?? (actor.favor >= price ? null : poor);
}

import type { Intent, Params } from "../../../engine/intent.ts";
import { nameOf, plain, say, type Text } from "../../../engine/text.ts";
import type { Character, TemptationPlay, TemptationScene, ZoneState } from "./state.ts";
import { MAX, type Zone } from "./traits.ts";

export function zoneName(actor: Character | undefined, zone: Zone): Text {
  const own = actor?.zones[zone].name.trim();
  return own ? plain(own) : say(`TEMPTATION.zone.${zone}`);
}

/** T5 */
export const zoneBonus = (actor: Character, zone: Zone): number => Math.max(0, actor.zones[zone].sensitivity - 1);

export const shownZones = (actor: Character, among: readonly Zone[]): Zone[] =>
  among.filter((zone) => !actor.zones[zone].hidden);

export const zoneOptions = (actor: Character | undefined, zones: readonly Zone[]) =>
  zones.map((value) => ({ value, label: zoneName(actor, value) }));

/** A target who has none of the zones is offered them all, so that the refusal is `unlessHasZone`'s clearer one. */
export function zoneParam(scene: TemptationScene, intent: Intent, among: readonly Zone[]): Params {
  const target = scene.find(intent.targets[0] ?? "");
  const shown = target ? shownZones(target, among) : [];
  const options = zoneOptions(target, shown.length ? shown : among);
  return { zone: { kind: "choice", label: "TEMPTATION.param.zone", options, ask: "always" } };
}

export const unlessHasZone = (target: Character, among: readonly Zone[]): Text | null =>
  shownZones(target, among).length ? null : say("TEMPTATION.refuse.noZone", { name: nameOf(target) });

export function setZone(play: TemptationPlay, actor: Character, zone: Zone, fields: Partial<ZoneState>): void {
  play.set(actor, "zones", { ...actor.zones, [zone]: { ...actor.zones[zone], ...fields } });
}

/** T5 */
export function sensitise(play: TemptationPlay, actor: Character, zone: Zone, by: number): void {
  const before = actor.zones[zone].sensitivity;
  const after = Math.min(MAX.sensitivity, before + by);
  if (after <= before) return;
  setZone(play, actor, zone, { sensitivity: after });
  const label = say("TEMPTATION.term.zoneSensitivity", { zone: zoneName(actor, zone) });
  play.tell({ type: "change", who: actor.id, label, before, after });
}

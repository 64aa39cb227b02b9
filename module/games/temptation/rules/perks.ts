import { d } from "../../../engine/dice.ts";
import { optionsOf, textArg } from "../../../engine/intent.ts";
import { oneTarget } from "../../../engine/rules.ts";
import { actorIn, barred } from "../../../engine/state.ts";
import { nameOf, say } from "../../../engine/text.ts";
import { LINE } from "../../../engine/vet.ts";
import { isExhausted, levelOf, perkLevel } from "./character.ts";
import { contactTopics, pairOf, partnerMove, touchTopics, unlessFit, unlessOther } from "./move.ts";
import { givePleasure, hasContactPerk, perkTriggers } from "./pleasure.ts";
import { giveMark, raiseLust } from "./pools.ts";
import { type Character, remember, type TemptationAction, type TemptationPlay } from "./state.ts";
import { DORMANT_ZONES, MAX, traitLabel, type Zone, ZONES } from "./traits.ts";
import { sensitise, setZone, shownZones, unlessHasZone, zoneName, zoneOptions, zoneParam } from "./zones.ts";

const AURA_METRES = 5;

/** T16 */
export function spreadAura(play: TemptationPlay, actor: Character): void {
  const { scene } = play;
  const level = perkLevel(scene, actor, "aura");
  if (!level || isExhausted(actor)) return;
  const reached = scene.everyone().filter((other) => {
    if (other.id === actor.id || barred(scene, other.topics)) return false;
    const metres = scene.distance(actor.id, other.id);
    return metres === null ? scene.table.roster.includes(other.id) : metres <= AURA_METRES;
  });
  if (reached.length) play.tell({ type: "note", text: say(traitLabel("aura")), topics: ["drugs"] });
  for (const other of reached) raiseLust(play, other, level);
}

/** T16: one zone of this partner's, for each PC who has the perk. */
export function enhanceZones(play: TemptationPlay, partner: Character): void {
  const { used } = partner.encounter;
  for (const id of new Set(used.map(({ by }) => by))) {
    const actor = play.scene.find(id);
    const level = actor ? perkLevel(play.scene, actor, "zones") : 0;
    const zones = used.filter(({ by, zone }) => by === id && partner.zones[zone].sensitivity < MAX.sensitivity);
    const [first, ...rest] = zoneOptions(
      partner,
      zones.map(({ zone }) => zone),
    );
    if (!level || !first) continue;
    const prompt = say("TEMPTATION.ask.enhance", { name: nameOf(partner), level });
    sensitise(play, partner, play.ask({ who: id, prompt, options: [first, ...rest] }), level);
  }
}

function grow(play: TemptationPlay, target: Character, zone: Zone, percent: number): void {
  const before = target.zones[zone].growth;
  const after = Math.min(MAX.stored, before + percent);
  setZone(play, target, zone, { growth: after });
  const label = say("TEMPTATION.term.zoneGrowth", { zone: zoneName(target, zone) });
  play.tell({ type: "change", who: target.id, label, before, after });
  sensitise(play, target, zone, Math.floor(after / 10) - Math.floor(before / 10));
}

/** T16: the perks that need contact after the PC's orgasm. It spends no turn, and an exhausted PC may take it. */
const release: TemptationAction = {
  label: "TEMPTATION.action.release",
  by: "owner",
  targets: oneTarget,
  topics: (scene, intent) => [...touchTopics(scene, intent), "fluids"],
  params(scene, intent) {
    const options = optionsOf(["contact", "swallow"], "TEMPTATION.release");
    const grows = perkLevel(scene, actorIn(scene, intent.actor), "growth") > 0;
    return {
      how: { kind: "choice", label: "TEMPTATION.param.how", options, ask: "always" },
      ...(grows ? zoneParam(scene, intent, ZONES) : {}),
    };
  },
  refusal(scene, intent) {
    const actor = actorIn(scene, intent.actor);
    if (!hasContactPerk(scene, actor)) return say("TEMPTATION.refuse.noContactPerk");
    return actor.encounter.releaseReady ? null : say("TEMPTATION.refuse.noRelease");
  },
  targetRefusal: (scene, intent, target) =>
    barred(scene, contactTopics(target)) ? LINE : (unlessOther(intent, target) ?? unlessFit(target)),
  run(play, intent) {
    const [actor, target] = pairOf(play.scene, intent);
    remember(play, actor, { releaseReady: false });
    remember(play, target, { engaged: true });
    const value = perkLevel(play.scene, actor, "potency") * (textArg(intent, "how") === "swallow" ? 6 : 3);
    if (value) givePleasure(play, actor, target, [{ label: traitLabel("potency"), value }]);
    if (!target.addicted && perkTriggers(play, actor, "addiction")) giveMark(play, target, "addicted");
    const percent = perkLevel(play.scene, actor, "growth") * levelOf(actor, "volume");
    const [zone] = percent ? shownZones(target, [textArg<Zone>(intent, "zone")]) : [];
    if (zone) grow(play, target, zone, percent);
  },
};

/** T16 */
const awaken = partnerMove("awaken", {
  topics: (scene, intent) => [...touchTopics(scene, intent), "bodyChange"],
  params: (scene, intent) => zoneParam(scene, intent, DORMANT_ZONES),
  refusal(scene, intent) {
    const actor = actorIn(scene, intent.actor);
    if (!levelOf(actor, "newZones")) return say("TEMPTATION.refuse.noPerk", { perk: say(traitLabel("newZones")) });
    return actor.encounter.wokeZone ? say("TEMPTATION.refuse.oncePerEncounter") : null;
  },
  targetRefusal: (_scene, _intent, target) => unlessHasZone(target, DORMANT_ZONES),
  run(play, intent) {
    const [actor, target] = pairOf(play.scene, intent);
    const zone = textArg<Zone>(intent, "zone");
    const bonus = { label: traitLabel("newZones"), value: levelOf(actor, "newZones") - 1 };
    const roll = play.roll({ who: actor.id, label: "TEMPTATION.term.sensitivity", dice: d(1, 6), terms: [bonus] });
    const gain = play.sum(roll) + bonus.value - target.zones[zone].sensitivity;
    remember(play, actor, { wokeZone: true });
    if (gain > 0) sensitise(play, target, zone, gain);
    else play.note(say("TEMPTATION.note.noHigher"));
  },
});

export const perkActions = { release, awaken };

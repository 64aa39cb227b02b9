import { d, NO_DICE } from "../../../engine/dice.ts";
import type { Term } from "../../../engine/events.ts";
import { intend } from "../../../engine/intent.ts";
import { nameOf, say } from "../../../engine/text.ts";
import { effectiveWillpower, isExhausted, isPc, PERK_TOPICS, perkLevel, totalOf } from "./character.ts";
import { corrupt, giveMark, setPool, showChange } from "./pools.ts";
import { type Character, remember, type TemptationPlay, type TemptationScene } from "./state.ts";
import { MAX, type Perk, traitLabel } from "./traits.ts";

const CONTACT_PERKS: readonly Perk[] = ["potency", "addiction", "growth"];

export const hasContactPerk = (scene: TemptationScene, actor: Character): boolean =>
  CONTACT_PERKS.some((perk) => perkLevel(scene, actor, perk) > 0);

/** T16: a d20 of at most twice the perk's level. Nothing is rolled without the perk. */
export function perkTriggers(play: TemptationPlay, actor: Character, perk: Perk): boolean {
  const most = 2 * perkLevel(play.scene, actor, perk);
  if (!most) return false;
  const roll = play.roll({
    who: actor.id,
    label: traitLabel(perk),
    dice: d(1, 20),
    kind: "check",
    against: { label: "TEMPTATION.term.atMost", value: most },
    topics: PERK_TOPICS[perk] ?? [],
  });
  return play.band(roll, [most + 1]) === 0;
}

function orgasm(play: TemptationPlay, actor: Character): void {
  remember(play, actor, { orgasms: actor.encounter.orgasms + 1, releaseReady: isPc(actor), engaged: true });
  const text = say("TEMPTATION.note.orgasm", { name: nameOf(actor) });
  play.tell({ type: "note", text, style: "neutral", topics: ["sex"] });
  corrupt(play, actor, 1);
}

/** T6. Gives whether the bar filled. */
export function fillBar(play: TemptationPlay, actor: Character, value: number, partner?: Character): boolean {
  if (value < MAX.pleasure) {
    setPool(play, actor, "pleasure", value);
    return false;
  }
  showChange(play, actor.id, "pleasure", actor.pleasure.value, MAX.pleasure);
  play.set(actor, "pleasure", { ...actor.pleasure, value: 0 });
  orgasm(play, actor);
  if (isExhausted(actor)) play.note(say("TEMPTATION.note.exhausted", { name: nameOf(actor) }));
  if (hasContactPerk(play.scene, actor)) {
    play.tell({ type: "offer", intent: intend("release", actor.id, partner ? [partner.id] : []) });
  }
  return true;
}

/** T9, shown as the target's own sum so that only those who can observe them read its parts. */
function receive(play: TemptationPlay, target: Character, offered: number, sensitivity: number) {
  const tenths = 10 + Math.floor(target.lust / 5);
  const heightened = Math.floor(((offered + sensitivity) * tenths) / 10);
  const reductions = [
    { label: "TEMPTATION.term.effectiveWillpower", value: 0 - effectiveWillpower(target) },
    { label: traitLabel("endurance"), value: 0 - target.skills.endurance },
  ];
  const share = target.encounter.focus === "none" ? 1 : 0.5;
  const taken = Math.max(1, Math.floor((heightened + totalOf(reductions)) * share));
  const steps: Term[] = [
    { label: "TEMPTATION.term.offered", value: offered },
    { label: "TEMPTATION.term.sensitivity", value: sensitivity },
    { label: "TEMPTATION.pool.lust", value: tenths / 10, times: true },
    ...reductions,
    { label: "TEMPTATION.status.focus", value: share, times: true },
  ];
  const terms = steps.filter(({ value, times }) => value !== (times ? 1 : 0));
  play.showTotal(play.roll({ who: target.id, label: "TEMPTATION.term.taken", dice: NO_DICE, terms }), taken);
  return { heightened, taken };
}

/** T9, with what an orgasm sets off (T15, T16). Gives the Pleasure that the target took. */
export function givePleasure(
  play: TemptationPlay,
  actor: Character,
  target: Character,
  terms: readonly Term[],
  sensitivity = 0,
): number {
  play.roll({ who: actor.id, label: "TEMPTATION.term.offered", dice: NO_DICE, terms });
  const { heightened, taken } = receive(play, target, totalOf(terms), sensitivity);
  const intensity = perkLevel(play.scene, actor, "intensity");
  // Weighed before the orgasm, whose Corruption may change the stage.
  const breaks = intensity > 0 && heightened > 11 - intensity + effectiveWillpower(target);
  if (!fillBar(play, target, target.pleasure.value + taken, actor)) return taken;
  if (perkTriggers(play, actor, "multiple")) orgasm(play, target);
  if (breaks) giveMark(play, target, "mindBreak");
  return taken;
}

import { d, NO_DICE } from "../../../engine/dice.ts";
import type { Term } from "../../../engine/events.ts";
import { numberArg, optionsOf, type Param, textArg } from "../../../engine/intent.ts";
import { oneTarget } from "../../../engine/rules.ts";
import { actorIn, isInPlay, type Json } from "../../../engine/state.ts";
import { nameOf, say } from "../../../engine/text.ts";
import { effectiveWillpower, isPc, termsOf, totalOf } from "./character.ts";
import { pairOf, partnerMove, unlessOther } from "./move.ts";
import { corrupt } from "./pools.ts";
import { type Character, remember, type TemptationAction, type TemptationPlay } from "./state.ts";
import { type Score, SCORES, SEXUAL_SKILLS, traitLabel, ZONES } from "./traits.ts";
import { shownZones, zoneName } from "./zones.ts";

export const passed = (result: Json): boolean => result === "pass";
export const verdict = (won: boolean): Json => (won ? "pass" : "fail");

function announce(play: TemptationPlay, actor: Character, won: boolean): boolean {
  play.note(say(`TEMPTATION.note.${won ? "pass" : "fail"}`, { name: nameOf(actor) }), won ? "win" : "loss");
  return won;
}

/** T4 */
export function beatsNumber(play: TemptationPlay, actor: Character, score: Score, value: number): boolean {
  const terms = termsOf(actor, score);
  const against = { label: "TEMPTATION.term.against", value };
  play.roll({ who: actor.id, label: traitLabel(score), dice: NO_DICE, kind: "check", terms, against });
  return announce(play, actor, totalOf(terms) > value);
}

/** T4. The card shows no margin, from which anyone could work out the opposing score. */
export function beats(
  play: TemptationPlay,
  actor: Character,
  score: Score,
  target: Character,
  resist?: Score,
): boolean {
  const terms = termsOf(actor, score);
  const label = resist ? traitLabel(resist) : "TEMPTATION.term.effectiveWillpower";
  const opposing: Term[] = resist ? termsOf(target, resist) : [{ label, value: effectiveWillpower(target) }];
  play.roll({ who: actor.id, label: traitLabel(score), dice: NO_DICE, kind: "contest", terms });
  play.roll({ who: target.id, label, dice: NO_DICE, kind: "contest", terms: opposing });
  return announce(play, actor, totalOf(terms) > totalOf(opposing));
}

const scoreParam = (name: string, initial: Score): Param => ({
  kind: "choice",
  label: `TEMPTATION.param.${name}`,
  options: optionsOf(SCORES, "TEMPTATION.trait"),
  initial,
  ask: "always",
});

export const AGAINST = { kind: "number", label: "TEMPTATION.param.against", min: -20, max: 999 } as const;

const checking = {
  by: "owner",
  wins: passed,
  topics: (_scene, intent) => (SEXUAL_SKILLS.some((skill) => skill === intent.args.score) ? ["sex"] : []),
} satisfies Partial<TemptationAction>;

const check: TemptationAction = {
  ...checking,
  label: "TEMPTATION.action.check",
  solo: true,
  title(_scene, intent) {
    const score = SCORES.find((each) => each === intent.args.score);
    return score ? say("TEMPTATION.title.check", { score: say(traitLabel(score)) }) : say("TEMPTATION.action.check");
  },
  params: () => ({ score: scoreParam("score", "observation"), against: { ...AGAINST, initial: 3, ask: "always" } }),
  run(play, intent) {
    const actor = actorIn(play.scene, intent.actor);
    return verdict(beatsNumber(play, actor, textArg<Score>(intent, "score"), numberArg(intent, "against")));
  },
};

const oppose: TemptationAction = {
  ...checking,
  label: "TEMPTATION.action.oppose",
  targets: oneTarget,
  params: () => ({ score: scoreParam("score", "deception"), resist: scoreParam("resist", "lieDetection") }),
  targetRefusal: (_scene, intent, target) => unlessOther(intent, target),
  run(play, intent) {
    const [actor, target] = pairOf(play.scene, intent);
    return verdict(beats(play, actor, textArg<Score>(intent, "score"), target, textArg<Score>(intent, "resist")));
  },
};

/** T4, T15 */
const seduce = partnerMove("seduce", {
  topics: () => ["infidelity"],
  wins: passed,
  run(play, intent) {
    const [actor, target] = pairOf(play.scene, intent);
    const won = beats(play, actor, "seduction", target);
    if (won && !isPc(target)) {
      corrupt(play, target, play.sum(play.roll({ who: actor.id, label: "TEMPTATION.pool.corruption", dice: d(1, 4) })));
    }
    return verdict(won);
  },
});

/** T3 */
const read = partnerMove("read", {
  topics: () => ["sex"],
  wins: passed,
  run(play, intent) {
    const [actor, target] = pairOf(play.scene, intent);
    if (!beats(play, actor, "sensualAwareness", target)) return verdict(false);
    const zones = shownZones(target, ZONES).map((zone) =>
      say("TEMPTATION.note.zoneValue", { zone: zoneName(target, zone), value: target.zones[zone].sensitivity }),
    );
    if (zones.length) play.note(say("TEMPTATION.note.sensitivities", { zones }));
    const text = say("TEMPTATION.note.preferences", { text: target.preferences });
    if (target.preferences.trim()) play.tell({ type: "note", text, topics: ["sex"] });
    return verdict(true);
  },
});

/** T10. No line takes this away, since it is how an NPC says no. */
const pushAway = partnerMove("pushAway", {
  npcOnly: true,
  wins: passed,
  run(play, intent) {
    const [actor, target] = pairOf(play.scene, intent);
    const won = beats(play, actor, "finesse", target, "physique");
    if (won) halt(play, actor, "pushedAway");
    return verdict(won);
  },
});

/** Stops the running encounter if they are in it. The engine then says why, and offers the GM its end. */
export function halt(play: TemptationPlay, actor: Character, why: "pushedAway" | "discovered" | "brokenOff"): void {
  const { table } = play.scene;
  if (why === "discovered") remember(play, actor, { hiding: false });
  if (isInPlay(table, actor.id)) play.set(table, "halted", why);
  else play.note(say(`TEMPTATION.over.${why}`));
}

export const checkActions = { check, oppose, seduce, read, pushAway };

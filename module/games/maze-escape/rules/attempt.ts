import type { Term } from "../../../engine/events.ts";
import type { Roll } from "../../../engine/play.ts";
import { barred } from "../../../engine/state.ts";
import { nameOf, plain } from "../../../engine/text.ts";
import { unmet } from "./conditions.ts";
import { canDefend } from "./derived.ts";
import { allowed, applyEffect, canHug, CRITICAL, fires, hug, LOSS } from "./effects.ts";
import { weaponOf } from "./equipment.ts";
import type { Ability, Effect } from "./parts.ts";
import { arouse, changeRp, climax, reacts } from "./pools.ts";
import { contestRequest, rollCheck, workingItems } from "./rolls.ts";
import { engage } from "./sides.ts";
import type { Fighter, MazePlay, MazeScene } from "./state.ts";
import { cure, mark, settling } from "./statuses.ts";
import { ATTACK_TABLE, PERSUASION_BANDS, PERSUASION_CUTS, PLAIN_TABLE, SEX_TABLE } from "./tables.ts";
import type { Piece, Stat } from "./terms.ts";
import { about, toneFor, verdict } from "./words.ts";

/** One use of an ability. The basic actions are abilities too. */
export interface Attempt {
  readonly user: Fighter;
  readonly ability: Ability;
  readonly targets: readonly Fighter[];
  /** Above 0 these help the user. */
  readonly extra: readonly Term[];
  /** What the user persuades with. */
  readonly stat: Stat;
  /** The user's choice, for an effect on any piece. */
  readonly piece?: Piece;
  /** It is persuasion itself: a win raises a deal level, and a failure may be rerolled. */
  readonly deals?: boolean;
}

const CONTESTS = {
  attack: { lead: "attack", answer: "defence", table: ATTACK_TABLE },
  sex: { lead: "sex", answer: "resistSex", table: SEX_TABLE },
  contest: { lead: "plain", answer: "resist", table: PLAIN_TABLE },
  persuasion: { lead: "persuasion", answer: "resist", table: PLAIN_TABLE },
} as const;

const contestOf = ({ roll }: Ability) => (roll === "check" || roll === "none" ? undefined : CONTESTS[roll]);

/** The ability's effects, with those that the user's weapon and passive skills add against this target. */
function effectsOf(scene: MazeScene, { user, ability, piece }: Attempt, target?: Fighter): readonly Effect[] {
  let effects = ability.effects;
  if (ability.roll === "attack" || ability.roll === "sex") {
    const weapon = ability.roll === "attack" ? weaponOf(user) : undefined;
    if (weapon?.effects.length && !barred(scene, weapon.topics)) effects = [...effects, ...weapon.effects];
    for (const { timing, roll, conditions, effects: added } of workingItems(scene, user)) {
      if (timing !== "passive" || roll !== ability.roll || unmet(scene, conditions, user, "user")) continue;
      if (!target || !unmet(scene, conditions, target, "target")) effects = [...effects, ...added];
    }
  }
  if (piece) effects = effects.map((effect) => (effect.piece === "any" ? { ...effect, piece } : effect));
  return allowed(scene, effects);
}

/** What the table gives against one target: above 0 for a win, and below 0 for a counter. */
function amountAgainst(play: MazePlay, attempt: Attempt, target: Fighter, lead?: Roll): number {
  const { user, ability, extra } = attempt;
  const { roll, stat, cap, nonSentient } = ability;
  if (roll === "none" || (nonSentient === "loses" && target.type === "monster" && !target.sentient)) return 1;
  const contest = contestOf(ability);
  if (!contest || !lead) {
    const hindrances = extra.map(({ label, value }) => ({ label, value: -value }));
    return { critical: 0, pass: 0, fail: 1, fumble: 2 }[rollCheck(play, target, stat, hindrances)];
  }
  const persuaded = roll === "persuasion";
  const details = { stat: persuaded ? "intellect" : stat, against: user, persuaded } as const;
  const answer = play.roll(contestRequest(play.scene, target, contest.answer, details));
  const amount = contest.table.amounts[play.contest(lead, answer, contest.table.cuts)] ?? 0;
  const most = roll === "attack" && weaponOf(user)?.noCritical ? 1 : cap || Infinity;
  const harms = roll === "attack" || roll === "sex";
  const given = amount < 0 && !canDefend(target, play.scene) ? 0 : Math.min(amount, most);
  const tone = toneFor(target, given <= 0);
  if (!harms) verdict(play, given ? "beaten" : "resists", target, tone);
  else if (given > 0) verdict(play, given > 1 ? "criticalHit" : "hit", target, tone);
  else verdict(play, given ? "counter" : "miss", target, given ? tone : "neutral");
  return given;
}

function harm(play: MazePlay, { roll }: Ability, fighter: Fighter, amount: number): void {
  if (amount > 0 && roll === "attack") changeRp(play, fighter, -amount);
  if (amount > 0 && roll === "sex") arouse(play, fighter, amount);
}

/** The sum of counters, the best grade, and the place from 1 of the first target who could be hugged. */
type Tally = readonly [number, number, number];

const NOTHING: Tally = [0, LOSS, 0];

const combine = (a: Tally, b: Tally): Tally => [a[0] + b[0], Math.max(a[1], b[1]), a[2] || b[2]];

/** Rolls against every target, and changes only them. Gives null for dice that offend (M17). */
function rollAll(play: MazePlay, attempt: Attempt, huggable: Fighter[]): Tally | null {
  const { scene } = play;
  const { user, ability, targets, extra, deals } = attempt;
  const contest = contestOf(ability);
  const persuades = ability.roll === "persuasion";
  const details = {
    stat: persuades ? attempt.stat : ability.stat,
    against: targets.length === 1 ? targets[0] : undefined,
    extra,
  };
  const lead = contest && play.roll(contestRequest(scene, user, contest.lead, details));
  const band = persuades && lead ? PERSUASION_BANDS[play.band(lead, PERSUASION_CUTS)] : "contested";
  if (band !== "contested") verdict(play, band ?? "", user, band === "sways" ? "win" : "loss");
  if (band === "offends") return null;

  function step(target: Fighter, place: number): Tally {
    const effects = effectsOf(scene, attempt, target);
    const idle = persuades && !canDefend(target, scene);
    const amount = band === "sways" ? 1 : amountAgainst(play, attempt, target, lead);
    const grade = Math.max(LOSS, Math.min(CRITICAL, amount));
    harm(play, ability, target, amount);
    if (deals && grade && target.type === "monster") {
      play.tell({
        type: "change",
        who: target.id,
        label: "MAZE.pool.deal",
        before: target.deal,
        after: target.deal + 1,
      });
      play.set(target, "deal", target.deal + 1);
      play.set(target, "persuaders", [...new Set([...target.persuaders, user.id])]);
    }
    let hugged = 0;
    for (const effect of effects) {
      // Intimidation provokes only those who rolled.
      if (effect.who === "user" || !fires(effect, grade) || (idle && effect.when === "loss")) continue;
      if (effect.kind !== "hug") applyEffect(play, effect, target, user);
      else hugged = place + 1;
    }
    if (hugged && canHug(scene, user, target)) huggable.push(target);
    else hugged = 0;
    return [Math.max(0, -amount), grade, hugged];
  }

  return play.each(targets, { shared: lead, initial: NOTHING, step, combine });
}

/** M39: the user takes one of those hit. */
function hugOne(play: MazePlay, user: Fighter, first: Fighter, huggable: readonly Fighter[]): void {
  if (!canHug(play.scene, user, first)) return;
  const option = (fighter: Fighter) => ({ value: fighter.id, label: plain(nameOf(fighter)) });
  const others = [...new Set(huggable)].filter((fighter) => fighter !== first);
  const id = play.ask({
    who: user.id,
    prompt: about("ask.hug", user),
    options: [option(first), ...others.map(option)],
  });
  hug(play, user, play.scene.find(id) ?? first);
}

function saveAll(play: MazePlay, user: Fighter, targets: readonly Fighter[]): void {
  climax(play, user);
  const step = (target: Fighter) => (climax(play, target), NOTHING);
  play.each(targets, { initial: NOTHING, step, combine: () => NOTHING });
}

/** Resolves an attempt to its end, saves included. Gives whether it won against anyone. */
export function resolveAttempt(play: MazePlay, attempt: Attempt): boolean {
  const { user, ability, targets } = attempt;
  const others = targets.filter((target) => target !== user);
  return settling(play, [user, ...others], () => {
    const effects = effectsOf(play.scene, attempt);
    const own = effects.filter(({ who }) => who === "user");
    if (ability.roll === "sex") for (const target of others) if (target.side !== user.side) engage(play, user, target);
    for (const effect of own) if (effect.when === "always") applyEffect(play, effect, user, user);

    const huggable: Fighter[] = [];
    let tally = rollAll(play, attempt, huggable);
    if (attempt.deals && !tally?.[1] && reacts(play, user, "reroll")) tally = rollAll(play, attempt, huggable);
    if (!tally) for (const target of targets) mark(play, target, "offended");
    const [counters, grade, hugged] = tally ?? NOTHING;

    harm(play, ability, user, counters);
    if (ability.roll === "attack" && grade) cure(play, user, "blinded");
    for (const effect of own)
      if (effect.when !== "always" && fires(effect, grade)) applyEffect(play, effect, user, user);
    if (ability.roll === "sex" || effects.some(({ kind }) => kind === "libido")) saveAll(play, user, others);
    const first = hugged && targets[hugged - 1];
    if (first) hugOne(play, user, first, huggable);
    return grade > LOSS;
  });
}

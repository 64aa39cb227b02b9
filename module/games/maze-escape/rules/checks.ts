import type { Term } from "../../../engine/events.ts";
import { type Intent, intend, LIMITS, numberArg, type Param, textArg } from "../../../engine/intent.ts";
import { barred, fighters } from "../../../engine/state.ts";
import { itemName, plain, type Text } from "../../../engine/text.ts";
import { setRoster } from "../../../engine/turns.ts";
import { LINE } from "../../../engine/vet.ts";
import { unmet } from "./conditions.ts";
import { hasTrait, outOf } from "./derived.ts";
import { allowed, applyEffect, CRITICAL, fires, LOSS, prizeOf, WIN } from "./effects.ts";
import { outRefusal } from "./limits.ts";
import { type Step, STEP_KINDS } from "./parts.ts";
import { climax, reacts } from "./pools.ts";
import { rollCheck, term } from "./rolls.ts";
import { actorOf, listed, partyOf, targetsOf } from "./sides.ts";
import type { Fighter, MazeAction, MazePlay, MazeScene } from "./state.ts";
import { settling } from "./statuses.ts";
import { type CheckOutcome, passed } from "./tables.ts";
import { type Stat, STATS, type Trait } from "./terms.ts";
import { about, choiceParam, MODIFIER_PARAM, numberParam, refuse, tell, textParam } from "./words.ts";

type Kind = Step["kind"];

/** M2: the trait that needs no roll for each kind of check. */
const WAIVERS: Partial<Record<Kind, Trait>> = { puzzle: "genius", passage: "lithe", effort: "burly" };

function makeCheck(play: MazePlay, fighter: Fighter, stat: Stat, kind: Kind, extra: readonly Term[]): CheckOutcome {
  const trait = WAIVERS[kind];
  if (trait && hasTrait(fighter, trait)) {
    play.note(about("verdict.waived", fighter, { trait: about(`trait.${trait}.name`) }), "win");
    return "pass";
  }
  const outcome = rollCheck(play, fighter, stat, extra);
  const again = kind === "speech" && !passed(outcome) && reacts(play, fighter, "reroll");
  return again ? rollCheck(play, fighter, stat, extra) : outcome;
}

const checkTitle = (stat: string): Text => about("roll.check", null, { stat: about(`stat.${stat}`) });

const checkParams = (ask: Param["ask"]) => ({
  stat: choiceParam("stat", STATS, "always"),
  modifier: { ...MODIFIER_PARAM, ask },
  kind: choiceParam("kind", STEP_KINDS, ask),
});

export const several = () => [1, LIMITS.targets] as const;

export const wholeParty = (scene: MazeScene) =>
  partyOf(scene)
    .slice(0, LIMITS.targets)
    .map(({ id }) => id);

/** M31: the place of a fighter's next check, past any whose conditions they do not meet. -1 once they are through. */
export function nextStep(scene: MazeScene, fighter: Fighter): number {
  const { challenge } = scene.table;
  if (!challenge || !listed(scene, fighter) || fighter.side !== "party" || outOf(fighter, scene)) return -1;
  const from = challenge.progress.find(({ id }) => id === fighter.id)?.step ?? 0;
  return challenge.steps.findIndex((step, place) => place >= from && !unmet(scene, step.conditions, fighter));
}

export const challengeOver = (scene: MazeScene): boolean =>
  fighters(scene).every((fighter) => nextStep(scene, fighter) < 0);

/** It is won if anyone who is still standing passed their last check. */
export const challengeWon = (scene: MazeScene): boolean =>
  fighters(scene).some(
    (fighter) =>
      !outOf(fighter, scene) && scene.table.challenge?.progress.find(({ id }) => id === fighter.id)?.passed !== false,
  );

function offerStep(play: MazePlay, fighter: Fighter): void {
  const place = nextStep(play.scene, fighter);
  const step = play.scene.table.challenge?.steps[place];
  if (!step) return;
  const label = about(step.text ? "offer.step" : "offer.check", fighter, {
    check: checkTitle(step.stat),
    text: step.text,
  });
  play.tell({ type: "offer", intent: intend("rollStep", fighter.id, [], { step: place }), label });
}

const challengeOf = (scene: MazeScene, intent: Intent) => {
  const item = scene.source(textArg(intent, "source"));
  return item?.type === "challenge" ? item : undefined;
};

export const CHECK_ACTIONS: Record<string, MazeAction> = {
  check: {
    label: "MAZE.action.check",
    by: "owner",
    solo: true,
    title: (_scene, { args }) =>
      STATS.includes(args.stat as Stat) ? checkTitle(args.stat as Stat) : about("action.check"),
    params: () => checkParams("shift"),
    run: (play, intent) =>
      makeCheck(play, actorOf(play.scene, intent), textArg(intent, "stat"), textArg(intent, "kind"), [
        term("modifier", numberArg(intent, "modifier")),
      ]),
    wins: passed,
  },
  askCheck: {
    label: "MAZE.action.askCheck",
    by: "gm",
    targets: several,
    params: () => checkParams("always"),
    run(play, intent) {
      const modifier = numberArg(intent, "modifier");
      const data = { check: checkTitle(textArg(intent, "stat")), amount: Math.abs(modifier) };
      const key = modifier ? (modifier > 0 ? "bonus" : "malus") : "check";
      for (const id of intent.targets) {
        play.tell({
          type: "offer",
          intent: intend("check", id, [], intent.args),
          label: about(`offer.${key}`, { id }, data),
        });
      }
    },
  },
  startChallenge: {
    label: "MAZE.action.startChallenge",
    by: "gm",
    targets: several,
    defaultTargets: wholeParty,
    title(scene, intent) {
      const item = challengeOf(scene, intent);
      return item ? plain(itemName(item)) : about("action.startChallenge");
    },
    topics: (scene, intent) => challengeOf(scene, intent)?.topics ?? [],
    params: () => ({ source: textParam("item") }),
    refusal(scene, intent) {
      if (scene.table.round || fighters(scene).some(({ side }) => side !== "party")) return refuse("busy");
      return challengeOf(scene, intent)?.steps.length ? null : refuse("noSteps");
    },
    targetRefusal: (scene, _intent, target) =>
      barred(scene, target.topics) ? LINE : target.side === "party" ? null : refuse("notParty", target),
    run(play, intent) {
      const { table } = play.scene;
      const item = challengeOf(play.scene, intent);
      if (!item) return;
      const { name, discreetName, topics, level, steps } = item;
      const gifts = steps.flatMap(({ effects }) => effects).filter(({ kind }) => kind === "gainItem");
      const prizes = gifts.map(({ text }) => prizeOf(play.scene, text));
      tell(play, "challenge");
      setRoster(play, intent.targets);
      play.set(table, "round", 1);
      play.set(table, "challenge", { name, discreetName, topics, level, steps, prizes, progress: [] });
      for (const fighter of targetsOf(play.scene, intent)) offerStep(play, fighter);
    },
  },
  rollStep: {
    label: "MAZE.action.rollStep",
    by: "owner",
    title: ({ table }) => (table.challenge ? plain(itemName(table.challenge)) : about("action.rollStep")),
    topics: ({ table }) => table.challenge?.topics ?? [],
    params: (scene, intent) => ({
      step: numberParam("step", -1, 999, nextStep(scene, actorOf(scene, intent))),
      modifier: MODIFIER_PARAM,
    }),
    refusal(scene, intent) {
      const fighter = actorOf(scene, intent);
      const place = nextStep(scene, fighter);
      if (place < 0) return outRefusal(scene, fighter) ?? refuse("noStep", fighter);
      return place === intent.args.step ? null : refuse("rolled");
    },
    run(play, intent) {
      const { scene } = play;
      const fighter = actorOf(scene, intent);
      const { challenge } = scene.table;
      const place = nextStep(scene, fighter);
      const step = challenge?.steps[place];
      if (!challenge || !step) return null;
      if (step.text) play.note(plain(step.text));
      const extra = [term("difficulty", step.modifier), term("modifier", numberArg(intent, "modifier"))];
      const outcome = makeCheck(play, fighter, step.stat, step.kind, extra);
      const grade = outcome === "critical" ? CRITICAL : passed(outcome) ? WIN : LOSS;
      const effects = allowed(scene, step.effects).filter((effect) => fires(effect, grade));
      settling(play, [fighter], () => {
        for (const effect of effects) applyEffect(play, effect, fighter, fighter);
        climax(play, fighter);
      });
      const next = effects.some(({ kind }) => kind === "endChallenge") ? challenge.steps.length : place + 1;
      const others = challenge.progress.filter(({ id }) => id !== fighter.id);
      const progress = [...others, { id: fighter.id, step: next, passed: grade > LOSS }];
      play.set(scene.table, "challenge", { ...challenge, progress });
      offerStep(play, fighter);
      return outcome;
    },
    wins: passed,
  },
};

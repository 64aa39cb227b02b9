import { type Intent, numberArg, textArg } from "../../../engine/intent.ts";
import { always, oneTarget } from "../../../engine/rules.ts";
import { actorIn } from "../../../engine/state.ts";
import { plain } from "../../../engine/text.ts";
import { has, holdsOn, pregnancyOf, stacksOf } from "./derived.ts";
import { strip } from "./effects.ts";
import { wears, wornPieces } from "./equipment.ts";
import { aimRefusal, ATTACK, inability, spendTurn, turnRefusal } from "./limits.ts";
import type { Ability } from "./parts.ts";
import { arouse, changeRp, climax } from "./pools.ts";
import { rollCheck, term } from "./rolls.ts";
import { actorOf } from "./sides.ts";
import type { Fighter, MazeAction, MazePlay, MazeScene } from "./state.ts";
import { cure, letGo, settling } from "./statuses.ts";
import { MODIFIER, passed } from "./tables.ts";
import { type Hold, HOLD_STAT, HOLDS, PIECES } from "./terms.ts";
import { about, choiceParam, MODIFIER_PARAM, refuse, statusName, statusParam, textParam } from "./words.ts";

const ON_FRIEND: Ability = { ...ATTACK, roll: "none", aim: "friend" };
const ON_OPPONENT: Ability = { ...ATTACK, roll: "none" };

const firstTarget = (scene: MazeScene, { targets }: Intent) => scene.find(targets[0] ?? "");

function holdParams(scene: MazeScene, bearer: Fighter | undefined) {
  const held = bearer ? holdsOn(scene, bearer) : [];
  const status = statusParam(held.length ? held : HOLDS, held.length > 1 ? "always" : undefined);
  return { status, modifier: MODIFIER_PARAM };
}

/** M25, M39: the roller may be the bearer or an ally. */
function breakHold(play: MazePlay, intent: Intent, bearer: Fighter) {
  const roller = actorOf(play.scene, intent);
  const hold = textArg<Hold>(intent, "status");
  const stacks = { label: statusName(hold), value: MODIFIER.stack * stacksOf(bearer, hold) };
  spendTurn(play, roller, roller === bearer ? "escape" : "other");
  const extra = [stacks, term("modifier", numberArg(intent, "modifier"))];
  const outcome = rollCheck(play, roller, HOLD_STAT[hold], extra, "escape");
  if (passed(outcome)) settling(play, [bearer], () => cure(play, bearer, hold));
  return outcome;
}

export function endPregnancy(play: MazePlay, fighter: Fighter): void {
  if (fighter.type === "monster" || fighter.pregnancy === "none") return;
  play.set(fighter, "pregnancy", "none");
  play.tell({ type: "note", text: about("note.delivered", fighter), topics: ["pregnancy"] });
}

const unlessHeld = (scene: MazeScene, fighter: Fighter) =>
  holdsOn(scene, fighter).length ? null : refuse("notHeld", fighter);

export const FIGHT_ACTIONS = {
  escape: {
    label: "MAZE.action.escape",
    by: "owner",
    takesTurn: always,
    params: (scene, intent) => holdParams(scene, actorOf(scene, intent)),
    refusal: (scene, intent) => inability(scene, actorOf(scene, intent)) ?? unlessHeld(scene, actorOf(scene, intent)),
    run: (play, intent) => breakHold(play, intent, actorOf(play.scene, intent)),
    wins: passed,
  },
  free: {
    label: "MAZE.action.free",
    by: "owner",
    takesTurn: always,
    targets: oneTarget,
    params: (scene, intent) => holdParams(scene, firstTarget(scene, intent)),
    refusal: (scene, intent) => turnRefusal(scene, actorOf(scene, intent)),
    targetRefusal: (scene, intent, target) =>
      aimRefusal(scene, actorOf(scene, intent), ON_FRIEND, target) ?? unlessHeld(scene, target),
    run: (play, intent) => breakHold(play, intent, actorIn(play.scene, intent.targets[0])),
    wins: passed,
  },
  letGo: {
    label: "MAZE.action.letGo",
    by: "owner",
    refusal: (scene, intent) =>
      has(actorOf(scene, intent), "holding") ? null : refuse("notHolding", actorOf(scene, intent)),
    run: (play, intent) => letGo(play, actorOf(play.scene, intent)),
  },
  strip: {
    label: "MAZE.action.strip",
    by: "owner",
    takesTurn: always,
    targets: oneTarget,
    topics: () => ["stripping", "nonConsent"],
    params(scene, intent) {
      const target = firstTarget(scene, intent);
      const worn = target ? wornPieces(target) : [];
      return { piece: choiceParam("piece", worn.length ? worn : PIECES, "shift") };
    },
    refusal(scene, intent) {
      const fighter = actorOf(scene, intent);
      return fighter.type === "monster" ? turnRefusal(scene, fighter) : refuse("monstersOnly");
    },
    targetRefusal: (scene, intent, target) =>
      aimRefusal(scene, actorOf(scene, intent), ON_OPPONENT, target) ??
      (wears(target, "any") ? null : refuse("bare", target)),
    run(play, intent) {
      const fighter = actorOf(play.scene, intent);
      spendTurn(play, fighter);
      strip(play, actorIn(play.scene, intent.targets[0]), fighter, textArg<"any">(intent, "piece") || "any");
    },
  },
  other: {
    label: "MAZE.action.other",
    by: "owner",
    takesTurn: always,
    params: () => ({ text: textParam("text", "always") }),
    refusal: (scene, intent) => turnRefusal(scene, actorOf(scene, intent)),
    run(play, intent) {
      const fighter = actorOf(play.scene, intent);
      const text = textArg(intent, "text").trim();
      spendTurn(play, fighter);
      play.note(text ? plain(text) : about("note.other", fighter));
    },
  },
  /** M38. */
  expel: {
    label: "MAZE.action.expel",
    by: "owner",
    solo: true,
    takesTurn: always,
    topics: () => ["pregnancy"],
    params: () => ({ modifier: MODIFIER_PARAM }),
    refusal(scene, intent) {
      const fighter = actorOf(scene, intent);
      return pregnancyOf(scene, fighter) === "eggs" ? turnRefusal(scene, fighter) : refuse("noEggs", fighter);
    },
    run(play, intent) {
      const fighter = actorOf(play.scene, intent);
      spendTurn(play, fighter);
      const outcome = rollCheck(play, fighter, "physique", [term("modifier", numberArg(intent, "modifier"))]);
      settling(play, [fighter], () => {
        if (passed(outcome)) return endPregnancy(play, fighter);
        changeRp(play, fighter, -1);
        arouse(play, fighter, 1);
        climax(play, fighter);
      });
      return outcome;
    },
    wins: passed,
  },
} satisfies Record<string, MazeAction>;

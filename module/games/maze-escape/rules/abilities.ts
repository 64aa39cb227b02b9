import type { Term } from "../../../engine/events.ts";
import { type Intent, intend, LIMITS, type Param, type Params } from "../../../engine/intent.ts";
import { barred } from "../../../engine/state.ts";
import { itemName, plain, type Text } from "../../../engine/text.ts";
import { advance } from "../../../engine/turns.ts";
import { resolveAttempt } from "./attempt.ts";
import { conditionRefusal } from "./conditions.ts";
import { has, hasTrait, qualifies, statOf } from "./derived.ts";
import { allowed, effectTopics } from "./effects.ts";
import { wornPieces } from "./equipment.ts";
import { aimRefusal, ATTACK, heldRefusal, PERSUASION, SEX_ACT, spendTurn, turnRefusal } from "./limits.ts";
import type { Ability } from "./parts.ts";
import { SEX, useUp } from "./pools.ts";
import { isAbility, itemTerm, term } from "./rolls.ts";
import { actorOf, inFight, listed, opponentsOf, targetsOf } from "./sides.ts";
import type { AbilityItem, Fighter, MazeAction, MazeItem, MazePlay, MazeScene } from "./state.ts";
import type { Piece, Stat } from "./terms.ts";
import { TURNS } from "./turns.ts";
import { about, choiceParam, MODIFIER_PARAM, refuse, textParam } from "./words.ts";

/** Whether an item has a button of its own. The other abilities are passive, or are offered on a card. */
export const usable = (item: MazeItem): item is AbilityItem =>
  isAbility(item) &&
  (item.timing === "action" || item.timing === "opening") &&
  (item.type !== "gear" || item.effects.length > 0 || item.roll !== "none");

export const abilityIntent = (user: Fighter, item: MazeItem): Intent => intend("use", user.id, [], { item: item.id });

export const itemOf = (scene: MazeScene, intent: Intent, name = "item"): MazeItem | undefined =>
  actorOf(scene, intent).items.find(({ id }) => id === intent.args[name]);

const ROLL_TOPICS: Partial<Record<string, readonly string[]>> = { attack: ["violence"], sex: ["sex", "nonConsent"] };

/** An ability is ruled out with its roll, or once lines leave it no effect. Its other effects are just dropped. */
function topicsOf(scene: MazeScene, ability: Ability | AbilityItem): readonly string[] {
  const own = ROLL_TOPICS[ability.roll];
  if (!("topics" in ability)) return own ?? [];
  const left = allowed(scene, ability.effects);
  return [...ability.topics, ...(own ?? []), ...(own || left.length ? left : ability.effects).flatMap(effectTopics)];
}

/** M2: a Casanova starts from the better of the two. */
function persuasionStat(scene: MazeScene, user: Fighter): Param {
  const either = hasTrait(user, "casanova") && !barred(scene, SEX);
  const better =
    either && statOf(scene, user, "sexuality") > statOf(scene, user, "intellect") ? "sexuality" : "intellect";
  return choiceParam("stat", either ? ["intellect", "sexuality"] : ["intellect"], either ? "shift" : undefined, better);
}

function paramsOf(scene: MazeScene, user: Fighter, { roll, effects }: Ability): Params {
  const params: Record<string, Param> = {
    modifier: roll === "none" ? { ...MODIFIER_PARAM, ask: undefined } : MODIFIER_PARAM,
  };
  if (roll === "persuasion") params.stat = persuasionStat(scene, user);
  const worn =
    effects.some(({ kind, who, piece }) => kind === "strip" && who === "user" && piece === "any") && wornPieces(user);
  if (worn)
    params.piece = choiceParam("piece", worn.length ? worn : ["top", "bottom"], worn.length > 1 ? "always" : undefined);
  return params;
}

/** In an encounter, an ability aimed at all opponents finds them itself. */
const findsTargets = (scene: MazeScene, user: Fighter, { aim }: Ability) => aim === "opponents" && listed(scene, user);

const reachOf = (scene: MazeScene, user: Fighter, ability: Ability): Fighter[] =>
  opponentsOf(scene, user).filter((target) => !aimRefusal(scene, user, ability, target));

function itemRefusal(scene: MazeScene, user: Fighter, item: AbilityItem): Text | null {
  const data = { item: itemName(item) };
  if (item.type === "skill" && !item.approved) return refuse("unapproved", null, data);
  if (item.type === "skill" && !qualifies(user, item)) {
    return refuse("requires", user, { trait: about(`trait.${item.requires}.name`) });
  }
  if (!usable(item)) return refuse("noButton", null, data);
  if (user.used.includes(item.id)) return refuse("used", null, data);
  const opens = inFight(scene) && scene.table.round === 1 && !scene.table.begun;
  return item.timing === "opening" && !opens ? refuse("late", null, data) : null;
}

function abilityRefusal(scene: MazeScene, user: Fighter, ability: Ability | AbilityItem): Text | null {
  if (ability.roll === "persuasion" && user.type === "monster") return refuse("charactersOnly");
  return (
    ("type" in ability ? itemRefusal(scene, user, ability) : null) ??
    (ability.timing === "opening" ? heldRefusal(scene, user) : turnRefusal(scene, user, ability)) ??
    conditionRefusal(scene, ability.conditions, user, "user") ??
    (findsTargets(scene, user, ability) && !reachOf(scene, user, ability).length ? refuse("nobody") : null)
  );
}

function useAbility(play: MazePlay, intent: Intent, ability: Ability | AbilityItem): "win" | "loss" {
  const { scene } = play;
  const user = actorOf(scene, intent);
  const named = findsTargets(scene, user, ability) ? reachOf(scene, user, ability) : targetsOf(scene, intent);
  const targets = named.length ? named : [user];
  const extra: Term[] = [];
  if ("type" in ability) {
    extra.push(itemTerm(ability, ability.modifier));
    useUp(play, user, ability);
  }
  if (ability.timing === "action") spendTurn(play, user, ability.roll === "sex" ? "sex" : "other");
  const { stat = "intellect", piece, modifier } = intent.args as { stat?: Stat; piece?: Piece; modifier?: number };
  if (modifier) extra.push(term("modifier", modifier));
  const deals = ability === PERSUASION;
  const won = resolveAttempt(play, { user, ability, targets, extra, stat, piece, deals });
  if (deals && won) play.tell({ type: "offer", intent: intend("acceptDeal", user.id) });
  // An opening can send to the back the very monster whose turn it is.
  const holder = ability.timing === "opening" && scene.find(scene.table.turn ?? "");
  if (holder && has(holder, "distracted")) advance(play, TURNS);
  return won ? "win" : "loss";
}

function abilityAction(name: string, find: (scene: MazeScene, intent: Intent) => Ability | AbilityItem): MazeAction {
  return {
    label: `MAZE.action.${name}`,
    by: "owner",
    targets(scene, intent) {
      const ability = find(scene, intent);
      if (ability.aim === "self" || findsTargets(scene, actorOf(scene, intent), ability)) return [0, 0];
      return [ability.aim === "friend" ? 0 : 1, ability.aim === "opponents" ? LIMITS.targets : 1];
    },
    takesTurn: (scene, intent) => find(scene, intent).timing === "action",
    topics: (scene, intent) => topicsOf(scene, find(scene, intent)),
    params: (scene, intent) => paramsOf(scene, actorOf(scene, intent), find(scene, intent)),
    refusal: (scene, intent) => abilityRefusal(scene, actorOf(scene, intent), find(scene, intent)),
    targetRefusal: (scene, intent, target) => aimRefusal(scene, actorOf(scene, intent), find(scene, intent), target),
    run: (play, intent) => useAbility(play, intent, find(play.scene, intent)),
    wins: (result) => result === "win",
  };
}

const NO_ABILITY: Ability = { ...ATTACK, roll: "none", aim: "self" };

const anyItem = abilityAction("use", (scene, intent) => {
  const item = itemOf(scene, intent);
  return isAbility(item) ? item : NO_ABILITY;
});

export const ABILITY_ACTIONS = {
  attack: abilityAction("attack", () => ATTACK),
  sex: abilityAction("sex", () => SEX_ACT),
  persuade: abilityAction("persuade", () => PERSUASION),
  use: {
    ...anyItem,
    solo: true,
    title(scene, intent) {
      const item = itemOf(scene, intent);
      return item ? plain(itemName(item)) : about("action.use");
    },
    params: (scene, intent) => ({ item: textParam("item"), ...anyItem.params?.(scene, intent) }),
    refusal: (scene, intent) =>
      isAbility(itemOf(scene, intent))
        ? (anyItem.refusal?.(scene, intent) ?? null)
        : refuse("noItem", actorOf(scene, intent)),
  },
} satisfies Record<string, MazeAction>;

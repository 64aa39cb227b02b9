import { barred } from "../../../engine/state.ts";
import { nameOf, type Text } from "../../../engine/text.ts";
import { LINE } from "../../../engine/vet.ts";
import { conditionRefusal } from "./conditions.ts";
import { entryOf, has, holdsOn, outOf } from "./derived.ts";
import { type Ability, BLANK_ABILITY } from "./parts.ts";
import { disengage, engagementOf, inFight, listed, opponentsOf } from "./sides.ts";
import type { Fighter, MazePlay, MazeScene } from "./state.ts";
import { drop, stopPacifying } from "./statuses.ts";
import type { Immunity } from "./terms.ts";
import { about, refuse, statusName } from "./words.ts";

export const ATTACK: Ability = BLANK_ABILITY;
export const SEX_ACT: Ability = { ...BLANK_ABILITY, roll: "sex" };
export const PERSUASION: Ability = { ...BLANK_ABILITY, roll: "persuasion", aim: "opponents" };

export function outRefusal(scene: MazeScene, fighter: Fighter): Text | null {
  const out = outOf(fighter, scene);
  return out && refuse("out", fighter, { reason: about(`out.${out}`) });
}

/** Why a fighter can take no action at all. */
export function inability(scene: MazeScene, fighter: Fighter): Text | null {
  const out = outRefusal(scene, fighter);
  if (out || !fighter.statuses.length) return out;
  if (has(fighter, "stunned")) return refuse("stunned", fighter);
  return has(fighter, "passing") ? refuse("passing", fighter) : null;
}

/** M25: why a fighter can do nothing, or nothing but escape. */
export function heldRefusal(scene: MazeScene, fighter: Fighter): Text | null {
  const unable = inability(scene, fighter);
  if (unable || !fighter.statuses.length) return unable;
  const [hold] = holdsOn(scene, fighter);
  return hold ? refuse("held", fighter, { status: statusName(hold) }) : null;
}

/** M20. It waits while sex is not possible, so that nobody is left with no action. */
const isCompelled = (scene: MazeScene, fighter: Fighter): boolean =>
  has(fighter, "compelled", scene) &&
  !has(fighter, "pacified") &&
  opponentsOf(scene, fighter).some((target) => !aimRefusal(scene, fighter, SEX_ACT, target));

/** Why a fighter cannot spend their turn on this ability, or on something that is no ability. */
export function turnRefusal(scene: MazeScene, fighter: Fighter, ability?: Ability): Text | null {
  const held = heldRefusal(scene, fighter);
  if (held || !fighter.statuses.length) return held;
  const hostile = ability?.aim.startsWith("opponent") && ability.roll !== "persuasion";
  if (hostile && has(fighter, "pacified")) return refuse("pacified", fighter);
  return ability?.roll !== "sex" && isCompelled(scene, fighter) ? refuse("compelled", fighter) : null;
}

/** M36: a Bear Hug leaves its user one target. */
function hugRefusal(scene: MazeScene, user: Fighter, target: Fighter): Text | null {
  const held = entryOf(user, "holding", scene)?.source;
  if (!held || held === target.id || user === target || !scene.find(held)) return null;
  return refuse("holding", user, { other: nameOf({ id: held }) });
}

function immunityTo({ roll, effects }: Ability): Immunity | null {
  if (roll === "attack") return "physical";
  if (roll === "sex" || roll === "persuasion") return roll;
  return effects.some(({ kind, who }) => kind === "libido" && who === "target") ? "sex" : null;
}

function persuasionRefusal(scene: MazeScene, target: Fighter): Text | null {
  if (target.type !== "monster") return refuse("notMonster", target);
  return has(target, "offended") ? refuse("offended", target) : outRefusal(scene, target);
}

/** Why an ability cannot be aimed at someone (M13, M17, M19, M39). */
export function aimRefusal(scene: MazeScene, user: Fighter, ability: Ability, target: Fighter): Text | null {
  const { aim, roll } = ability;
  const hostile = aim === "opponent" || aim === "opponents";
  if (barred(scene, target.topics)) return LINE;
  if (hostile === (target.side === user.side)) return refuse(hostile ? "notOpponent" : "notFriend", target);
  if (inFight(scene) && listed(scene, user) !== listed(scene, target)) {
    return refuse("outside", listed(scene, user) ? target : user);
  }
  if (hostile && (outOf(target, scene) ?? "helpless") !== "helpless") return outRefusal(scene, target);
  if (target.type === "monster") {
    const immunity = immunityTo(ability);
    if (immunity && target.immune.includes(immunity)) return refuse(`immune.${immunity}`, target);
    if (ability.nonSentient === "immune" && !target.sentient) return refuse("mindless", target);
  }
  if (roll === "attack" && engagementOf(scene, target.id)?.includes(user.id) === false)
    return refuse("engaged", target);
  const reachesAll = aim === "opponents" && roll !== "attack" && roll !== "sex";
  return (
    (roll === "persuasion" ? persuasionRefusal(scene, target) : null) ??
    (reachesAll ? null : hugRefusal(scene, user, target)) ??
    conditionRefusal(scene, ability.conditions, target, "target")
  );
}

/** What follows from taking any action. Only sex and escape keep an engagement (M13). */
export function spendTurn(play: MazePlay, fighter: Fighter, kind: "sex" | "escape" | "other" = "other"): void {
  const { scene } = play;
  if (inFight(scene) && listed(scene, fighter)) play.set(scene.table, "begun", true);
  if (kind === "other") disengage(play, fighter);
  drop(play, fighter, ({ id }) => id === "unguarded" || (id === "compelled" && kind === "sex"));
  stopPacifying(play, fighter);
}

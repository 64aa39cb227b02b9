import { d } from "../../../../engine/dice.ts";
import { intend, LIMITS } from "../../../../engine/intent.ts";
import { oneTarget } from "../../../../engine/rules.ts";
import { nameOf, say } from "../../../../engine/text.ts";
import { gainRolled, secrecy } from "../favor.ts";
import { fillVacancy, isHead, leaveQueue } from "../household.ts";
import { about, actorOf, targetOf, unlessMaid, unlessServant } from "../resident.ts";
import { setStress } from "../stress.ts";
import { type ManorAction, type ManorPlay, MOST, type Resident } from "../types.ts";

export const CONCEPTION_TOPICS = ["sex", "pregnancy"];

export function retire(play: ManorPlay, actor: Resident): void {
  play.set(actor, "retired", true);
  play.set(actor, "strained", false);
  play.note(about("note.retires", actor));
  leaveQueue(play, actor);
  if (play.scene.table.head === actor.id) play.set(play.scene.table, "head", null);
  fillVacancy(play);
}

/** P21, P22 */
function winVictory(play: ManorPlay, actor: Resident): void {
  play.set(actor, "victories", actor.victories + 1);
  play.note(about("note.victory", actor), "win");
  if (actor.role === "butler") {
    gainRolled(play, actor, 6, "victory");
    return setStress(play, actor, 0);
  }
  retire(play, actor);
  play.tell({ type: "offer", intent: intend("nameSuccessor", actor.id) });
}

/** P20. Its result is whether the character conceived. */
const conception: ManorAction = {
  label: "PRIMROSE.action.conception",
  by: "owner",
  topics: () => CONCEPTION_TOPICS,
  refusal: (scene, intent) => unlessServant(actorOf(scene, intent)),
  wins: (result) => result === true,
  run(play, intent) {
    const actor = actorOf(play.scene, intent);
    const chance = Math.min(MOST.chance, actor.chance + 1);
    play.tell({ type: "change", who: actor.id, label: "PRIMROSE.chance", before: actor.chance, after: chance });
    play.set(actor, "chance", chance);
    const roll = play.roll({
      who: actor.id,
      label: "PRIMROSE.action.conception",
      dice: d(1, 100),
      kind: "check",
      against: { label: "PRIMROSE.term.atMost", value: chance },
      ...secrecy(play.scene, actor),
    });
    const conceived = play.band(roll, [chance + 1]) === 0;
    if (conceived) winVictory(play, actor);
    else play.note(say("PRIMROSE.note.noConception"), "neutral");
    return conceived;
  },
};

/** For a table that plays to another goal, as it must when conception is a line. */
const grantVictory: ManorAction = {
  label: "PRIMROSE.action.grantVictory",
  by: "gm",
  targets: oneTarget,
  targetRefusal: (_scene, _intent, target) => unlessServant(target),
  run: (play, intent) => winVictory(play, targetOf(play.scene, intent)),
};

/** P21: the retired Maid's player names their next Maid. */
const nameSuccessor: ManorAction = {
  label: "PRIMROSE.action.nameSuccessor",
  by: "owner",
  ownTargets: true,
  targets: oneTarget,
  refusal(scene, intent) {
    const actor = actorOf(scene, intent);
    if (!actor.retired || !actor.victories || actor.role !== "maid") return say("PRIMROSE.refuse.noVictory");
    return actor.successor && scene.find(actor.successor) ? about("refuse.succeeded", actor) : null;
  },
  targetRefusal(scene, _intent, target) {
    const placed = target.victories > 0 || isHead(scene, target) || scene.table.queue.includes(target.id);
    return unlessMaid(target) ?? (placed ? about("refuse.notNew", target) : null);
  },
  run(play, intent) {
    const { table } = play.scene;
    const [retired, maid] = [actorOf(play.scene, intent), targetOf(play.scene, intent)];
    play.set(retired, "successor", maid.id);
    play.set(maid, "victories", retired.victories);
    play.note(about("note.succeeds", maid, { retired: nameOf(retired) }), "neutral");
    play.set(table, "queue", [...table.queue, maid.id]);
    gainRolled(play, maid, Math.min(LIMITS.dice, retired.victories + 1), "legacy");
    if (table.head !== maid.id) play.note(about("note.queued", maid));
  },
};

export const victoryActions = { conception, grantVictory, nameSuccessor };

import { several } from "../../../../engine/encounter.ts";
import { type Intent, textArg } from "../../../../engine/intent.ts";
import { always } from "../../../../engine/rules.ts";
import { actorIn, type Id } from "../../../../engine/state.ts";
import { say } from "../../../../engine/text.ts";
import { askApproach, contestParams, contestRefusal, FIGHT_TOPICS, giveIn } from "../contest.ts";
import { rivalRefusal, rollContest, sufferLoss } from "../contest.ts";
import { about, actorOf } from "../resident.ts";
import { type Approach, approachOf } from "../roll.ts";
import type { ManorAction, ManorPlay, Resident } from "../types.ts";

function win(play: ManorPlay, intent: Intent, winner: Resident): Id {
  play.set(winner, "stalemate", null);
  play.note(about("note.wins", winner), winner.id === intent.actor ? "win" : "loss");
  return winner.id;
}

/** P8: why rank makes someone give in, or null. */
function outranked(actor: Resident, everyone: readonly Resident[]): string | null {
  const present = (role: string) => everyone.some((each) => each.role === role);
  if (actor.role !== "master" && present("master")) return "yieldsToMaster";
  return actor.role === "butler" && present("maid") ? "yieldsToMaid" : null;
}

/** P6 to P8. Its result is the winner. */
export const combat: ManorAction = {
  label: "PRIMROSE.action.combat",
  by: "owner",
  targets: several,
  takesTurn: always,
  topics: (_scene, intent) => (textArg(intent, "attribute") === "athletics" ? FIGHT_TOPICS : []),
  params: (scene, intent) => contestParams(scene, intent, "combat"),
  refusal: contestRefusal,
  targetRefusal: (_scene, intent, target) =>
    target.role === "master" ? say("PRIMROSE.refuse.opposeMaster") : rivalRefusal(intent, target),
  wins: (result, intent) => result === intent.actor,
  run(play, intent) {
    const actor = actorOf(play.scene, intent);
    const targets = intent.targets.map((id) => actorIn(play.scene, id));
    const everyone = [actor, ...targets];
    const standing = everyone.filter((each) => {
      const why = outranked(each, everyone);
      if (why) giveIn(play, each, why);
      return !why;
    });
    if (!standing.includes(actor)) return standing.map((maid) => win(play, intent, maid))[0] ?? null;

    const approaches: Approach[] = [approachOf(actor, intent)];
    for (const target of standing.slice(1)) {
      const approach = askApproach(play, intent, target, "combat");
      if (approach) approaches.push(approach);
      else giveIn(play, target);
    }
    if (approaches.length === 1) return win(play, intent, actor);

    const decided = rollContest(play, intent, approaches, "combat");
    if (!decided) return null;
    const winner = win(play, intent, decided.winner.actor);
    for (const loser of decided.losers) sufferLoss(play, loser, decided.winner);
    return winner;
  },
};

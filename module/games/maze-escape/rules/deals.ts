import { intend } from "../../../engine/intent.ts";
import { oneTarget } from "../../../engine/rules.ts";
import { actorIn } from "../../../engine/state.ts";
import { hasTrait, outOf } from "./derived.ts";
import { heldRefusal, outRefusal } from "./limits.ts";
import { reaches } from "./rolls.ts";
import { actorOf, around, inFight, listed, winner } from "./sides.ts";
import type { Fighter, MazeAction, MazePlay, MazeScene, Monster } from "./state.ts";
import { drop, put, settling, untie } from "./statuses.ts";
import { ALLIANCE_ON, FIVE_D20 } from "./tables.ts";
import { about, refuse, tell, verdict } from "./words.ts";

const hasDeal = (user: Fighter, other: Fighter): other is Monster =>
  other.type === "monster" && other.side !== user.side && other.deal > 0;

const willing = (scene: MazeScene, user: Fighter): Monster[] =>
  around(scene, user).filter((other): other is Monster => hasDeal(user, other) && !outOf(other, scene));

const speakerRefusal = (scene: MazeScene, user: Fighter) =>
  user.type === "monster" ? refuse("charactersOnly") : heldRefusal(scene, user);

function changeSide(play: MazePlay, fighter: Fighter, side: Fighter["side"]): void {
  untie(play, fighter);
  drop(play, fighter, ({ id }) => id === "deal" || id === "offended" || id === "pacified");
  play.set(fighter, "side", side);
  tell(play, "side", fighter, { side: about(`side.${side}`) });
}

export const DEAL_ACTIONS: Record<string, MazeAction> = {
  /** M17. */
  acceptDeal: {
    label: "MAZE.action.acceptDeal",
    by: "owner",
    refusal(scene, intent) {
      const user = actorOf(scene, intent);
      return speakerRefusal(scene, user) ?? (willing(scene, user).length ? null : refuse("noDeal"));
    },
    run(play, intent) {
      const user = actorOf(play.scene, intent);
      const monsters = willing(play.scene, user);
      if (hasTrait(user, "inexperienced")) tell(play, "chasteDeal", user);
      settling(play, monsters, () => monsters.forEach((monster) => put(play, monster, "deal")));
      for (const monster of monsters.filter(({ allianceTried }) => !allianceTried)) {
        play.tell({
          type: "offer",
          intent: intend("ally", user.id, [monster.id]),
          label: about("offer.ally", monster),
        });
      }
    },
  },
  /** M18. */
  ally: {
    label: "MAZE.action.ally",
    by: "owner",
    targets: oneTarget,
    refusal: (scene, intent) => speakerRefusal(scene, actorOf(scene, intent)),
    targetRefusal(scene, intent, target) {
      if (!hasDeal(actorOf(scene, intent), target)) return refuse("noDealWith", target);
      if (target.allianceTried) return refuse("tried", target);
      return outOf(target, scene) === "deal" ? null : outRefusal(scene, target);
    },
    run(play, intent) {
      const user = actorOf(play.scene, intent);
      const monster = actorIn(play.scene, intent.targets[0]) as Monster;
      const persuaded = !monster.persuaders.length || monster.persuaders.includes(user.id);
      const joins = (persuaded && hasTrait(user, "simple")) || reaches(play, "alliance", ALLIANCE_ON, FIVE_D20);
      play.set(monster, "allianceTried", true);
      verdict(play, joins ? "allies" : "declines", monster, joins ? "win" : "loss");
      if (joins) changeSide(play, monster, user.side);
      return joins;
    },
    wins: (result) => result === true,
  },
  /** M21. */
  surrender: {
    label: "MAZE.action.surrender",
    by: "owner",
    refusal(scene, intent) {
      const user = actorOf(scene, intent);
      if (user.side !== "party") return refuse("notParty", user);
      return inFight(scene) && listed(scene, user) && !winner(scene) ? null : refuse("noFight");
    },
    run: (play) => play.set(play.scene.table, "surrendered", true),
  },
  changeSide: {
    label: "MAZE.action.changeSide",
    by: "gmForActor",
    run(play, intent) {
      const fighter = actorOf(play.scene, intent);
      changeSide(play, fighter, fighter.side === "party" ? "monsters" : "party");
    },
  },
};

import { intend } from "../../../engine/intent.ts";
import type { Turns } from "../../../engine/rules.ts";
import { fighters } from "../../../engine/state.ts";
import { itemName } from "../../../engine/text.ts";
import { challengeOver } from "./checks.ts";
import { entryOf, has, outOf } from "./derived.ts";
import { heldRefusal, inability } from "./limits.ts";
import { workingItems } from "./rolls.ts";
import { winner } from "./sides.ts";
import type { Maze } from "./state.ts";
import { drop, endOfRound, endOfTurn, PASS, untie } from "./statuses.ts";
import { about, tell } from "./words.ts";

export const TURNS: Turns<Maze> = {
  /** M9, M33, M39. */
  rank({ table }, fighter) {
    if (fighter.statuses.length) {
      if (has(fighter, "distracted")) return 3;
      if (entryOf(fighter, "hastened")?.turns === 1) return -1;
    }
    return fighter.side === "monsters" ? 1 : table.ambushed ? 2 : 0;
  },
  skip: (scene, fighter) =>
    !!outOf(fighter, scene) ||
    entryOf(fighter, "passing")?.amount === PASS.thisTurn ||
    (inability(scene, fighter) ?? false),
  /** M32: what a challenge inflicts lasts into the next encounter. */
  timeless: ({ table }) => (table.challenge ? about("timeless") : null),
  over(scene) {
    if (scene.table.challenge) return challengeOver(scene) ? about("over.challenge") : null;
    const side = winner(scene);
    return side && about(`over.${scene.table.surrendered ? "surrender" : side}`);
  },
  start(play) {
    const { scene } = play;
    if (scene.table.ambushed) tell(play, "ambush");
    for (const fighter of fighters(scene)) {
      if (fighter.used.length) play.set(fighter, "used", []);
      for (const item of heldRefusal(scene, fighter) ? [] : workingItems(scene, fighter)) {
        if (item.timing !== "opening") continue;
        const label = about("offer.opening", fighter, { item: itemName(item) });
        play.tell({ type: "offer", intent: intend("use", fighter.id, [], { item: item.id }), label });
      }
    }
  },
  startTurn: (play, fighter) => drop(play, fighter, ({ id }) => id === "unguarded"),
  endTurn(play, fighter) {
    const { scene } = play;
    if (!scene.table.begun && !inability(scene, fighter)) play.set(scene.table, "begun", true);
    endOfTurn(play, fighter);
  },
  endRound: endOfRound,
  leave: untie,
};

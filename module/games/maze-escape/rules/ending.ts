import { unlessStarted } from "../../../engine/encounter.ts";
import { flagArg, type Intent, numberArg, type Params } from "../../../engine/intent.ts";
import { fighters } from "../../../engine/state.ts";
import { closeEncounter } from "../../../engine/turns.ts";
import { challengeWon, several, wholeParty } from "./checks.ts";
import { has, levelOf, levelsEarned } from "./derived.ts";
import { changeRp, setPool } from "./pools.ts";
import { reaches } from "./rolls.ts";
import { disengage, faced, inFight, isCharacter, targetsOf, winner } from "./sides.ts";
import type { Affliction, Character, Fighter, MazeAction, MazePlay, MazeScene } from "./state.ts";
import { drop, untie } from "./statuses.ts";
import { AMBUSH_ON, xpAward } from "./tables.ts";
import { about, flagParam, numberParam, refuse, tell, verdict } from "./words.ts";

export const MOST_XP = 1_000_000;

/** M32. */
const passes = ({ id }: Affliction): boolean => id !== "pentUp" && id !== "broken";
const endsWithChallenge = ({ id }: Affliction): boolean => id === "blinded" || id === "spent" || id === "fled";

export function setXp(play: MazePlay, character: Character, xp: number): void {
  const [before, after] = [character.xp, Math.max(0, Math.min(MOST_XP, xp))];
  if (before === after) return;
  play.set(character, "xp", after);
  play.tell({ type: "change", who: character.id, label: "MAZE.pool.xp", before, after });
  if (after > before && levelsEarned(after, play.scene.options) > levelOf(character)) tell(play, "mayLevel", character);
}

function windDown(play: MazePlay, fighter: Fighter): void {
  if (!has(fighter, "pentUp", play.scene) || has(fighter, "spent")) setPool(play, fighter, "lp", 0);
  play.set(fighter, "orgasms", 0);
  play.set(fighter, "used", []);
  drop(play, fighter, play.scene.table.challenge ? endsWithChallenge : passes);
  play.set(
    fighter,
    "statuses",
    fighter.statuses.map((entry) => ({ ...entry, fresh: false })),
  );
  if (fighter.type === "character") return;
  play.set(fighter, "deal", 0);
  play.set(fighter, "persuaders", []);
}

/** M34. Until a fight is decided the GM says who won, so the card then holds the XP for both outcomes. */
function endParams(scene: MazeScene, { args }: Intent): Params {
  const { challenge } = scene.table;
  const decided = challenge ? null : winner(scene);
  const won = challenge ? challengeWon(scene) : decided !== "monsters";
  const monsters = challenge ? [] : fighters(scene).filter(faced).map(levelOf);
  const xp = (name: string, forWin: boolean) =>
    numberParam(name, 0, 9999, xpAward(forWin, monsters, challenge?.level), "always");
  if (decided) return { won: flagParam("won", won), xp: xp("xp", (args.won ?? won) === true) };
  return { won: flagParam("won", won, "always"), xp: xp("xpWon", true), xpLost: xp("xpLost", false) };
}

export const ENDING_ACTIONS: Record<string, MazeAction> = {
  endEncounter: {
    label: "MAZE.action.endEncounter",
    by: "gm",
    params: endParams,
    refusal: unlessStarted,
    run(play, intent) {
      const { table } = play.scene;
      const won = flagArg(intent, "won");
      const xp = numberArg(intent, won || !("xpLost" in intent.args) ? "xp" : "xpLost");
      verdict(play, won ? "won" : "lost", null, won ? "win" : "loss");
      for (const fighter of fighters(play.scene)) {
        windDown(play, fighter);
        if (isCharacter(fighter) && fighter.side === "party") setXp(play, fighter, fighter.xp + xp);
      }
      if (!table.challenge) play.set(table, "ambushed", false);
      play.set(table, "engagements", []);
      play.set(table, "surrendered", false);
      play.set(table, "begun", false);
      play.set(table, "challenge", null);
      closeEncounter(play);
    },
  },
  /** M33. */
  rest: {
    label: "MAZE.action.rest",
    by: "gm",
    targets: several,
    defaultTargets: wholeParty,
    params: () => ({ safe: flagParam("safe", true, "always") }),
    run(play, intent) {
      if (!flagArg(intent, "safe") && reaches(play, "ambush", AMBUSH_ON)) {
        play.set(play.scene.table, "ambushed", true);
        verdict(play, "ambushed", null, "loss");
        tell(play, "ambush");
        return "ambushed";
      }
      verdict(play, "rested", null, "win");
      for (const fighter of targetsOf(play.scene, intent)) {
        if (has(fighter, "holding") || has(fighter, "restrained")) untie(play, fighter);
        disengage(play, fighter);
        if (has(fighter, "spent")) setPool(play, fighter, "lp", 0);
        drop(play, fighter, passes);
        setPool(play, fighter, "rp", fighter.rp.max);
      }
      return "rested";
    },
  },
  recover: {
    label: "MAZE.action.recover",
    by: "gm",
    targets: several,
    defaultTargets: wholeParty,
    refusal: (scene) => (inFight(scene) ? refuse("inFight") : null),
    run(play, intent) {
      tell(play, "recover");
      for (const fighter of targetsOf(play.scene, intent)) changeRp(play, fighter, 1);
    },
  },
  ambush: {
    label: "MAZE.action.ambush",
    by: "gm",
    title: ({ table }) => about(table.ambushed ? "action.endAmbush" : "action.ambush"),
    run(play) {
      const { table } = play.scene;
      play.set(table, "ambushed", !table.ambushed);
      tell(play, table.ambushed ? "ambush" : "noAmbush");
    },
  },
};

import { type Intent, intend } from "../../../engine/intent.ts";
import { always } from "../../../engine/rules.ts";
import { barred } from "../../../engine/state.ts";
import { finishTurn, advance, perform } from "../../../engine/turns.ts";
import { targetRange, targetRefusal, titleOf, topicsOf } from "../../../engine/vet.ts";
import { ABILITY_ACTIONS } from "./abilities.ts";
import { unmet } from "./conditions.ts";
import { holdsOn, outOf, stacksOf } from "./derived.ts";
import { FIGHT_ACTIONS } from "./fight.ts";
import { inability } from "./limits.ts";
import { BLANK_MOVE, type Move } from "./parts.ts";
import { isAbility } from "./rolls.ts";
import { actorOf, around, inFight } from "./sides.ts";
import type { Fighter, MazeAction, MazeScene } from "./state.ts";
import { TURNS } from "./turns.ts";
import { about, refuse, tell } from "./words.ts";

const MOVES: Readonly<Record<string, MazeAction>> = { ...ABILITY_ACTIONS, ...FIGHT_ACTIONS };

/** The lowest score is picked. */
const SCORES: Record<Move["pick"], (target: Fighter) => number> = {
  first: () => 0,
  weakest: ({ rp }) => rp.value,
  strongest: ({ rp }) => -rp.value,
  highestLp: ({ lp }) => -lp.value,
};

/** The intent that a line of a strategy comes to, if its conditions hold and the rules allow it. */
function intentFor(scene: MazeScene, fighter: Fighter, move: Move): Intent | undefined {
  if (unmet(scene, move.conditions, fighter, "user")) return undefined;
  const special = move.action === "special";
  const item = special
    ? fighter.items.filter(isAbility).find(({ id, key }) => id === move.special || (key && key === move.special))
    : undefined;
  if (special && item?.timing !== "action") return undefined;
  const intent = intend(special ? "use" : move.action, fighter.id, [], item ? { item: item.id } : {});
  const action = MOVES[intent.action] as MazeAction;
  if ((scene.lines.length && barred(scene, topicsOf(action, scene, intent))) || action.refusal?.(scene, intent))
    return undefined;

  const aims = targetRange(action, scene, intent)[1] > 0;
  const score = SCORES[move.pick];
  let best: Fighter | undefined;
  for (const target of item?.aim === "self" ? [fighter] : around(scene, fighter)) {
    if (target.side === fighter.side && item?.aim !== "self" && item?.aim !== "friend") continue;
    if (
      (best && score(target) >= score(best)) ||
      outOf(target, scene) ||
      unmet(scene, move.conditions, target, "target")
    )
      continue;
    if (item?.aim === "self" || !targetRefusal(action, scene, intent, target)) best = target;
  }
  return best && (aims ? intend(intent.action, fighter.id, [best.id], intent.args) : intent);
}

function firstIntent(scene: MazeScene, fighter: Fighter, moves: readonly Move[]): Intent | undefined {
  for (const move of moves) {
    const intent = intentFor(scene, fighter, move);
    if (intent) return intent;
  }
  return undefined;
}

const fallback = (actions: readonly Move["action"][], pick: Move["pick"]): Move[] =>
  actions.map((action) => ({ ...BLANK_MOVE, action, pick: action === "sex" ? "highestLp" : pick }));

const fallbacks = (pick: Move["pick"]) => ({
  force: fallback(["attack", "sex"], pick),
  sex: fallback(["sex", "attack"], pick),
  forceOnly: fallback(["attack"], pick),
});

const FALLBACKS = { character: fallbacks("weakest"), monster: fallbacks("strongest") };

const strategyOf = (fighter: Fighter): readonly Move[] => (fighter.type === "monster" ? fighter.strategy : []);

/** M19. Past the end of its strategy a fighter uses the better of its two stats, and with nothing to do it passes. */
export function nextMove(scene: MazeScene, fighter: Fighter, plan = strategyOf(fighter)): Intent {
  if (inability(scene, fighter) || barred(scene, fighter.topics)) return intend("endTurn", fighter.id);
  if (fighter.statuses.length) {
    const [status] = holdsOn(scene, fighter).sort((a, b) => stacksOf(fighter, b) - stacksOf(fighter, a));
    if (status) return intend("escape", fighter.id, [], { status });
  }
  const immune = fighter.type === "monster" && fighter.immune.includes("sex");
  const usual = FALLBACKS[fighter.type][immune ? "forceOnly" : fighter.sexuality > fighter.physique ? "sex" : "force"];
  return firstIntent(scene, fighter, plan) ?? firstIntent(scene, fighter, usual) ?? intend("endTurn", fighter.id);
}

function planned(scene: MazeScene, intent: Intent): [MazeAction | undefined, Intent] {
  const move = nextMove(scene, actorOf(scene, intent));
  return [MOVES[move.action], move];
}

function monsterUp(scene: MazeScene): Fighter | undefined {
  const holder = inFight(scene) && !TURNS.over?.(scene) ? scene.find(scene.table.turn ?? "") : undefined;
  return holder?.side === "monsters" ? holder : undefined;
}

export const STRATEGY_ACTIONS: Record<string, MazeAction> = {
  playMove: {
    label: "MAZE.action.playMove",
    by: "gmForActor",
    takesTurn: always,
    title(scene, intent) {
      const [action, move] = planned(scene, intent);
      return action ? titleOf(action, scene, move) : about("action.pass");
    },
    topics(scene, intent) {
      const [action, move] = planned(scene, intent);
      return action?.topics?.(scene, move) ?? [];
    },
    refusal: (scene) => (inFight(scene) ? null : refuse("noFight")),
    run(play, intent) {
      const [action, move] = planned(play.scene, intent);
      return action ? action.run(play, move) : tell(play, "passes", actorOf(play.scene, intent));
    },
  },
  /** It stops at the party's turn, and at the end of the round. */
  playMonsters: {
    label: "MAZE.action.playMonsters",
    by: "gm",
    refusal: (scene) => (monsterUp(scene) ? null : refuse("noMonsterUp")),
    run(play) {
      const { scene } = play;
      const { round } = scene.table;
      for (let monster = monsterUp(scene); monster && scene.table.round === round; monster = monsterUp(scene)) {
        const move = nextMove(scene, monster);
        const action = MOVES[move.action];
        if (action) {
          const text = about("note.move", monster, { move: titleOf(action, scene, move) });
          play.tell({ type: "note", text, style: "heading", topics: topicsOf(action, scene, move) });
          perform(play, TURNS, action, move);
        } else {
          tell(play, "passes", monster);
          finishTurn(play, TURNS, monster);
          advance(play, TURNS);
        }
      }
    },
  },
};

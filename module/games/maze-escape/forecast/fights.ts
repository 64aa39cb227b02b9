import { seeded } from "../../../engine/dice.ts";
import { startEncounter } from "../../../engine/encounter.ts";
import { SampledPlay } from "../../../engine/sampled.ts";
import { fighters, sceneOf, type Snapshot } from "../../../engine/state.ts";
import { advance, move } from "../../../engine/turns.ts";
import { nextMove, outOf, RULES, winner } from "../rules/index.ts";
import type { Fighter, Maze, MazeAction, MazePlay } from "../rules/state.ts";
import { POLICIES, type Policy, type PolicyId } from "./policies.ts";
import { addTally, emptyTally, lasting, MOST_ROUNDS, type Tally, type Verdict } from "./tally.ts";

export interface Job {
  /** A fight under way is played on from where it stands. */
  readonly snapshot: Snapshot<Maze>;
  readonly policy: PolicyId;
  readonly fights: number;
  readonly seed: number;
}

/** In fights. */
const BATCH = 250;

/** A copy whose equal strings are one object, as keys are. Rules mostly compare strings, which is then far quicker. */
const interned = <Data>(data: Data): Data =>
  JSON.parse(JSON.stringify(data), (_key, value: unknown) =>
    typeof value === "string" ? Object.keys({ [value]: 0 })[0] : value,
  ) as Data;

/** Plays one fight by the rules themselves. The caller rolls it back. */
export function playFight(play: MazePlay, policy: Policy): Verdict {
  const { scene } = play;
  const { table } = scene;
  const lastRound = Math.max(1, table.round) + MOST_ROUNDS - 1;
  if (!table.round) startEncounter(play, RULES.turns);
  for (;;) {
    const side = winner(scene);
    if (side) return side === "party" ? "won" : "lost";
    if (table.round > lastRound) return "undecided";
    const fighter = scene.find(table.turn ?? "");
    if (fighter) {
      const led = fighter.type === "character" && fighter.side === "party";
      const intent = led ? policy(scene, fighter) : nextMove(scene, fighter);
      move(play, RULES.turns, RULES.actions[intent.action] as MazeAction, intent);
    } else advance(play, RULES.turns);
  }
}

function playBatch(play: MazePlay, policy: Policy, fights: number): Tally {
  const { scene } = play;
  const cast = fighters(scene);
  const firstRound = Math.max(1, scene.table.round);
  const tally = emptyTally(cast.length);
  for (; tally.fights < fights; tally.fights++) {
    const verdict = playFight(play, policy);
    tally.verdicts[verdict]++;
    lasting(tally, Math.min(MOST_ROUNDS, scene.table.round - firstRound + 1))[verdict]++;
    tally.fighters.forEach((counts, place) => {
      const fighter = cast[place] as Fighter;
      counts.ends[outOf(fighter, scene) ?? "standing"]++;
      counts.rp += fighter.rp.value;
    });
    play.rollBack();
  }
  return tally;
}

/** One worker's share of a job. Each batch has a seed of its own, so the sum is the same with any number of workers. */
export function* batchesOf({ snapshot, policy, fights, seed }: Job, worker = 0, workers = 1): Generator<Tally> {
  const scene = sceneOf(interned(snapshot));
  const sides = new Set(fighters(scene).map(({ side }) => side));
  if (sides.size < 2) throw new Error("A forecast needs a fighter on each side");
  for (let batch = worker; batch * BATCH < fights; batch += workers) {
    const play = new SampledPlay(scene, seeded(seed + batch));
    yield playBatch(play, POLICIES[policy], Math.min(BATCH, fights - batch * BATCH));
  }
}

/** A whole job, on this thread. */
export const forecast = (job: Job): Tally => [...batchesOf(job)].reduce(addTally);

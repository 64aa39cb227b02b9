import { seeded } from "../../../engine/dice.ts";
import { startEncounter } from "../../../engine/encounter.ts";
import { SampledPlay } from "../../../engine/sampled.ts";
import { fighters, sceneOf, type Snapshot } from "../../../engine/state.ts";
import { advance, perform } from "../../../engine/turns.ts";
import { nextMove, outOf, RULES, winner } from "../rules/index.ts";
import type { Maze, MazeAction, MazePlay } from "../rules/state.ts";
import { POLICIES, type Policy, type PolicyId } from "./policies.ts";
import { emptyTally, MOST_ROUNDS, type Tally, type Verdict, VERDICTS, zeroes } from "./tally.ts";

export interface Job {
  /** A fight under way is played on from where it stands. */
  readonly snapshot: Snapshot<Maze>;
  readonly policy: PolicyId;
  readonly fights: number;
  readonly seed: number;
}

/** In fights. */
const REPORT_EVERY = 250;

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
      perform(play, RULES.turns, RULES.actions[intent.action] as MazeAction, intent);
    } else advance(play, RULES.turns);
  }
}

/** Gives the tally as it grows, and last with every fight in it. The same job always gives the same tally. */
export function* forecast({ snapshot, policy, fights, seed }: Job): Generator<Tally> {
  const scene = sceneOf(interned(snapshot));
  const cast = fighters(scene);
  if (new Set(cast.map(({ side }) => side)).size < 2) throw new Error("A forecast needs a fighter on each side");
  const play = new SampledPlay(scene, seeded(seed));
  const firstRound = Math.max(1, scene.table.round);
  const tally = emptyTally(cast.length);
  while (tally.fights < fights) {
    const verdict = playFight(play, POLICIES[policy]);
    const length = Math.min(MOST_ROUNDS, scene.table.round - firstRound + 1);
    while (tally.rounds.length < length) tally.rounds.push(zeroes(VERDICTS));
    tally.verdicts[verdict]++;
    (tally.rounds[length - 1] as Tally["verdicts"])[verdict]++;
    cast.forEach((fighter, place) => {
      const counts = tally.fighters[place] as Tally["fighters"][number];
      counts.ends[outOf(fighter, scene) ?? "standing"]++;
      counts.rp += fighter.rp.value;
    });
    play.rollBack();
    if (++tally.fights % REPORT_EVERY === 0 || tally.fights === fights) yield tally;
  }
}

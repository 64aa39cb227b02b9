import type { Intent } from "../intent.ts";
import type { Action, Gauge, Rules } from "../rules.ts";
import { actorIn, type GameTypes, type Id, type Json, type Scene } from "../state.ts";
import { act } from "../turns.ts";
import { OddsPlay } from "./play.ts";

export type Reading = ReturnType<Gauge["read"]>;

/** The chance of each value that can come about. */
export type Distribution<Value> = Map<Value, number>;

export interface GaugeOutlook {
  readonly label: string;
  readonly now: Reading;
  readonly after: Distribution<Reading>;
}

export interface ActorOutlook {
  readonly id: Id;
  readonly gauges: readonly GaugeOutlook[];
}

function count<Value>(distribution: Distribution<Value>, value: Value, chance: number): void {
  distribution.set(value, (distribution.get(value) ?? 0) + chance);
}

/** The exact distribution of something that is read, after a vetted intent, from its result or the watched actor. */
export function distributionOf<G extends GameTypes, Value>(
  scene: Scene<G>,
  action: Action<G>,
  intent: Intent,
  watched: Id | null,
  read: (result: Json) => Value,
): Distribution<Value> {
  const play = new OddsPlay(scene, Infinity, watched);
  const distribution: Distribution<Value> = new Map();
  play.explore(
    () => read(act(play, action, intent)),
    (value, chance) => count(distribution, value, chance),
  );
  return distribution;
}

/**
 * The exact distribution of every gauge after a vetted intent: the actor's, then those of up to `most` others whom it
 * is aimed at or reaches. Each pass may take `budget` runs, and each target of a many-target step needs its own pass.
 */
export function outlookOf<G extends GameTypes>(
  rules: Rules<G>,
  scene: Scene<G>,
  action: Action<G>,
  intent: Intent,
  { budget = Infinity, most = Infinity } = {},
): { actors: ActorOutlook[]; omitted: number } {
  function weigh(watched: Id | null, ids: readonly Id[]) {
    const play = new OddsPlay(scene, budget, watched);
    const counts: ((chance: number) => void)[] = [];
    const actors = ids.map((id) => {
      const actor = actorIn(scene, id);
      const gauges = rules.gauges.map(({ label, read }): GaugeOutlook => {
        const after: Distribution<Reading> = new Map();
        counts.push((chance) => count(after, read(actor, scene), chance));
        return { label, now: read(actor, scene), after };
      });
      return { id, gauges };
    });
    play.explore(
      () => act(play, action, intent),
      (_result, chance) => counts.forEach((add) => add(chance)),
    );
    return { actors, tallied: play.tallied, reached: play.reached };
  }

  const named = [...new Set(intent.actor ? [intent.actor, ...intent.targets] : intent.targets)];
  const first = weigh(intent.actor, named);
  const ids = [...new Set([...named, ...first.reached])];
  const shown = ids.slice(0, most + (intent.actor ? 1 : 0));
  const actors = shown.flatMap((id) => {
    const weighed = first.tallied.has(id) ? undefined : first.actors.find((actor) => actor.id === id);
    return weighed ?? weigh(id, [id]).actors;
  });
  return { actors, omitted: ids.length - shown.length };
}

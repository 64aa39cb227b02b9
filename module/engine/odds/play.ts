import { type Dice, formula, NO_DICE } from "../dice.ts";
import { bonusOf, type Question, type RollRequest } from "../events.ts";
import { type Each, Play, type Roll, type Walk } from "../play.ts";
import type { GameTypes, Id, Scene } from "../state.ts";
import { endsOf } from "./chain.ts";
import { bandsOf, type Branch, given, marginsOf, type Spread, spreadOf } from "./spread.ts";
import { Ways } from "./tallies.ts";

/** The action has more outcomes than the budget allows. */
export class TooWide extends Error {}

/** Dice that are never thrown: each look at them narrows what they may show. */
interface Unthrown extends Roll {
  /** Null where an exact answer is no longer possible. */
  spread: Spread | null;
}

/** A point at which the rule's path depends on dice. */
interface Fork {
  readonly branches: readonly Branch<unknown>[];
  /** The place of the branch that is being followed. */
  taken: number;
}

function known(roll: Roll): Spread {
  const { spread } = roll as Unthrown;
  if (!spread) throw new Error("A rule read a roll after contesting it");
  return spread;
}

/** Runs a rule once for each path that the dice can send it down. */
export class OddsPlay<G extends GameTypes = GameTypes> extends Play<G> {
  override readonly silent = true;
  /** Everyone who had a step of their own, whether or not the intent names them. */
  readonly reached = new Set<Id>();
  /** Targets whose steps were only counted, so that the scene does not show what happened to them. */
  readonly tallied = new Set<Id>();
  readonly #watched: Id | null;
  /** By the dice themselves, and by their formula. */
  readonly #spreads = new Map<Dice | string, Spread>();
  #budget: number;
  #path = { forks: [] as Fork[], depth: 0, chance: 1 };

  /** `budget` is in runs of a rule. The `watched` actor is never merely tallied. */
  constructor(scene: Scene<G>, budget: number, watched: Id | null = null) {
    super(scene);
    this.#budget = budget;
    this.#watched = watched;
  }

  /** Calls `reached` at the end of each path, while the scene still shows it. */
  explore<Result>(run: () => Result, reached: (result: Result, chance: number) => void): void {
    const [outer, mark, forks] = [this.#path, this.mark(), [] as Fork[]];
    try {
      for (;;) {
        this.#spend(1);
        this.#path = { forks, depth: 0, chance: 1 };
        reached(run(), this.#path.chance);
        this.rollBack(mark);
        let last = forks.at(-1);
        for (; last && ++last.taken === last.branches.length; last = forks.at(-1)) forks.pop();
        if (!last) return;
      }
    } finally {
      this.rollBack(mark);
      this.#path = outer;
    }
  }

  #spend(runs: number): void {
    if ((this.#budget -= runs) < 0) throw new TooWide();
  }

  /** Branches are worked out when a path first gets here, and kept for the paths that share the way. */
  #fork<Value>(branches: () => Branch<Value>[]): Value {
    const path = this.#path;
    const fork = (path.forks[path.depth++] ??= { branches: branches().filter(({ chance }) => chance > 0), taken: 0 });
    const { chance, value } = fork.branches[fork.taken] as Branch<Value>;
    path.chance *= chance;
    return value;
  }

  #narrow(roll: Roll, bands: () => Branch<Spread>[]): number {
    const { band, spread } = this.#fork(() =>
      bands().map(({ chance, value }, place) => ({ chance, value: { band: place, spread: value } })),
    );
    (roll as Unthrown).spread = spread;
    return band;
  }

  #spread(dice: Dice): Spread {
    let spread = this.#spreads.get(dice);
    if (!spread) {
      const key = formula(dice);
      spread = this.#spreads.get(key) ?? spreadOf(dice);
      this.#spreads.set(key, spread).set(dice, spread);
    }
    return spread;
  }

  protected throwDice(): never {
    throw new Error("Odds throw no dice");
  }

  ask<Value extends string>({ options }: Question<Value>): Value {
    return options[0].value;
  }

  override roll(request: RollRequest): Unthrown {
    return { request, spread: this.#spread(request.dice) };
  }

  override sum(roll: Roll): number {
    const { least, chances } = known(roll);
    return least + this.#narrow(roll, () => chances.map((chance, at) => given(least + at, [chance])));
  }

  override band(roll: Roll, cuts: readonly number[]): number {
    return this.#narrow(roll, () => bandsOf(known(roll), cuts));
  }

  override contest(lead: Roll, against: Roll, cuts: readonly number[]): number {
    const bonus = () => bonusOf(lead.request) - bonusOf(against.request);
    const band = this.#narrow(lead, () => marginsOf(known(lead), known(against), bonus(), cuts));
    (against as Unthrown).spread = null;
    return band;
  }

  override walk(walk: Walk): number {
    return this.#fork(() => endsOf(walk, (dice) => this.#spread(dice)));
  }

  override each<Target extends G["actor"], Tally extends readonly number[]>(
    targets: readonly Target[],
    each: Each<Target, Tally>,
  ): Tally {
    for (const { id } of targets) this.reached.add(id);
    if (targets.length < 2) return super.each(targets, each);
    const shared = (each.shared ?? this.roll({ who: null, label: "", dice: NO_DICE })) as Unthrown;
    const { tally, after, spread } = this.#fork(() => this.#tally(targets, each, shared));
    shared.spread = spread;
    const watched = targets.find(({ id }) => id === this.#watched);
    if (watched) for (const field in after) this.set(watched, field as keyof Target, after[field as never]);
    return tally;
  }

  #tally<Target extends G["actor"], Tally extends readonly number[]>(
    targets: readonly Target[],
    { initial, step, combine }: Each<Target, Tally>,
    shared: Unthrown,
  ) {
    const before = known(shared);
    let sofar = new Ways<Tally>(before.chances.length);
    Object.assign(sofar.chances(initial, undefined), before.chances);
    targets.forEach((target, index) => {
      const ways = new Ways<Tally>(before.chances.length);
      const watched = target.id === this.#watched;
      if (!watched) this.tallied.add(target.id);
      const run = () => {
        shared.spread = before;
        return step(target, index);
      };
      this.explore(run, (tally, chance) => {
        const chances = ways.chances(tally, watched ? { ...target } : undefined);
        const { least, chances: now } = known(shared);
        // Bayes: the chance of this path given each sum.
        now.forEach((share, place) => {
          const at = place + least - before.least;
          if (share) chances[at] = (chances[at] ?? 0) + (chance * share) / (before.chances[at] ?? 1);
        });
      });
      // Joining two ways takes about an eighth as long as a run.
      this.#spend((sofar.all.length * ways.all.length) / 8);
      sofar = sofar.followedBy(ways, combine);
    });
    return sofar.all.map(({ tally, after, chances }) => {
      const { chance, value: spread } = given(before.least, chances);
      return { chance, value: { tally, after, spread } };
    });
  }
}

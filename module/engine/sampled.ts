import { type Random, sample } from "./dice.ts";
import type { Question, RollRequest, Thrown } from "./events.ts";
import { Play, type Roll } from "./play.ts";
import type { GameTypes, Scene } from "./state.ts";

/** Plays with seeded dice and sensible answers, and keeps no account of it. */
export class SampledPlay<G extends GameTypes = GameTypes> extends Play<G> {
  override readonly silent = true;
  readonly #random: Random;
  /** The table and each actor, with their fields as they were at the start. */
  readonly #start: readonly (readonly [object, object])[];

  constructor(scene: Scene<G>, random: Random) {
    super(scene);
    this.#random = random;
    this.#start = [scene.table, ...scene.everyone()].map((owner) => [owner, { ...owner }]);
  }

  protected throwDice(request: RollRequest): Thrown {
    return this.roll(request);
  }

  override roll(request: RollRequest): Roll & Thrown {
    return { request, sum: sample(request.dice, this.#random) };
  }

  ask<Value extends string>({ advice, options }: Question<Value>): Value {
    return advice ?? options[0].value;
  }

  override set<Owner, Field extends keyof Owner>(owner: Owner, field: Field, value: Owner[Field]): void {
    owner[field] = value;
  }

  /** With no journal, it can go back only to the start. */
  override rollBack(): void {
    for (const [owner, fields] of this.#start) Object.assign(owner, fields);
  }
}

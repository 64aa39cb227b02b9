import { type Random, sample } from "./dice.ts";
import type { Question, RollRequest, Thrown } from "./events.ts";
import { Play, type Roll } from "./play.ts";
import type { GameTypes, Scene } from "./state.ts";

/** Plays with seeded dice and sensible answers, and keeps no account of it. */
export class SampledPlay<G extends GameTypes = GameTypes> extends Play<G> {
  readonly #random: Random;

  constructor(scene: Scene<G>, random: Random) {
    super(scene);
    this.#random = random;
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

  override tell(): void {}

  override note(): void {}
}

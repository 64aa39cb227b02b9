import { d } from "../../../engine/dice.ts";
import type { RollRequest } from "../../../engine/events.ts";
import type { Play, Walk } from "../../../engine/play.ts";
import { nameOf, say, secret } from "../../../engine/text.ts";
import { type Additional, type Character, RATING, type Saga, type SagaOptions } from "./state.ts";

/** The side that chose the attribute, and the other. */
export type Sides = readonly [chooser: Character, other: Character];

const [FIRST_WON, SECOND_WON] = [7, 8];

/** S4. Between the start and the end, the state is the first side's die. */
export function rollOff(play: Play<Saga>, first: Character, second: Character): Sides {
  const die = (actor: Character): RollRequest => ({ who: actor.id, label: "SAGA.rollOff", dice: d(1, 6) });
  const end = play.walk({
    start: 0,
    request: (state) => (state >= FIRST_WON ? null : die(state ? second : first)),
    next(state, face) {
      if (!state) return face;
      if (state === face) return 0;
      return state > face ? FIRST_WON : SECOND_WON;
    },
  });
  return end === FIRST_WON ? [first, second] : [second, first];
}

/** A conflict's state packs each side's points left with who throws next: 0 for the chooser, 1 for the other. */
const pack = (chooser: number, other: number, thrower: number) => (chooser << 9) | (other << 1) | thrower;
const chooserLeft = (state: number) => state >> 9;
const otherLeft = (state: number) => (state >> 1) & 255;

/** S5, S6 */
function throwsOf([chooser, other]: Sides, attribute: Additional, options: SagaOptions): Walk {
  // An Active Effect may push an attribute past the ratings that a state can hold.
  const points = (actor: Character) => Math.min(RATING.max, Math.max(RATING.min, actor.attributes[attribute]));
  const chosen = say(`SAGA.attribute.${attribute}`);
  const throwOf = (actor: Character, left: number): RollRequest => {
    const label = say("SAGA.throw", { attribute: chosen, left: secret(left, actor) });
    const count = options.pool === "left" ? left : options.pool === "start" ? points(actor) : options.fixedDice;
    return { who: actor.id, label, dice: { count, faces: 6, successOn: 6 } };
  };
  const throws: RollRequest[] = [];
  return {
    start: pack(points(chooser), points(other), 1),
    request(state) {
      if (!chooserLeft(state) || !otherLeft(state)) return null;
      const left = state % 2 ? otherLeft(state) : chooserLeft(state);
      return (throws[left * 2 + (state % 2)] ??= throwOf(state % 2 ? other : chooser, left));
    },
    // Odds call this thousands of times before it has been compiled, so it calls nothing.
    next(state, sixes) {
      const shift = state & 1 ? 9 : 1;
      const left = (state >> shift) & 255;
      return (state - ((sixes < left ? sixes : left) << shift)) ^ 1;
    },
  };
}

/** Gives the state in which the throws ended, or in which a thrower asked for the rest at once. */
function throwByThrow(play: Play<Saga>, walk: Walk, [chooser, other]: Sides): number {
  let state = walk.start;
  for (let request = walk.request(state); request; request = walk.request(state)) {
    const answer = play.ask({
      who: request.who,
      prompt: say("SAGA.ask.throw", {
        name: nameOf(state % 2 ? other : chooser),
        chooser: nameOf(chooser),
        chooserLeft: secret(chooserLeft(state), chooser),
        other: nameOf(other),
        otherLeft: secret(otherLeft(state), other),
      }),
      // Odds take the first option, and only a walk can weigh throws that have no bound.
      options: [
        { value: "rest", label: "SAGA.ask.rest" },
        { value: "throw", label: "SAGA.ask.once" },
      ],
    });
    if (answer === "rest") break;
    state = walk.next(state, play.sum(play.roll(request)));
  }
  return state;
}

/** Plays a conflict to its end. The points lost in it are never written to a character (S6). */
export function throwUntilLost(play: Play<Saga>, sides: Sides, attribute: Additional, stepwise: boolean) {
  const [chooser, other] = sides;
  const walk = throwsOf(sides, attribute, play.scene.options);
  const end = play.walk(stepwise ? { ...walk, start: throwByThrow(play, walk, sides) } : walk);
  return otherLeft(end)
    ? { winner: other, loser: chooser, left: otherLeft(end) }
    : { winner: chooser, loser: other, left: chooserLeft(end) };
}

import { expect } from "vitest";
import { seeded } from "../../../module/engine/dice.ts";
import { winChance } from "../../../module/engine/odds/chance.ts";
import { outlookOf } from "../../../module/engine/odds/outlook.ts";
import { total } from "../../../module/engine/odds/spread.ts";
import { SampledPlay } from "../../../module/engine/sampled.ts";
import { act } from "../../../module/engine/turns.ts";
import { BUDGETS } from "../../../module/foundry/odds/index.ts";

/** Odds assume the first answer to every question. */
class FirstAnswers extends SampledPlay {
  ask = ({ options }) => options[0].value;
}

/** Five standard deviations, and a little more for what is too rare for the normal curve. */
function expectNear(count, samples, chance, what) {
  if (chance === 0) return expect(count, `${what} cannot happen`).toBe(0);
  const leeway = 5 * Math.sqrt(Math.max(0, samples * chance * (1 - chance))) + 3;
  expect(Math.abs(count - samples * chance), `${what}: ${count} of ${samples} at ${chance}`).toBeLessThan(leeway);
}

/** Weighs a vetted intent within the table's budgets, then plays it many times. Both must tell the same story. */
export function expectOddsToAgree(rules, scene, { action, intent }, samples) {
  const chance = winChance(scene, action, intent, BUDGETS.chance);
  const { actors } = outlookOf(rules, scene, action, intent, { budget: BUDGETS.outlook });
  const watched = actors.flatMap(({ id, gauges }) =>
    gauges.map(({ label, after }, place) => {
      const read = () => rules.gauges[place].read(scene.find(id), scene);
      return { what: `${label} of ${id}`, after, read, seen: new Map() };
    }),
  );

  const play = new FirstAnswers(scene, seeded(1));
  let wins = 0;
  for (let run = 0; run < samples; run++) {
    if (action.wins(act(play, action, intent), intent)) wins++;
    for (const { read, seen } of watched) seen.set(read(), (seen.get(read()) ?? 0) + 1);
    play.rollBack();
  }

  const story = JSON.stringify(intent);
  expectNear(wins, samples, chance, `${story} winning`);
  for (const { what, after, seen } of watched) {
    expect(total([...after.values()]), `${story}, ${what}`).toBeCloseTo(1, 9);
    for (const value of new Set([...after.keys(), ...seen.keys()])) {
      expectNear(seen.get(value) ?? 0, samples, after.get(value) ?? 0, `${story}, ${what} being ${value}`);
    }
  }
  return chance;
}

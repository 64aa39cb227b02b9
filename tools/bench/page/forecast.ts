import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import { forecast, type Job } from "../../../module/games/maze-escape/forecast/fights.ts";

export const playFights = (job: Job): number => forecast(job).fights;

/** `dice` says how often to roll each formula. */
export function rollDice(dice: Readonly<Record<string, number>>): number {
  let sum = 0;
  for (const [formula, times] of Object.entries(dice)) {
    for (let roll = 0; roll < times; roll++) sum += new DiceRoll(formula).total;
  }
  return sum;
}

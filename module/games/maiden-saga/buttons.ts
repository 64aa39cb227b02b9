import { intend } from "../../engine/intent.ts";
import type { Button } from "../../foundry/game.ts";
import { answerTo } from "./rules/conflict.ts";
import type { Character, Defeat } from "./rules/state.ts";

export const challengeButton = ({ id }: Character): Button => ({
  intent: intend("challenge", id),
  icon: "fa-dice",
  hint: "SAGA.sheet.challengeHint",
});

export const answerButtons = (loser: Character, defeat: Defeat): Button[] => [
  { intent: answerTo("accept", loser, defeat), icon: "fa-flag" },
  { intent: answerTo("restart", loser, defeat), icon: "fa-rotate" },
];

export const gameButtons = (ended: boolean): Button[] => [
  { intent: intend("setGoal"), icon: "fa-scroll" },
  { intent: intend(ended ? "newGame" : "endGame"), icon: ended ? "fa-forward" : "fa-trophy" },
];

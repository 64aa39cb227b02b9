import { encounterActions } from "../../../engine/encounter.ts";
import type { Rules } from "../../../engine/rules.ts";
import { ABILITY_ACTIONS } from "./abilities.ts";
import { ADJUST_ACTIONS } from "./adjust.ts";
import { CHECK_ACTIONS } from "./checks.ts";
import { DEAL_ACTIONS } from "./deals.ts";
import { outOf } from "./derived.ts";
import { ENDING_ACTIONS } from "./ending.ts";
import { FIGHT_ACTIONS } from "./fight.ts";
import { GROWTH_ACTIONS } from "./growth.ts";
import { INVENTORY_ACTIONS } from "./inventory.ts";
import { type Maze, TABLE } from "./state.ts";
import { STRATEGY_ACTIONS } from "./strategy.ts";
import { TURNS } from "./turns.ts";

export { abilityIntent, usable } from "./abilities.ts";
export { nextStep } from "./checks.ts";
export * from "./derived.ts";
export * from "./equipment.ts";
export { checkRequest, contestRequest, saveRequest } from "./rolls.ts";
export { opponentsOf, partnersOf, partyOf, winner } from "./sides.ts";
export { nextMove } from "./strategy.ts";
export * from "./tables.ts";

export const RULES: Rules<Maze> = {
  table: TABLE,
  turns: TURNS,
  actions: {
    ...encounterActions(TURNS),
    ...ABILITY_ACTIONS,
    ...FIGHT_ACTIONS,
    ...DEAL_ACTIONS,
    ...CHECK_ACTIONS,
    ...ENDING_ACTIONS,
    ...ADJUST_ACTIONS,
    ...INVENTORY_ACTIONS,
    ...GROWTH_ACTIONS,
    ...STRATEGY_ACTIONS,
  },
  gauges: [
    { label: "MAZE.pool.rp", read: ({ rp }) => rp.value },
    { label: "MAZE.pool.lp", read: ({ lp }) => lp.value },
    { label: "MAZE.pool.deal", read: (fighter) => (fighter.type === "monster" ? fighter.deal : null) },
    { label: "MAZE.state", read: (fighter, scene) => `MAZE.out.${outOf(fighter, scene) ?? "none"}` },
  ],
};

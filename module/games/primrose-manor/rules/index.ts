import { encounterActions } from "../../../engine/encounter.ts";
import type { Rules, Turns } from "../../../engine/rules.ts";
import { EMPTY_TABLE } from "../../../engine/state.ts";
import { awardActions } from "./actions/awards.ts";
import { combat } from "./actions/combat.ts";
import { eventActions } from "./actions/events.ts";
import { growthActions } from "./actions/growth.ts";
import { BOARD_SIZE, objectiveActions } from "./actions/objectives.ts";
import { seductionActions } from "./actions/seduction.ts";
import { setStatus } from "./actions/statuses.ts";
import { taskActions } from "./actions/tasks.ts";
import { upkeepActions } from "./actions/upkeep.ts";
import { victoryActions } from "./actions/victory.ts";
import { wardrobeActions } from "./actions/wardrobe.ts";
import { emptySlots } from "./slots.ts";
import type { Manor } from "./types.ts";

const turns: Turns<Manor> = { free: true };

export const rules: Rules<Manor> = {
  table: { ...EMPTY_TABLE, head: null, queue: [], objectives: emptySlots(BOARD_SIZE), eventTable: "" },
  turns,
  actions: {
    ...encounterActions(turns),
    ...taskActions,
    combat,
    ...seductionActions,
    ...awardActions,
    ...objectiveActions,
    ...growthActions,
    ...wardrobeActions,
    ...eventActions,
    ...victoryActions,
    ...upkeepActions,
    setStatus,
  },
  gauges: [
    { label: "PRIMROSE.stress", read: (actor) => actor.stress },
    { label: "PRIMROSE.favor", read: (actor) => (actor.role === "master" ? null : actor.favor) },
    { label: "PRIMROSE.status.exploding", read: (actor) => (actor.exploding ? "PRIMROSE.status.exploding" : null) },
  ],
};

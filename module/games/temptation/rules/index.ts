import { encounterActions } from "../../../engine/encounter.ts";
import type { Rules } from "../../../engine/rules.ts";
import { bookkeepingActions } from "./bookkeeping.ts";
import { isPc } from "./character.ts";
import { checkActions } from "./checks.ts";
import { growthActions } from "./growth.ts";
import { intimateActions } from "./intimacy.ts";
import { perkActions } from "./perks.ts";
import { poolLabel, poolValue } from "./pools.ts";
import { NEW_TABLE, type Temptation } from "./state.ts";
import { tensionActions } from "./tension.ts";
import { endEncounter, night, turns } from "./turns.ts";

export const rules: Rules<Temptation> = {
  table: NEW_TABLE,
  turns,
  actions: {
    ...encounterActions(turns),
    ...intimateActions,
    ...checkActions,
    ...tensionActions,
    ...perkActions,
    ...growthActions,
    ...bookkeepingActions,
    endEncounter,
    night,
  },
  gauges: (["pleasure", "lust", "orgasms", "corruption"] as const).map((pool) => ({
    label: poolLabel(pool),
    read: (actor) => (pool === "corruption" && isPc(actor) ? null : poolValue(actor, pool)),
  })),
};

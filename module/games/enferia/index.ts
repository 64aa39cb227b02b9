import type { Game } from "../../foundry/game.ts";
import { icon } from "../../foundry/id.ts";
import { GarmentModel, NonCombatantModel, NonStrippableModel, StandardModel } from "./models.ts";
import { OPTIONS, STATUS_TOPICS, STATUSES } from "./rules/state.ts";

const STATUS_ICONS = { held: icon("grab"), helpless: icon("knocked-out-stars"), stripped: icon("hanger") };

export const enferia: Game = {
  id: "enferia",
  labels: "ENFERIA",
  img: icon("swords-emblem"),
  actors: {
    enferiaStandard: StandardModel,
    enferiaNonStrippable: NonStrippableModel,
    enferiaNonCombatant: NonCombatantModel,
  },
  items: { enferiaGarment: GarmentModel },
  statuses: STATUSES.map((id) => ({
    id,
    label: `ENFERIA.status.${id}`,
    img: STATUS_ICONS[id],
    topics: STATUS_TOPICS[id],
  })),
  options: OPTIONS,
  load: async () => (await import("./kit.ts")).kit,
};

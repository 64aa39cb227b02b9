import type { Game } from "../../foundry/game.ts";
import { icon } from "../../foundry/id.ts";
import { PowerModel, ResidentModel } from "./models.ts";
import { OPTIONS, POWER_TYPE, RESIDENT_TYPE, SEDUCTION_TOPICS } from "./rules/types.ts";

export const primroseManor: Game = {
  id: "primrose-manor",
  labels: "PRIMROSE",
  img: icon("teapot"),
  actors: { [RESIDENT_TYPE]: ResidentModel },
  items: { [POWER_TYPE]: PowerModel },
  statuses: [
    { id: "exploding", img: icon("bright-explosion") },
    { id: "strained", img: icon("pressure-cooker") },
    { id: "head", img: icon("keyring") },
    { id: "queued", img: icon("hourglass") },
    { id: "seduced", img: icon("rose"), topics: SEDUCTION_TOPICS },
    { id: "retired", img: icon("laurels") },
  ].map((status) => ({ ...status, label: `PRIMROSE.status.${status.id}` })),
  options: OPTIONS,
  load: async () => (await import("./kit.ts")).kit,
};

import type { Game } from "../../foundry/game.ts";
import { icon } from "../../foundry/id.ts";
import { KinkModel, NpcModel, PcModel } from "./models.ts";
import { KINK_ACTION, NPC, OPTIONS, PC } from "./rules/state.ts";
import { STATUSES, statusTopics } from "./rules/statuses.ts";

const ICONS = {
  focus: icon("meditation"),
  hiding: icon("hidden"),
  addicted: icon("round-potion"),
  mindBreak: icon("cracked-mask"),
};

export const temptation: Game = {
  id: "temptation",
  labels: "TEMPTATION",
  img: icon("shiny-apple"),
  actors: { [PC]: PcModel, [NPC]: NpcModel },
  items: { [KINK_ACTION]: KinkModel },
  statuses: STATUSES.map((id) => ({ id, label: `TEMPTATION.status.${id}`, img: ICONS[id], topics: statusTopics(id) })),
  options: OPTIONS,
  load: async () => (await import("./kit.ts")).kit,
};

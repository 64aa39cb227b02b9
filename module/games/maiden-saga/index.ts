import type { Game } from "../../foundry/game.ts";
import { icon } from "../../foundry/id.ts";
import { NpcModel, PcModel } from "./models.ts";
import { OPTIONS } from "./rules/state.ts";

export const maidenSaga: Game = {
  id: "maiden-saga",
  labels: "SAGA",
  img: icon("laurel-crown"),
  actors: { sagaPc: PcModel, sagaNpc: NpcModel },
  items: {},
  statuses: [{ id: "out", label: "SAGA.status.out", img: icon("exit-door") }],
  options: OPTIONS,
  load: async () => (await import("./kit.ts")).kit,
};

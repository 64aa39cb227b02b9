import { encounterActions } from "../../../engine/encounter.ts";
import type { Rules, Turns } from "../../../engine/rules.ts";
import { EMPTY_TABLE } from "../../../engine/state.ts";
import { say } from "../../../engine/text.ts";
import { closeEncounter } from "../../../engine/turns.ts";
import { characterActions, gloryOf } from "./character.ts";
import { conflictActions } from "./conflict.ts";
import { gameActions } from "./standings.ts";
import type { Saga } from "./state.ts";

const turns: Turns<Saga> = { free: true };

export const rules: Rules<Saga> = {
  table: { ...EMPTY_TABLE, goal: "", stakes: "", winners: [] },
  turns,
  actions: {
    ...encounterActions(turns),
    ...characterActions,
    ...conflictActions,
    ...gameActions,
    endEncounter: {
      label: "SAGA.action.endEncounter",
      by: "gm",
      refusal: ({ table }) => (table.round || table.roster.length ? null : say("VD.refuse.notStarted")),
      run(play) {
        closeEncounter(play);
        play.note(say("SAGA.note.encounterOver"));
      },
    },
  },
  gauges: [{ label: "SAGA.glory", read: gloryOf }],
};

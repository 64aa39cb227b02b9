import { intend } from "../../engine/intent.ts";
import { fighters } from "../../engine/state.ts";
import type { Kit } from "../../foundry/game.ts";
import { defenseOf } from "./rules/duelist.ts";
import { rules } from "./rules/index.ts";
import type { Enferia } from "./rules/state.ts";
import { DuelistSheet } from "./sheets/duelist.ts";
import { GarmentSheet } from "./sheets/garment.ts";
import { attackButtons, releaseButtons, summary } from "./summary.ts";

const AWARD_ICONS = {
  awardStrip: "fa-shirt",
  awardGoal: "fa-flag",
  awardHumiliation: "fa-masks-theater",
  awardRelationship: "fa-heart",
};

export const kit: Kit<Enferia> = {
  rules,
  sheets: {
    Actor: { enferiaStandard: DuelistSheet, enferiaNonStrippable: DuelistSheet, enferiaNonCombatant: DuelistSheet },
    Item: { enferiaGarment: GarmentSheet },
  },
  partials: Object.fromEntries(["stats", "outfit", "help"].map((name) => [`enferia-${name}`, `enferia/${name}`])),
  summary,
  profile: (actor, scene) => [
    { label: "ENFERIA.defense", value: defenseOf(scene, actor) },
    { label: "ENFERIA.xp", value: actor.xp },
  ],
  rowButtons(actor, scene) {
    const { round, turn } = scene.table;
    const acting = round > 0 && (turn ?? actor.id) === actor.id;
    return [...(acting ? attackButtons(actor) : []), ...releaseButtons(actor, fighters(scene))];
  },
  tableButtons: () => [
    { intent: intend("rest"), icon: "fa-bed" },
    ...Object.entries(AWARD_ICONS).map(([award, icon]) => ({ intent: intend(award), icon, compact: true })),
  ],
  starter: {
    playerType: "enferiaStandard",
    journal: "enferia-journal",
    ready: ["Magister Mira", "Sergeant Brann"].map((name) => ["enferia-characters", name]),
    others: [["enferia-characters", "Rival Duellist"]],
  },
};

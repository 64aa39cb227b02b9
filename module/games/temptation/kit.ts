import { say } from "../../engine/text.ts";
import type { Kit } from "../../foundry/game.ts";
import { levelOf } from "./rules/character.ts";
import { rules } from "./rules/index.ts";
import { checkLink } from "./rules/link.ts";
import { KINK_ACTION, NPC, PC, type Temptation } from "./rules/state.ts";
import { ATTRIBUTES, SKILLS, traitLabel } from "./rules/traits.ts";
import { NpcSheet, PcSheet } from "./sheets/character-sheet.ts";
import { EncounterView } from "./sheets/encounter-view.ts";
import { clockOf, summaryOf } from "./sheets/glance.ts";
import { KinkSheet } from "./sheets/kink-sheet.ts";
import { rowButtons, tableButtons } from "./sheets/moves.ts";

const PARTIALS = ["creation", "moves", "perks", "purse", "standing", "traits", "zones"];

export const kit: Kit<Temptation> = {
  rules,
  sheets: { Actor: { [PC]: PcSheet, [NPC]: NpcSheet }, Item: { [KINK_ACTION]: KinkSheet } },
  partials: Object.fromEntries(PARTIALS.map((name) => [`temptation-${name}`, `temptation/${name}`])),
  summary: summaryOf,
  profile: (actor) =>
    [...ATTRIBUTES, ...SKILLS.filter((skill) => actor.skills[skill])].map((score) => ({
      label: say(traitLabel(score)),
      value: levelOf(actor, score),
    })),
  rowButtons,
  tableButtons,
  facts: clockOf,
  tools: [{ label: "TEMPTATION.view.title", icon: "fa-masks-theater", open: () => EncounterView.open() }],
  link: checkLink,
  starter: {
    playerType: PC,
    journal: "temptation-journal",
    ready: ["Lucian Vale", "Dorian Ashe"].map((name) => ["temptation-characters", name]),
    others: [["temptation-characters", "Helena Voss"]],
  },
};

import { intend } from "../../engine/intent.ts";
import { say } from "../../engine/text.ts";
import type { Kit } from "../../foundry/game.ts";
import { headOf, unlessMasterCalm } from "./rules/household.ts";
import { rules } from "./rules/index.ts";
import { about, attributeLabel } from "./rules/resident.ts";
import { ATTRIBUTES, type Manor, POWER_TYPE, RESIDENT_TYPE } from "./rules/types.ts";
import { Board } from "./sheets/board.ts";
import { PowerSheet } from "./sheets/power.ts";
import { ResidentSheet } from "./sheets/resident.ts";
import { gmButtons, moveButtons, profile, summary } from "./summary.ts";

const PARTIALS = ["creation", "play", "favor", "uniform", "standing", "powers", "details", "ratings", "objective"];

export const kit: Kit<Manor> = {
  rules,
  sheets: { Actor: { [RESIDENT_TYPE]: ResidentSheet }, Item: { [POWER_TYPE]: PowerSheet } },
  partials: Object.fromEntries(PARTIALS.map((name) => [`primrose-${name}`, `primrose-manor/${name}`])),
  summary,
  profile,
  rowButtons: (actor) =>
    actor.retired ? [] : [...moveButtons(actor), ...gmButtons(actor).map((button) => ({ ...button, compact: true }))],
  tableButtons: () => [
    { intent: intend("randomEvent"), icon: "fa-dice" },
    { intent: intend("endEncounter"), icon: "fa-moon" },
  ],
  facts(scene) {
    const head = headOf(scene);
    return [head && about("board.head", head), unlessMasterCalm(scene)].flatMap((fact) => fact ?? []);
  },
  tools: [{ label: "PRIMROSE.board.title", icon: "fa-clipboard-list", open: () => Board.open() }],

  /** `@Velvet[task skill 8]` */
  link(words) {
    const [action, name, number = "", extra] = words.map((word) => word.toLowerCase());
    const attribute = ATTRIBUTES.find((each) => each === name);
    if (action !== "task" || !attribute || !/^\d+$/.test(number) || extra) return null;
    const against = Number(number);
    const label = say("PRIMROSE.title.link", { attribute: attributeLabel(attribute), against });
    return { label, action, args: { attribute, against } };
  },
  starter: {
    playerType: RESIDENT_TYPE,
    journal: "primrose-journal",
    ready: ["Marguerite Vane", "Odile Thorne", "Ambrose Pike"].map((name) => ["primrose-characters", name]),
    others: [["primrose-characters", "Lord Aldous Primrose"]],
  },
};

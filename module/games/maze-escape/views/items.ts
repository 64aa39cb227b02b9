import { barred } from "../../../engine/state.ts";
import { itemName, plain } from "../../../engine/text.ts";
import type { Button } from "../../../foundry/game.ts";
import { button } from "../buttons.ts";
import { abilityIntent, bagOf, capacityOf, inSlot, isCarried, slotOf, usable } from "../rules/index.ts";
import type { Fighter, MazeItem, MazeScene } from "../rules/state.ts";
import { describe } from "./wording.ts";

const SLOTS = ["weapon", "top", "bottom", "bag"] as const;

/** Whatever a drag can do has a button too, for the keyboard. */
function buttonsOf(fighter: Fighter, item: MazeItem): (Button | false)[] {
  const on = (action: string, label: string, icon: string, args = {}, compact = true) =>
    button(action, fighter, { label: `MAZE_SHEET.button.${label}`, icon, compact }, { item: item.id, ...args });
  if (item.type === "skill") {
    return [!item.approved && game.user.isGM && on("approve", "approve", "fa-check", { active: true }, false)];
  }
  if (!isCarried(item)) return [];
  const slotted = item === inSlot(fighter, slotOf(item));
  const dressing = item.type === "clothing" && slotted && item.wear;
  return [
    usable(item) && { intent: abilityIntent(fighter, item), label: "MAZE_SHEET.button.use" },
    dressing === "worn" && on("wear", "takeOff", "fa-shirt", { wear: "removed" }),
    dressing === "removed" && on("wear", "putOn", "fa-shirt", { wear: "worn" }),
    !!slotOf(item) && (slotted ? on("unequip", "unequip", "fa-arrow-down") : on("equip", "equip", "fa-arrow-up")),
    on("give", "give", "fa-hand-holding"),
    on("discard", "discard", "fa-trash"),
  ];
}

function tagOf(item: MazeItem): string | false {
  if (item.type === "clothing") return item.wear !== "worn" && `MAZE_SHEET.choice.wear.${item.wear}`;
  return item.type === "skill" && !item.approved && "MAZE_SHEET.badge.waiting";
}

/** A fighter's items, sorted into what the sheet shows of them. */
export function itemsView(fighter: Fighter, scene: MazeScene) {
  const shown = fighter.items.filter((item) => !barred(scene, item.topics));
  const rows = (wanted: (item: MazeItem) => boolean) =>
    shown.filter(wanted).map((item) => ({
      item,
      says: describe(item),
      tag: tagOf(item),
      buttons: buttonsOf(fighter, item).filter(Boolean),
      deletable: !isCarried(item),
    }));
  const bag = bagOf(fighter);
  const capacity = capacityOf(fighter);
  const standing = (item: MazeItem) =>
    item.type === "gear" ? item.boosts.length > 0 : !isCarried(item) && !usable(item) && !tagOf(item);
  return {
    powers: shown.filter(usable).map((item) => ({
      intent: abilityIntent(fighter, item),
      label: plain(itemName(item)),
      icon: item.type === "gear" ? "fa-flask" : "fa-wand-sparkles",
      hint: plain(describe(item)),
    })),
    inPlay: rows((item) => item === inSlot(fighter, "weapon") || standing(item)),
    abilities: rows((item) => !isCarried(item)),
    slots: SLOTS.map((id) => ({ id, rows: rows((item) => item === inSlot(fighter, id)) })),
    bag: {
      rows: rows((item) => isCarried(item) && bag.includes(item)),
      count: bag.length,
      capacity,
      limited: Number.isFinite(capacity),
    },
  };
}

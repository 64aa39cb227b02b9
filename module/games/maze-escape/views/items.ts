import { barred } from "../../../engine/state.ts";
import { itemName, plain } from "../../../engine/text.ts";
import type { Button } from "../../../foundry/game.ts";
import { button } from "../buttons.ts";
import { abilityIntent, bagOf, capacityOf, usable } from "../rules/index.ts";
import type { AbilityItem, Clothing, Fighter, Gear, MazeItem, MazeScene, Weapon } from "../rules/state.ts";
import { describe, sentence } from "./wording.ts";

const SLOTS = ["weapon", "top", "bottom", "bag"] as const;

export const isCarried = (item: MazeItem): item is Weapon | Clothing | Gear => "equipped" in item;

const isActive = (item: MazeItem): item is AbilityItem => "timing" in item && usable(item);

/** M22. */
export function slotOf(item: MazeItem): (typeof SLOTS)[number] | null {
  if (item.type === "clothing") return item.piece;
  if (item.type === "gear") return item.capacity ? "bag" : null;
  return item.type === "weapon" ? "weapon" : null;
}

/** Whatever a drag can do has a button too, for the keyboard. */
function buttonsOf(fighter: Fighter, item: MazeItem): (Button | false)[] {
  const on = (action: string, label: string, icon: string, args = {}, compact = true) =>
    button(action, fighter, { label: `MAZE_SHEET.button.${label}`, icon, compact }, { item: item.id, ...args });
  if (item.type === "skill") {
    return [!item.approved && game.user.isGM && on("approve", "approve", "fa-check", { active: true }, false)];
  }
  if (!isCarried(item)) return [];
  const dressing = item.type === "clothing" && item.equipped && item.wear;
  return [
    isActive(item) && { intent: abilityIntent(fighter, item), label: "MAZE_SHEET.button.use" },
    dressing === "worn" && on("wear", "takeOff", "fa-shirt", { wear: "removed" }),
    dressing === "removed" && on("wear", "putOn", "fa-shirt", { wear: "worn" }),
    dressing === "destroyed" && game.user.isGM && on("wear", "mend", "fa-scissors", { wear: "worn" }),
    !!slotOf(item) && (item.equipped ? on("unequip", "unequip", "fa-arrow-down") : on("equip", "equip", "fa-arrow-up")),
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
  const inSlot = (item: MazeItem) => isCarried(item) && item.equipped && slotOf(item);
  const bag = bagOf(fighter);
  const capacity = capacityOf(fighter);
  const standing = (item: MazeItem) =>
    item.type === "gear" ? item.boosts.length > 0 : !isCarried(item) && !isActive(item) && !tagOf(item);
  return {
    powers: shown.filter(isActive).map((item) => ({
      intent: abilityIntent(fighter, item),
      label: plain(itemName(item)),
      icon: item.type === "gear" ? "fa-flask" : "fa-wand-sparkles",
      hint: sentence(describe(item)),
    })),
    inPlay: rows((item) => inSlot(item) === "weapon" || standing(item)),
    abilities: rows((item) => !isCarried(item)),
    slots: SLOTS.map((id) => ({ id, rows: rows((item) => inSlot(item) === id) })),
    bag: {
      rows: rows((item) => isCarried(item) && !inSlot(item)),
      count: bag.length,
      capacity,
      limited: Number.isFinite(capacity),
    },
  };
}

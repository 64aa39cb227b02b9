import { intend } from "../../../engine/intent.ts";
import { itemName, say } from "../../../engine/text.ts";
import { closest } from "../../../foundry/controls/fields.ts";
import { press } from "../../../foundry/controls/press.ts";
import { actorOf, itemState } from "../../../foundry/state.ts";
import { notify } from "../../../foundry/viewer.ts";
import { inSlot, isCarried, slotOf } from "../rules/index.ts";
import type { Fighter, MazeItem, MazeScene } from "../rules/state.ts";
import { levelsDue } from "../views/fighter.ts";

/** Every drop is an action of the rules, so it is all or nothing, says why it is refused, and can be undone. */
export async function drop(scene: MazeScene, fighter: Fighter, document: Item.Implementation, event: DragEvent) {
  const item = itemState(document) as MazeItem;
  const source = document.uuid ?? "";
  const place = closest(event, "[data-slot]")?.dataset.slot;
  const holder = actorOf(document.parent?.uuid)?.uuid;

  if (place && place !== "carried" && place !== slotOf(item)) {
    return notify(say("MAZE_SHEET.drop.wrongSlot", { name: itemName(item), slot: say(`MAZE_SHEET.slot.${place}`) }));
  }
  if (holder === fighter.id) {
    const equipping = place !== "carried";
    if (!place || !isCarried(item) || (inSlot(fighter, slotOf(item))?.id === item.id) === equipping) return;
    return press(intend(equipping ? "equip" : "unequip", holder, [], { item: item.id }));
  }
  if (holder && isCarried(item)) return press(intend("give", holder, [fighter.id], { item: item.id }));
  if (item.type === "challenge") return press(intend("startChallenge", null, [fighter.id], { source }));
  if (item.type === "skill" && fighter.type === "character" && levelsDue(fighter, scene) > 0) {
    return (await import("../windows/level-up.ts")).openLevelUp(fighter.id, source);
  }
  return press(intend("take", fighter.id, [], { source }));
}

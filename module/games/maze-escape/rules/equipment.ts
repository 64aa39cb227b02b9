import { barred } from "../../../engine/state.ts";
import { itemName, type Text } from "../../../engine/text.ts";
import { LINE } from "../../../engine/vet.ts";
import { qualifies } from "./derived.ts";
import type { PieceChoice } from "./parts.ts";
import type { Clothing, Fighter, Gear, MazeItem, MazePlay, MazeScene, Weapon } from "./state.ts";
import { type Piece, PIECES } from "./terms.ts";
import { about, refuse, tell } from "./words.ts";

export type Carried = Weapon | Clothing | Gear;

export const isCarried = (item: MazeItem): item is Carried => "equipped" in item;

/** M22. Gear that is not a bag has no slot. */
export function slotOf(item: MazeItem): "weapon" | Piece | "bag" | null {
  if (item.type === "clothing") return item.piece;
  if (item.type === "gear") return item.capacity > 0 ? "bag" : null;
  return item.type === "weapon" ? "weapon" : null;
}

export const inSlot = ({ items }: Pick<Fighter, "items">, slot: ReturnType<typeof slotOf>): Carried | undefined =>
  slot ? items.find((item): item is Carried => isCarried(item) && item.equipped && slotOf(item) === slot) : undefined;

export const weaponOf = (fighter: Fighter) => inSlot(fighter, "weapon") as Weapon | undefined;

export const pieceOf = (fighter: Fighter, piece: Piece) => inSlot(fighter, piece) as Clothing | undefined;

export const wornPieces = (fighter: Fighter, choice: PieceChoice = "any"): Piece[] =>
  PIECES.filter((piece) => (choice === "any" || choice === piece) && pieceOf(fighter, piece)?.wear === "worn");

export const wears = (fighter: Fighter, choice: PieceChoice): boolean => wornPieces(fighter, choice).length > 0;

/** M24: all that is carried and is not in a slot. */
export const bagOf = (fighter: Fighter): Carried[] =>
  fighter.items.filter(isCarried).filter((item) => inSlot(fighter, slotOf(item)) !== item);

/** A monster carries whatever the GM gives it. */
export function capacityOf(fighter: Fighter): number {
  if (fighter.type === "monster") return Infinity;
  return Math.max(fighter.bag, (inSlot(fighter, "bag") as Gear | undefined)?.capacity ?? 0);
}

const excess = (fighter: Fighter): number => Math.max(0, bagOf(fighter).length - capacityOf(fighter));

/** Why a fighter cannot have these items in place of their own. What does not add to an excess is allowed. */
export function roomRefusal(fighter: Fighter, items: readonly MazeItem[]): Text | null {
  const after = { ...fighter, items };
  return excess(after) > excess(fighter) ? refuse("bagFull", fighter, { max: capacityOf(after) }) : null;
}

/** An item as it arrives: in its slot if that is free, and otherwise in the bag. */
function arriving(fighter: Fighter, item: MazeItem): MazeItem {
  if (item.type === "skill") return { ...item, approved: fighter.type === "monster" };
  if (!isCarried(item)) return item;
  const slot = slotOf(item);
  return { ...item, equipped: !!slot && !inSlot(fighter, slot) };
}

export function takeRefusal(scene: MazeScene, fighter: Fighter, item: MazeItem): Text | null {
  const data = { item: itemName(item) };
  if (barred(scene, item.topics)) return LINE;
  if (item.type === "challenge") return refuse("carriesChallenge", null, data);
  if (item.type === "special") return fighter.type === "monster" ? null : refuse("monstersOnly");
  if (item.type === "skill") {
    const same = (own: MazeItem) => own.type === "skill" && own.name === item.name;
    if (fighter.items.some(same)) return refuse("known", fighter, data);
    return qualifies(fighter, item)
      ? null
      : refuse("requires", fighter, { trait: about(`trait.${item.requires}.name`) });
  }
  const full = roomRefusal(fighter, [...fighter.items, arriving(fighter, item)]);
  const other = inSlot(fighter, slotOf(item));
  return full && other ? refuse("slotAndBagFull", fighter, { item: itemName(other) }) : full;
}

export function receive(play: MazePlay, fighter: Fighter, item: MazeItem): MazeItem {
  const other = inSlot(fighter, slotOf(item));
  const data = { item: itemName(item), other: other ? itemName(other) : "" };
  tell(play, other ? "stows" : "takes", fighter, data);
  return play.addItem(fighter, arriving(fighter, item));
}

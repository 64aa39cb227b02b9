import { barred } from "../../../engine/state.ts";
import { type ManorScene, type Piece, PIECES, type Power, type Resident, type Wear, WEARS } from "./types.ts";

export const UNIFORM_TOPICS = ["stripping"];

/** P16 */
const PENALTY: Record<Piece, number> = {
  headdress: 2,
  apron: 1,
  blouse: 1,
  skirt: 1,
  stockings: 1,
  bra: 1,
  panties: 1,
};

export const isUnderwear = (piece: Piece): boolean => piece === "bra" || piece === "panties";

/** The blouse stands for whatever the uniform's main garment is, so every design has one. */
export const wearsOf = (piece: Piece): readonly Wear[] => (piece === "blouse" ? ["worn", "missing"] : WEARS);

/** P16: what losing this piece costs, in this uniform's design. */
export function penaltyOf({ uniform }: Resident, piece: Piece): number {
  if (uniform[piece] === "none") return 0;
  const moved = piece === "blouse" ? PIECES.filter((each) => uniform[each] === "none" && !isUnderwear(each)) : [];
  return moved.reduce((sum, each) => sum + PENALTY[each], PENALTY[piece]);
}

/** P16: only a Maid wears one, and only one at a time. */
export const costumeOf = (scene: ManorScene, actor: Resident): Power | undefined =>
  actor.role === "maid"
    ? actor.items.find((item) => item.kind === "costume" && item.active && !barred(scene, item.topics))
    : undefined;

export const inApronAlone = ({ uniform }: Resident): boolean =>
  PIECES.every((piece) => (uniform[piece] === "worn") === (piece === "apron"));

/** P16, P17: how much the state of the uniform lowers the die. */
export function uniformPenalty(scene: ManorScene, actor: Resident): number {
  if (actor.role !== "maid" || barred(scene, UNIFORM_TOPICS) || costumeOf(scene, actor)) return 0;
  if (actor.cooking && inApronAlone(actor)) return 0;
  return PIECES.reduce((sum, piece) => sum + (actor.uniform[piece] === "missing" ? penaltyOf(actor, piece) : 0), 0);
}

import { ItemSheet } from "../../../foundry/sheets/item-sheet.ts";
import { type KinkAction, TIERS } from "../rules/state.ts";
import { SCORES, ZONES } from "../rules/traits.ts";

export class KinkSheet extends ItemSheet<KinkAction> {
  static override template = "temptation/kink";

  protected override view(): object {
    const { zones } = this.itemState;
    return { tiers: TIERS, scores: SCORES, zones: ZONES.map((id) => ({ id, chosen: zones.includes(id) })) };
  }
}

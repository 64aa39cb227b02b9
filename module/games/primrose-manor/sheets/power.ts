import { optionsOf } from "../../../engine/intent.ts";
import { ItemSheet } from "../../../foundry/sheets/item-sheet.ts";
import { ATTRIBUTES, type Power, POWER_KINDS, ROLL_KINDS } from "../rules/types.ts";
import { effectOf } from "./views.ts";

const CHOICES = { kind: POWER_KINDS, attribute: ["any", ...ATTRIBUTES], rolls: ["any", ...ROLL_KINDS] };

export class PowerSheet extends ItemSheet<Power> {
  static override template = "primrose-manor/power";

  protected override view() {
    return {
      effect: effectOf(this.itemState),
      choices: Object.entries(CHOICES).map(([name, values]) => ({
        name,
        options: optionsOf(values, `PRIMROSE.${name}`),
      })),
    };
  }
}

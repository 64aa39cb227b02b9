import { liveScene } from "../../../foundry/scene.ts";
import { ItemSheet } from "../../../foundry/sheets/item-sheet.ts";
import type { Options } from "../../../foundry/sheets/live.ts";
import { type Garment, LAYERS } from "../rules/state.ts";

export class GarmentSheet extends ItemSheet<Garment> {
  static override template = "enferia/garment";
  static override DEFAULT_OPTIONS: Options = { position: { width: 500, height: 620 } };

  protected override view() {
    return { layers: LAYERS, rules: liveScene().options };
  }
}

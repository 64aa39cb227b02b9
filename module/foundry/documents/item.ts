import { belongs } from "../current.ts";
import { itemPresets, ownTypes } from "./presets.ts";

export class VelvetItem<Type extends Item.SubType = Item.SubType> extends Item<Type> {
  static override createDialog = function (this: typeof Item, data?: never, create?: never, options?: never) {
    return Item.createDialog.call(this, data, create, ownTypes("items", options) as never);
  } as typeof Item.createDialog;

  override get visible(): boolean {
    return belongs(this) && super.visible;
  }

  protected override async _preCreate(
    data: Item.CreateData,
    options: Item.Database.PreCreateOptions,
    user: User.Implementation,
  ) {
    const allowed = await super._preCreate(data, options, user);
    this.updateSource(itemPresets(this));
    return allowed;
  }
}

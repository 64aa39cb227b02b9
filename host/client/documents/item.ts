import type { DataSchema } from "../../common/fields.ts";
import type { Data } from "../../common/utils.ts";
import type { ActiveEffect } from "./active-effect.ts";
import type { EmbeddedCollection } from "./document-collection.ts";
import { Document } from "./document.ts";
import { EmbeddedCollectionField, image, listedFields, typedFields } from "./fields.ts";

export class Item extends Document {
  static override documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";
  declare effects: EmbeddedCollection<ActiveEffect>;

  static override defineSchema(): DataSchema {
    const img = image((source: Data) => this.getDefaultArtwork(source).img);
    return { ...listedFields(), ...typedFields("Item"), img, effects: new EmbeddedCollectionField() };
  }

  static getDefaultArtwork(_source?: Data) {
    return { img: this.DEFAULT_ICON };
  }

  get actor(): Document | null {
    return this.parent;
  }

  get isOwned(): boolean {
    return this.isEmbedded;
  }

  getRollData(): unknown {
    return this.system;
  }
}

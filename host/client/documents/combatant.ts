import type { DataSchema } from "../../common/fields.ts";
import type { Data } from "../../common/utils.ts";
import { CONFIG, configOf } from "../config.ts";
import { Roll } from "../dice/index.ts";
import { game } from "../game.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import { baseFields, flag, idOf, image, number, text, typedFields } from "./fields.ts";
import type { TokenDocument } from "./token.ts";

export class Combatant extends Document {
  static override documentName = "Combatant";
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare img: string | null;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  static override defineSchema(): DataSchema {
    const of = { actorId: idOf("Actor"), tokenId: idOf("Token"), sceneId: idOf("Scene") };
    const own = { name: text(), img: image(), initiative: number(null), hidden: flag(), defeated: flag() };
    return { ...baseFields(), ...typedFields("Combatant", "base"), ...of, ...own };
  }

  get combat(): Document | null {
    return this.parent;
  }

  get token(): TokenDocument | null {
    return game.scenes.get(this.sceneId ?? "")?.tokens.get(this.tokenId ?? "") ?? null;
  }

  get actor(): Actor | null {
    return this.token ? this.token.actor : (game.actors.get(this.actorId ?? "") ?? null);
  }

  get players() {
    return game.users.players.filter((user) => this.testUserPermission(user, "OWNER"));
  }

  get isNPC(): boolean {
    return !this.hasPlayerOwner;
  }

  get isDefeated(): boolean {
    return this.defeated || Boolean(this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED));
  }

  override get visible(): boolean {
    return this.isOwner || !this.hidden;
  }

  override prepareDerivedData(): void {
    this.name ||= this.token?.name || this.actor?.name || "Unknown";
    this.img ||= this.token?.texture.src ?? this.actor?.img ?? null;
  }

  getInitiativeRoll(formula?: string): Roll {
    const usual = (configOf("Combat").initiative as { formula: string | null }).formula ?? game.system.initiative;
    return Roll.create(formula ?? usual ?? "0", (this.actor?.getRollData() ?? {}) as Data);
  }
}

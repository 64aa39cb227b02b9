import { ArrayField, type DataSchema, HTMLField, JSONField, SchemaField } from "../../common/fields.ts";
import type { Data } from "../../common/utils.ts";
import { Roll } from "../dice/index.ts";
import { game, isV14 } from "../game.ts";
import { canvas } from "../ui/canvas.ts";
import { drawMessage } from "../ui/chat-card.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import { baseFields, byUser, flag, idOf, number, text, typedFields } from "./fields.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

interface Speaker {
  scene: string | null;
  token: string | null;
  actor: string | null;
  alias?: string;
}

function applyMode(data: Data, mode: string): Data {
  const gms = game.users.filter((user) => user.isGM).map(({ id }) => id);
  const whisper = { gm: gms, blind: gms, self: [game.userId] }[mode] ?? [];
  return Object.assign(data, { whisper, blind: mode === "blind" });
}

export class ChatMessage extends Document {
  static override documentName = "ChatMessage";
  declare author: User | null;
  declare timestamp: number;
  declare content: string;
  declare flavor: string;
  declare speaker: Speaker;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];

  static override defineSchema(): DataSchema {
    return {
      ...baseFields(),
      ...typedFields("ChatMessage", "base"),
      style: number(0),
      author: byUser(),
      timestamp: number(0, { initial: Date.now }),
      content: new HTMLField(),
      flavor: new HTMLField(),
      speaker: new SchemaField({ scene: idOf("Scene"), token: idOf("Token"), actor: idOf("Actor"), alias: text() }),
      whisper: new ArrayField(idOf("User")),
      blind: flag(),
      rolls: new ArrayField(new JSONField({ validate: (json: string) => JSON.parse(json).evaluated !== false })),
      sound: text({ nullable: true, initial: null }),
    };
  }

  static applyRollMode(data: Data, mode: string): Data {
    if (isV14()) console.warn("ChatMessage.applyRollMode is deprecated since version 14. Use applyMode.");
    return applyMode(data, mode.replace(/roll$/, ""));
  }

  static get applyMode() {
    return isV14() ? applyMode : undefined;
  }

  static getWhisperRecipients(name: string): User[] {
    if (/^[gd]m$/i.test(name)) return game.users.filter((user) => user.isGM);
    return game.users.filter((user) => (name === "players" ? !user.isGM : user.name === name));
  }

  static getSpeaker(given: { actor?: Actor | null; token?: TokenDocument | null; alias?: string } = {}): Speaker {
    const selected = given.actor ? undefined : (canvas.tokens.controlled[0]?.document as TokenDocument | undefined);
    const token = given.token ?? given.actor?.token ?? selected;
    const actor = given.actor ?? token?.actor ?? game.user.character;
    const alias = given.alias ?? token?.name ?? actor?.name ?? game.user.name;
    return { scene: game.scenes.viewed?.id ?? null, token: token?.id ?? null, actor: actor?.id ?? null, alias };
  }

  static getSpeakerActor({ scene, token, actor }: Speaker): Actor | null {
    return game.scenes.get(scene ?? "")?.tokens.get(token ?? "")?.actor ?? game.actors.get(actor ?? "") ?? null;
  }

  override prepareDerivedData(): void {
    this.rolls = this.rolls.map((roll) => (roll instanceof Roll ? roll : Roll.fromData(roll)));
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    const mode = options[isV14() ? "messageMode" : "rollMode"];
    if (typeof mode === "string") this.updateSource(applyMode({}, mode.replace(/roll$/, "")));
    return super._preCreate(data, options, user);
  }

  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }

  get alias(): string {
    return this.speaker.alias || (this.speakerActor ?? this.author)?.name || "";
  }

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /** Everyone sees that a private roll was made, though not what it was. */
  override get visible(): boolean {
    return !this.whisper.length || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }

  get isContentVisible(): boolean {
    if (!this.isRoll || !this.whisper.length) return this.visible;
    return this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  renderHTML(_options?: Data): Promise<HTMLElement> {
    return drawMessage(this);
  }
}

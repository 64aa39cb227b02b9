import { type DataSchema, HTMLField, JSONField, ObjectField, SchemaField } from "../../common/fields.ts";
import type { Data } from "../../common/utils.ts";
import { classOf } from "../config.ts";
import { game } from "../game.ts";
import { notifications } from "../ui/notifications.ts";
import type { ChatMessage } from "./chat-message.ts";
import { Document } from "./document.ts";
import {
  baseFields,
  byUser,
  EmbeddedCollectionField,
  flag,
  idOf,
  image,
  listedFields,
  number,
  text,
} from "./fields.ts";

const AsyncFunction = (async () => {}).constructor as new (...code: string[]) => (...args: unknown[]) => unknown;

export class Macro extends Document {
  static override documentName = "Macro";
  declare command: string;

  static override defineSchema(): DataSchema {
    const type = text({ initial: "chat", choices: ["chat", "script"] });
    const own = { author: byUser(), img: image("icons/svg/dice-target.svg"), scope: text({ initial: "global" }) };
    return { ...listedFields(), ...own, type, command: text() };
  }

  get canExecute(): boolean {
    return this.visible && (this.type !== "script" || game.user.can("MACRO_SCRIPT"));
  }

  async execute(scope: Data = {}): Promise<unknown> {
    if (!this.canExecute) return void notifications.warn("You do not have permission to run this macro.");
    const Message = classOf<typeof ChatMessage>("ChatMessage");
    const speaker = Message.getSpeaker();
    if (this.type === "chat") return Message.create({ speaker, content: this.command });
    const { character } = game.user;
    const names = { speaker, actor: Message.getSpeakerActor(speaker), token: null, character, scope, ...scope };
    return new AsyncFunction(...Object.keys(names), `{${this.command}\n}`).apply(this, Object.values(names));
  }
}

export class JournalEntry extends Document {
  static override documentName = "JournalEntry";

  static override defineSchema(): DataSchema {
    return { ...listedFields(), pages: new EmbeddedCollectionField() };
  }
}

export class JournalEntryPage extends Document {
  static override documentName = "JournalEntryPage";

  static override defineSchema(): DataSchema {
    const { folder: _folder, ...listed } = listedFields();
    return {
      ...listed,
      type: text({ initial: "text", choices: ["text", "image", "pdf", "video"] }),
      title: new SchemaField({ show: flag(true), level: number(1) }),
      text: new SchemaField({ content: new HTMLField(), markdown: text(), format: number(1) }),
      src: text({ nullable: true, initial: null }),
      ownership: new ObjectField({ initial: { default: -1 } }),
    };
  }
}

export class Folder extends Document {
  static override documentName = "Folder";

  static override defineSchema(): DataSchema {
    const { ownership: _ownership, ...listed } = listedFields();
    return { ...listed, type: text({ blank: false }), color: text({ nullable: true, initial: null }) };
  }

  get contents(): Document[] {
    return game.collections.get(this.type ?? "")?.filter(({ _source }) => _source.folder === this.id) ?? [];
  }
}

export class Setting extends Document {
  static override documentName = "Setting";
  declare key: string;
  declare user: string | null;

  static override defineSchema(): DataSchema {
    const value = new JSONField({ required: true, nullable: true, initial: null });
    return { ...baseFields(), key: text({ blank: false }), value, user: idOf("User") };
  }

  override _onCreate(_data: Data, options: Data, userId: string): void {
    this._onUpdate({}, options, userId);
  }

  override _onUpdate(_changed: Data, options: Data, userId: string): void {
    if (!this.user || this.user === game.userId) game.settings._changed(this.key, options, userId);
  }
}

import { client } from "../applications/client.ts";
import type { Actor, Token } from "../applications/documents.ts";
import { importEntry } from "./directories.ts";
import { notifications } from "./notifications.ts";

/** Stands where Foundry has a drawn token: it knows its document, and whether it is selected or targeted. */
export class TokenObject {
  controlled = false;
  document: Token;

  constructor(document: Token) {
    this.document = document;
  }

  get id() {
    return this.document.id;
  }

  get name() {
    return this.document.name;
  }

  get actor() {
    return this.document.actor;
  }

  get isOwner() {
    return this.document.isOwner;
  }

  get visible() {
    return !this.document.hidden || client.game.user.isGM;
  }

  get isVisible() {
    return this.visible;
  }

  get isTargeted() {
    return client.game.user.targets.has(this);
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    const { user } = client.game;
    for (const other of releaseOthers ? user.targets : []) {
      if (other !== this) (other as TokenObject).setTarget(false, { releaseOthers: false });
    }
    if (targeted === this.isTargeted) return;
    user.targets[targeted ? "add" : "delete"](this);
    client.Hooks.callAll("targetToken", user, this, targeted);
  }

  control({ releaseOthers = true } = {}): boolean {
    if (!this.isOwner) return false;
    for (const other of releaseOthers ? canvas.tokens.controlled : []) if (other !== this) other.release();
    this.#setControlled(true);
    return true;
  }

  release(): void {
    this.#setControlled(false);
  }

  #setControlled(controlled: boolean): void {
    if (controlled === this.controlled) return;
    this.controlled = controlled;
    client.Hooks.callAll("controlToken", this, controlled);
  }
}

const objects = new Map<string, TokenObject>();

export const canvas = {
  get scene() {
    return client.game.scenes?.contents.find((scene) => scene.active) ?? null;
  },
  get ready(): boolean {
    return this.scene !== null;
  },
  tokens: {
    get placeables(): TokenObject[] {
      return (canvas.scene?.tokens.contents ?? []).map((document) => {
        const object = objects.get(document.uuid) ?? new TokenObject(document);
        objects.set(document.uuid, object);
        return Object.assign(object, { document });
      });
    },
    get controlled(): TokenObject[] {
      return this.placeables.filter((token) => token.controlled);
    },
    get(id: string): TokenObject | undefined {
      return this.placeables.find((token) => token.id === id);
    },
    releaseAll(): void {
      for (const token of this.controlled) token.release();
    },
  },
};

/** A token that was deleted, hidden or left on another scene is no longer targeted or selected. */
export function releaseLostTokens(): void {
  const present = new Set(canvas.tokens.placeables.filter((token) => token.visible));
  for (const token of objects.values()) {
    if (present.has(token)) continue;
    token.setTarget(false, { releaseOthers: false });
    token.release();
  }
}

export async function placeToken(actor: Actor): Promise<void> {
  const { scene } = canvas;
  if (!scene) return void notifications.warn("There is no active scene to place a token on.");
  const inWorld = actor.pack ? ((await importEntry(actor)) as Actor | undefined) : actor;
  const x = scene.tokens.contents.length * (scene.grid?.size ?? 100);
  const token = await inWorld?.getTokenDocument({ x, y: 0 }, { parent: scene });
  if (token) await scene.createEmbeddedDocuments("Token", [token.toObject()]);
}

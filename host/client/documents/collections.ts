import type { Stored } from "../../common/protocol.ts";
import { type Data, deepClone } from "../../common/utils.ts";
import { store } from "../connection.ts";
import { game } from "../game.ts";
import type { CompendiumCollection } from "../packs.ts";
import type { Combat } from "./combat.ts";
import { DocumentCollection } from "./document-collection.ts";
import type { Document } from "./document.ts";
import { follow, remember } from "./stored.ts";
import type { Scene } from "./token.ts";
import type { User } from "./user.ts";

export class WorldCollection<Kind extends Document> extends DocumentCollection<Kind> {
  get _source(): Stored[] {
    return [...store.collection(this.documentName).values()];
  }

  /** Makes one document agree with the store. */
  _follow(id: string): void {
    const stored = store.collection(this.documentName).get(id);
    const known = this.get(id);
    if (known && stored) follow(known, stored);
    else if (stored) remember(this._admit(deepClone(stored)), stored);
    else for (const holder of [this, this.invalidDocumentIds]) holder.delete(id);
  }

  fromCompendium(document: Document, { keepId = false } = {}): Data {
    const { _id, folder: _folder, sort: _sort, ownership: _ownership, ...data } = document.toObject();
    return { ...data, ...(keepId && { _id }), _stats: { compendiumSource: document.uuid } };
  }

  async importFromCompendium(pack: CompendiumCollection, id: string, changes: Data = {}, options: Data = {}) {
    const document = await pack.getDocument(id);
    if (!document) throw new Error(`The pack ${pack.collection} has no document "${id}".`);
    return this.documentClass.create({ ...this.fromCompendium(document, options), ...changes }, options);
  }
}

export class Users extends WorldCollection<User> {
  get current(): User {
    return game.user;
  }

  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }

  get activeGM(): User | null {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }

  getDesignatedUser(test: (user: User) => boolean): User | null {
    return this.filter(test).sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ?? null;
  }
}

/** Everyone looks at the active scene. */
export class Scenes extends WorldCollection<Scene> {
  get active(): Scene | undefined {
    return this.find((scene) => scene.active);
  }

  get viewed(): Scene | undefined {
    return this.active;
  }

  get current(): Scene | undefined {
    return this.active;
  }
}

export class Combats extends WorldCollection<Combat> {
  get combats(): Combat[] {
    return this.filter(({ scene }) => !scene || scene.active);
  }

  get active(): Combat | undefined {
    return this.combats.find((combat) => combat.active);
  }

  get viewed(): Combat | null {
    return (globalThis as { ui?: { combat?: { viewed: Combat | null } } }).ui?.combat?.viewed ?? null;
  }
}

import { CONST } from "../../common/constants.ts";
import { DataModel } from "../../common/data-model.ts";
import { levelOf, mayWrite } from "../../common/permissions.ts";
import type { Action, Stored } from "../../common/protocol.ts";
import type { Step } from "../../common/store.ts";
import type { Data } from "../../common/utils.ts";
import { store } from "../connection.ts";
import { game } from "../game.ts";
import type { Document } from "./document.ts";
import { storedOf } from "./stored.ts";
import type { User } from "./user.ts";

const LEVELS: Record<string, number> = CONST.DOCUMENT_OWNERSHIP_LEVELS;

export function levelNamed(level: string | number): number {
  const number = typeof level === "string" ? LEVELS[level] : level;
  if (number === undefined) throw new Error(`There is no ownership level "${level}".`);
  return number;
}

/** Who may see and write a document. It asks the rules that the server enforces. */
export class OwnedModel extends DataModel {
  declare readonly parent: Document | null;
  declare readonly pack: string | null;
  static documentName = "";

  get documentName(): string {
    return (this.constructor as typeof OwnedModel).documentName;
  }

  _path(): Step[] {
    const data = storedOf(this) ?? (this.toObject() as Stored);
    return [...(this.parent?._path() ?? []), { documentName: this.documentName, data }];
  }

  get compendium() {
    return game.packs.get(this.pack ?? "") ?? null;
  }

  getUserLevel(user: User = game.user): number {
    return this.compendium?.getUserLevel(user) ?? levelOf(store, user._source as Stored, this._path());
  }

  testUserPermission(user: User, level: string | number, { exact = false } = {}): boolean {
    const held = user.isGM ? levelNamed("OWNER") : this.getUserLevel(user);
    return exact ? held === levelNamed(level) : held >= levelNamed(level);
  }

  canUserModify(user: User, action: Action, changes: Data = {}): boolean {
    return mayWrite(store, user._source as Stored, action, this._path(), changes);
  }

  get permission(): number {
    return game.user.isGM ? levelNamed("OWNER") : this.getUserLevel();
  }

  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }

  get hasPlayerOwner(): boolean {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  get limited(): boolean {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }

  get visible(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }
}

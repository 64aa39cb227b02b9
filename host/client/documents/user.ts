import { CONST } from "../../common/constants.ts";
import { ColorField, type DataSchema, ObjectField } from "../../common/fields.ts";
import { deletionOf } from "../../common/operators.ts";
import { can, isGM } from "../../common/permissions.ts";
import { CONFIG } from "../config.ts";
import { ask, welcome } from "../connection.ts";
import { game } from "../game.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import { baseFields, image, number, reference, text } from "./fields.ts";

const ROLES: Record<string, number> = CONST.USER_ROLES;
const targets = new WeakMap<User, Set<unknown>>();

export class User extends Document {
  static override documentName = "User";
  declare role: number;
  declare character: Actor | null;

  static override defineSchema(): DataSchema {
    return {
      ...baseFields(),
      name: text({ blank: false }),
      role: number(1, { choices: Object.values(ROLES) }),
      character: reference("Actor"),
      avatar: image(CONST.DEFAULT_TOKEN),
      color: new ColorField({ initial: "#7a6fbe" }),
      pronouns: text(),
      hotbar: new ObjectField(),
      permissions: new ObjectField(),
    };
  }

  get active(): boolean {
    return welcome.online.includes(this.id);
  }

  get isGM(): boolean {
    return isGM(this._source);
  }

  get isActiveGM(): boolean {
    return game.users.activeGM === this;
  }

  get isSelf(): boolean {
    return this.id === game.userId;
  }

  /** Targets are not shared between pages, so another user's are always empty. */
  get targets(): Set<unknown> {
    const own = targets.get(this) ?? new Set();
    targets.set(this, own);
    return own;
  }

  hasRole(role: string | number, { exact = false } = {}): boolean {
    const level = typeof role === "string" ? (ROLES[role] ?? Infinity) : role;
    return exact ? this.role === level : this.role >= level;
  }

  hasPermission(permission: string): boolean {
    return can(this._source, permission);
  }

  can(action: string): boolean {
    return action in ROLES ? this.hasRole(action) : this.hasPermission(action);
  }

  assignHotbarMacro(macro: Document | null, slot: number) {
    return this.update({ hotbar: macro ? { [slot]: macro.id } : deletionOf(String(slot)) });
  }

  /** Every page of this user runs the handler, and the first answer counts. */
  async query(name: string, data: unknown, { timeout }: { timeout?: number } = {}): Promise<unknown> {
    if (!(name in CONFIG.queries)) throw new Error(`The query "${name}" is not registered.`);
    return ask((ticket) => ({ kind: "query", ticket, userId: this.id, name, data, timeout }));
  }
}

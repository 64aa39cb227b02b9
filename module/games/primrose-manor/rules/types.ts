import type { Params } from "../../../engine/intent.ts";
import type { Play } from "../../../engine/play.ts";
import type { Action } from "../../../engine/rules.ts";
import type { ActorState, Id, ItemState, Scene, TableState } from "../../../engine/state.ts";
import type { Slots } from "./slots.ts";

export const ATTRIBUTES = ["athletics", "affection", "skill", "cunning", "luck", "will"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const ROLES = ["maid", "butler", "master"] as const;
export type Role = (typeof ROLES)[number];

export const PIECES = ["headdress", "apron", "blouse", "skirt", "stockings", "bra", "panties"] as const;
export type Piece = (typeof PIECES)[number];

/** `none` is a piece that the uniform lacks by design, or underwear that was never put on. */
export const WEARS = ["worn", "missing", "none"] as const;
export type Wear = (typeof WEARS)[number];

export const ROLL_KINDS = ["task", "combat", "seduce"] as const;
export type RollKind = (typeof ROLL_KINDS)[number];

export const POWER_KINDS = ["power", "costume", "item"] as const;

export const MOST = {
  attribute: 99,
  modifier: 20,
  target: 999,
  pool: 9999,
  chance: 100,
  dice: 20,
  stored: 1_000_000,
} as const;

export const SEDUCTION_TOPICS = ["sex"];

export const LEDGER_LENGTH = 30;
export const USUAL_RATING = 2;
export const USUAL_TARGET = 6;

export interface Power extends ItemState {
  readonly kind: (typeof POWER_KINDS)[number];
  readonly active: boolean;
  readonly attribute: Attribute | "any";
  readonly rolls: RollKind | "any";
  readonly dieBonus: number;
  readonly attributeBonus: number;
}

export interface LedgerEntry {
  readonly serial: number;
  /** The last part of a label key. */
  readonly reason: string;
  readonly note: string;
  readonly amount: number;
  readonly balance: number;
}

export interface Resident extends ActorState<Power> {
  readonly role: Role;
  /** Still being created, so starting Favor is yet to be given. */
  readonly building: boolean;
  /** The GM plays this servant, so their rolls are the GM's. */
  readonly npc: boolean;
  /** Not counted in the household. */
  readonly away: boolean;
  readonly attributes: Readonly<Record<Attribute, number>>;
  readonly favor: number;
  readonly ledger: Slots<LedgerEntry>;
  readonly stress: number;
  /** The behaviour of their Stress Explosion. */
  readonly explosion: string;
  readonly exploding: boolean;
  /** P19: she is holding an Explosion back. */
  readonly strained: boolean;
  /** P7: the attribute that they may not use in their next contest. */
  readonly stalemate: Attribute | null;
  readonly uniform: Readonly<Record<Piece, Wear>>;
  /** P17: she has cooked for the Master in this scene. */
  readonly cooking: boolean;
  readonly seducedBy: readonly Id[];
  readonly chance: number;
  /** Her player's, so a successor starts with those of the Maid before her. */
  readonly victories: number;
  readonly retired: boolean;
  readonly successor: Id | null;
}

export interface Objective {
  readonly name: string;
  readonly attribute: Attribute;
  readonly against: number;
  /** In d6 of Favor. */
  readonly reward: number;
  readonly done: boolean;
}

export interface ManorTable extends TableState {
  readonly head: Id | null;
  readonly queue: readonly Id[];
  readonly objectives: Slots<Objective>;
  /** The UUID of the GM's table of random events, or empty. */
  readonly eventTable: string;
}

export interface Manor {
  actor: Resident;
  table: ManorTable;
  options: { readonly openRolls: boolean };
}

export type ManorScene = Scene<Manor>;
export type ManorPlay = Play<Manor>;
export type ManorAction = Action<Manor>;

export const OPTIONS = { openRolls: { kind: "flag", label: "PRIMROSE.option.openRolls" } } as const satisfies Params;

export const RESIDENT_TYPE = "primroseResident";
export const POWER_TYPE = "primrosePower";

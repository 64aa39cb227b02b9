import { defaultsOf, type Param } from "../../../engine/intent.ts";
import type { ActorState, Id, ItemState, Scene, TableState } from "../../../engine/state.ts";

/** E1 */
export const STATS = ["body", "magic", "cunning"] as const;
export type Stat = (typeof STATS)[number];
export type Stats = Readonly<Record<Stat, number>>;

export const NO_STATS: Stats = { body: 0, magic: 0, cunning: 0 };
export const MAX_STAT = 50;
export const MAX_XP = 9999;
export const MAX_GARMENT_ENERGY = 99;

/** From the outside in. */
export const LAYERS = ["outer", "middle", "inner"] as const;
export const SIDES = ["party", "opposition"] as const;

export const STATUS_TOPICS = { held: ["restraint"], helpless: [], stripped: ["stripping"] } as const;
export type Status = keyof typeof STATUS_TOPICS;
export const STATUSES = Object.keys(STATUS_TOPICS) as Status[];

export interface Garment extends ItemState {
  readonly layer: (typeof LAYERS)[number];
  /** Null takes the world's default. */
  readonly energy: number | null;
  readonly worn: boolean;
}

export interface Duelist extends ActorState<Garment> {
  readonly type: "enferiaStandard" | "enferiaNonStrippable" | "enferiaNonCombatant";
  readonly side: (typeof SIDES)[number];
  /** The permanent ratings. */
  readonly stats: Stats;
  /** How far each Stat has been lowered since the last rest. */
  readonly lowered: Stats;
  /** Energy gone since the last rest. The maximum follows from Stats, outfit and options, and is never stored. */
  readonly drained: number;
  readonly xp: number;
  readonly heldBy: Id | null;
  /** Who took the last garment, until the XP for it is awarded. */
  readonly strippedBy: Id | null;
  readonly building: boolean;
}

const number = (name: string, initial: number, min: number, max: number) =>
  ({ kind: "number", label: `ENFERIA.option.${name}`, initial, min, max }) as const;

/** Every inferred number, and the awards. */
export const OPTIONS = {
  startingPoints: number("startingPoints", 4, 1, MAX_STAT),
  garmentEnergy: number("garmentEnergy", 0, -MAX_GARMENT_ENERGY, MAX_GARMENT_ENERGY),
  defenseBonus: number("defenseBonus", 1, -10, 20),
  weakness: { kind: "flag", label: "ENFERIA.option.weakness", initial: true },
  weaknessPenalty: number("weaknessPenalty", 1, 0, 10),
  leastHit: number("leastHit", 1, 0, 10),
  exhaustRate: number("exhaustRate", 1, 1, 10),
  stripCount: number("stripCount", 1, 1, 10),
  holdPenalty: number("holdPenalty", 1, 0, 10),
  helplessResult: number("helplessResult", 1, 1, 20),
  xpLower: number("xpLower", 1, 0, 99),
  xpEven: number("xpEven", 2, 0, 99),
  xpHigher: number("xpHigher", 3, 0, 99),
  xpGoal: number("xpGoal", 3, 0, 99),
  xpHumiliation: number("xpHumiliation", 1, 0, 99),
  xpRelationship: number("xpRelationship", 1, 0, 99),
} as const satisfies Record<string, Param>;

export type EnferiaOptions = { readonly [Name in keyof typeof OPTIONS]: Name extends "weakness" ? boolean : number };

export const DEFAULT_OPTIONS = defaultsOf<EnferiaOptions>(OPTIONS);

export interface Enferia {
  actor: Duelist;
  table: TableState;
  options: EnferiaOptions;
}

export type EnferiaScene = Scene<Enferia>;

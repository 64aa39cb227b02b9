import { defaultsOf, optionsOf, type Param } from "../../../engine/intent.ts";
import type { ActorState, Id, Scene, TableState } from "../../../engine/state.ts";

export const BASIC = ["experience", "dexterity", "intelligence", "constitution"] as const;
export const ADDITIONAL = ["power", "allure", "pride", "craft", "greed", "guile", "wisdom", "wealth"] as const;
export const ATTRIBUTES = [...BASIC, ...ADDITIONAL] as const;

export type Additional = (typeof ADDITIONAL)[number];
export type Attribute = (typeof ATTRIBUTES)[number];

/** S1 */
export const RATING = { min: 1, max: 20, initial: 8 } as const;
export const MAX_GLORY = 999;

/** S3 */
export const DRIVES = {
  aeg: "power",
  hai: "allure",
  mund: "pride",
  ythan: "craft",
  makean: "greed",
  oretean: "guile",
  aprinian: "wisdom",
  vendjomois: "wealth",
} as const satisfies Record<string, Additional>;

export type People = keyof typeof DRIVES;
export const PEOPLES = Object.keys(DRIVES) as People[];

/** A lost conflict that its loser has yet to accept or restart. */
export interface Defeat {
  readonly winner: Id;
  readonly attribute: Additional;
}

export interface Character extends ActorState {
  readonly type: "sagaPc" | "sagaNpc";
  readonly people: People | null;
  readonly attributes: Readonly<Record<Attribute, number>>;
  /** Null until it is first set, and until then it follows the Basic attributes (S2). */
  readonly glory: number | null;
  readonly defeats: readonly Defeat[];
  readonly out: boolean;
  readonly building: boolean;
}

export interface SagaTable extends TableState {
  /** Empty in a game for Glory. */
  readonly goal: string;
  readonly stakes: string;
  /** Empty until the game ends. */
  readonly winners: readonly Id[];
}

const POOLS = ["left", "start", "fixed"] as const;
export const PACES = ["whole", "stepwise"] as const;

export interface SagaOptions {
  readonly budget: number;
  readonly pool: (typeof POOLS)[number];
  readonly fixedDice: number;
  readonly outWithoutGlory: boolean;
  readonly pace: (typeof PACES)[number];
}

export const OPTIONS = {
  budget: {
    kind: "number",
    label: "SAGA.option.budget",
    min: ATTRIBUTES.length * RATING.min,
    max: ATTRIBUTES.length * RATING.max,
    initial: 100,
  },
  pool: { kind: "choice", label: "SAGA.option.pool", options: optionsOf(POOLS, "SAGA.pool") },
  fixedDice: { kind: "number", label: "SAGA.option.fixedDice", min: 1, max: 20, initial: 6 },
  outWithoutGlory: { kind: "flag", label: "SAGA.option.outWithoutGlory" },
  pace: { kind: "choice", label: "SAGA.option.pace", options: optionsOf(PACES, "SAGA.pace") },
} as const satisfies Record<keyof SagaOptions, Param>;

export const DEFAULT_OPTIONS = defaultsOf<SagaOptions>(OPTIONS);

export interface Saga {
  actor: Character;
  table: SagaTable;
  options: SagaOptions;
}

export type SagaScene = Scene<Saga>;

import { defaultsOf, optionsOf, type Param } from "../../../engine/intent.ts";
import type { Play } from "../../../engine/play.ts";
import type { Action } from "../../../engine/rules.ts";
import { type ActorState, EMPTY_TABLE, type Id, type ItemState } from "../../../engine/state.ts";
import type { Scene, TableState } from "../../../engine/state.ts";
import type { Ability, Effect, Move, Step } from "./parts.ts";
import type { Immunity, Mark, Piece, Pregnancy, Side, Status, Trait, Wear } from "./terms.ts";

export interface Weapon extends ItemState {
  readonly type: "weapon";
  readonly equipped: boolean;
  readonly count: number;
  readonly faces: number;
  readonly attack: number;
  readonly defence: number;
  readonly noCritical: boolean;
  /** Added to each physical attack made with it. */
  readonly effects: readonly Effect[];
}

export interface Clothing extends ItemState {
  readonly type: "clothing";
  /** In its slot, and not a spare in the bag. A piece that was removed or destroyed keeps its slot. */
  readonly equipped: boolean;
  readonly piece: Piece;
  readonly wear: Wear;
}

/** It can be used if it has effects, and its boosts count while it is carried. */
export interface Gear extends ItemState, Ability {
  readonly type: "gear";
  /** The item goes with its last use. 0 is never used up. */
  readonly uses: number;
  /** Above 0 it is a bag of this size, which counts while it is equipped. */
  readonly capacity: number;
  readonly equipped: boolean;
}

export interface Skill extends ItemState, Ability {
  readonly type: "skill";
  readonly requires: Trait | "none";
  readonly approved: boolean;
}

export interface Special extends ItemState, Ability {
  readonly type: "special";
}

export interface Challenge extends ItemState {
  readonly type: "challenge";
  readonly level: number;
  readonly steps: readonly Step[];
}

export type MazeItem = Weapon | Clothing | Gear | Skill | Special | Challenge;
export type AbilityItem = Gear | Skill | Special;

export interface Pool {
  readonly value: number;
  readonly max: number;
}

/** A status or a mark. Each stack of a hold is an entry of its own. */
export interface Affliction {
  readonly id: Status | Mark;
  /** The level of `broken`, or the size of a malus. */
  readonly amount: number;
  /** Turns or rounds left, or 0 with no clock. */
  readonly turns: number;
  /** Gained in the turn that would count it off, so that turn does not (M26). */
  readonly fresh: boolean;
  /** The fighter on whom it depends, or empty. */
  readonly source: Id;
  readonly note: string;
}

export const BLANK_AFFLICTION: Affliction = { id: "broken", amount: 0, turns: 0, fresh: false, source: "", note: "" };

export const GAINS = ["stats", "rp", "lp", "skill"] as const;

/** What one level gave (M35), so that it can be taken back. */
export interface Advance {
  readonly gain: (typeof GAINS)[number];
  readonly physique: number;
  readonly intellect: number;
  readonly sexuality: number;
  /** The id of the skill's item, or empty. */
  readonly skill: string;
}

interface Body extends ActorState<MazeItem> {
  physique: number;
  intellect: number;
  sexuality: number;
  rp: Pool;
  lp: Pool;
  orgasms: number;
  /** A monster on the party's side is an ally. */
  side: Side;
  statuses: readonly Affliction[];
  /** Ids of the items that were used once in this fight and cannot be again. */
  used: readonly string[];
}

export interface Character extends Body {
  readonly type: "character";
  /** Creation is finished, so its budgets no longer apply. */
  created: boolean;
  xp: number;
  /** Their level is the length of this. */
  advances: readonly Advance[];
  /** What their bag holds, unless they have equipped a larger one. */
  bag: number;
  pregnancyAllowed: boolean;
  pregnancy: Pregnancy;
}

export interface Monster extends Body {
  readonly type: "monster";
  level: number;
  immune: readonly Immunity[];
  sentient: boolean;
  saves: boolean;
  deal: number;
  /** Who raised its deal level, for the `simple` trait. */
  persuaders: readonly Id[];
  allianceTried: boolean;
  strategy: readonly Move[];
}

export type Fighter = Character | Monster;

/** A challenge under way. */
export interface Trial {
  readonly name: string;
  readonly discreetName: string;
  readonly topics: readonly string[];
  readonly level: number;
  readonly steps: readonly Step[];
  /** The items that its steps give, copied at the start because players may not be allowed to see the GM's. */
  readonly prizes: readonly { readonly link: string; readonly item: MazeItem | null }[];
  /** Each character's next step, and whether they passed their last one. */
  readonly progress: readonly { readonly id: Id; readonly step: number; readonly passed: boolean }[];
}

export interface MazeTable extends TableState {
  readonly engagements: readonly (readonly Id[])[];
  /** Holds for the fight under way, or else the next one (M33). */
  readonly ambushed: boolean;
  readonly surrendered: boolean;
  /** Someone has acted in this fight, so it is too late for an opening skill. */
  readonly begun: boolean;
  readonly challenge: Trial | null;
}

export const TABLE: MazeTable = {
  ...EMPTY_TABLE,
  engagements: [],
  ambushed: false,
  surrendered: false,
  begun: false,
  challenge: null,
};

export interface MazeOptions {
  readonly saveCost: "nextTurn" | "thisRound";
  readonly destroyClothing: "never" | "roll" | "always";
  readonly destroyOn: number;
  readonly xp1: number;
  readonly xp2: number;
  readonly xp3: number;
  readonly xp4: number;
  readonly xp5: number;
}

const choice = (name: string, values: readonly string[]): Param => ({
  kind: "choice",
  label: `MAZE.option.${name}`,
  options: optionsOf(values, `MAZE.option.${name}`),
});

const number = (name: string, initial: number, max: number): Param => ({
  kind: "number",
  label: `MAZE.option.${name}`,
  min: 1,
  max,
  initial,
});

export const OPTIONS: Readonly<Record<keyof MazeOptions, Param>> = {
  saveCost: choice("saveCost", ["nextTurn", "thisRound"]),
  destroyClothing: choice("destroyClothing", ["never", "roll", "always"]),
  destroyOn: number("destroyOn", 8, 10),
  xp1: number("xp1", 6, 999),
  xp2: number("xp2", 15, 999),
  xp3: number("xp3", 27, 999),
  xp4: number("xp4", 42, 999),
  xp5: number("xp5", 60, 999),
};

export const DEFAULT_OPTIONS = defaultsOf<MazeOptions>(OPTIONS);

export interface Maze {
  actor: Fighter;
  table: MazeTable;
  options: MazeOptions;
}

export type MazeScene = Scene<Maze>;
export type MazePlay = Play<Maze>;
export type MazeAction = Action<Maze>;

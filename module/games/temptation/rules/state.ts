import type { Params } from "../../../engine/intent.ts";
import type { Play } from "../../../engine/play.ts";
import type { Action } from "../../../engine/rules.ts";
import type { ActorState, Id, ItemState, Scene, TableState } from "../../../engine/state.ts";
import { EMPTY_TABLE } from "../../../engine/state.ts";
import { ATTRIBUTES, type Attribute, MAX, type Perk, PERKS, type Score, type Skill, SKILLS } from "./traits.ts";
import { startingSensitivity, type Zone, ZONES } from "./traits.ts";

export const PC = "temptationPc";
export const NPC = "temptationNpc";
export const KINK_ACTION = "temptationAction";

export const RANKS = ["standard", "supporting", "major"] as const;
export const TIERS = ["low", "middle", "top"] as const;
export type Tier = (typeof TIERS)[number];

/** An action of the GM's making, which a level of Kink unlocks (T3). */
export interface KinkAction extends ItemState {
  readonly kink: number;
  /** The tier that an NPC must have open. */
  readonly tier: Tier;
  /** 0 for an action that gives no Pleasure. */
  readonly base: number;
  readonly score: Score;
  readonly zones: readonly Zone[];
  readonly lust: number;
}

export interface ZoneState {
  readonly sensitivity: number;
  /** Empty for the usual name. */
  readonly name: string;
  readonly hidden: boolean;
  /** In percent. */
  readonly growth: number;
}

/** Focus is `fresh` on the turn that it is taken, and `held` from then until its bearer's next. */
export const FOCUS = ["none", "fresh", "held"] as const;

/** What the end of an encounter wipes. */
export interface Passing {
  /** Took part, perhaps without being on the tracker. */
  readonly engaged: boolean;
  readonly orgasms: number;
  readonly corruptionGained: number;
  /** Lust was raised since their last turn ended. */
  readonly sustained: boolean;
  readonly teased: boolean;
  readonly focus: (typeof FOCUS)[number];
  readonly hiding: boolean;
  /** The round in which they act first, or 0. */
  readonly leadsRound: number;
  /** Their last orgasm has not yet been used for the perks that need contact. */
  readonly releaseReady: boolean;
  readonly wokeZone: boolean;
  /** Their own zones, and who used each. */
  readonly used: readonly { readonly zone: Zone; readonly by: Id }[];
}

export const FRESH: Passing = {
  engaged: false,
  orgasms: 0,
  corruptionGained: 0,
  sustained: false,
  teased: false,
  focus: "none",
  hiding: false,
  leadsRound: 0,
  releaseReady: false,
  wokeZone: false,
  used: [],
};

export interface Character extends ActorState<KinkAction> {
  readonly building: boolean;
  readonly rank: (typeof RANKS)[number];
  readonly attributes: Readonly<Record<Attribute, number>>;
  readonly skills: Readonly<Record<Skill, number>>;
  readonly perks: Readonly<Record<Perk, number>>;
  readonly zones: Readonly<Record<Zone, ZoneState>>;
  readonly preferences: string;
  /** What is missing is stored, so that current Willpower follows a change of attributes. */
  readonly willpowerLost: number;
  readonly pleasure: { readonly value: number; readonly max: number };
  readonly lust: number;
  readonly corruption: number;
  readonly xp: number;
  readonly addicted: boolean;
  readonly mindBreak: boolean;
  readonly encounter: Passing;
}

export interface Table extends TableState {
  readonly day: number;
  /** In rounds, or 0 for none. */
  readonly turnLimit: number;
  /** What cut the encounter short. */
  readonly halted: "pushedAway" | "discovered" | "brokenOff" | null;
}

export const NEW_TABLE: Table = { ...EMPTY_TABLE, day: 1, turnLimit: 0, halted: null };

export const OPTIONS = {
  turnSeconds: { kind: "number", label: "TEMPTATION.option.turnSeconds", min: 1, max: 3600, initial: 30 },
} satisfies Params;

export interface Temptation {
  actor: Character;
  table: Table;
  options: { readonly turnSeconds: number };
}

export type TemptationPlay = Play<Temptation>;
export type TemptationScene = Scene<Temptation>;
export type TemptationAction = Action<Temptation>;

const each = <Key extends string, Value>(keys: readonly Key[], make: (key: Key) => Value) =>
  Object.fromEntries(keys.map((key) => [key, make(key)])) as Record<Key, Value>;

export const blankCharacter = (id: Id, name: string, type: string): Character => ({
  id,
  name,
  type,
  topics: [],
  items: [],
  building: true,
  rank: "standard",
  attributes: each(ATTRIBUTES, () => 0),
  skills: each(SKILLS, () => 0),
  perks: each(PERKS, () => 0),
  zones: each(ZONES, (zone) => ({ sensitivity: startingSensitivity(zone), name: "", hidden: false, growth: 0 })),
  preferences: "",
  willpowerLost: 0,
  pleasure: { value: 0, max: MAX.pleasure },
  lust: 0,
  corruption: 0,
  xp: 0,
  addicted: false,
  mindBreak: false,
  encounter: FRESH,
});

export function remember(play: TemptationPlay, actor: Character, fields: Partial<Passing>): void {
  play.set(actor, "encounter", { ...actor.encounter, ...fields });
}

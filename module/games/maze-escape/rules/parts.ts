import { PIECES, type Stat, type Status, type Trait } from "./terms.ts";

export const WHO = ["target", "user"] as const;
export type Who = (typeof WHO)[number];

export const PIECE_CHOICES = ["any", ...PIECES] as const;
export type PieceChoice = (typeof PIECE_CHOICES)[number];

/** Each kind of condition, with the fields that it reads beside `kind`, `who` and `not`. A form hides the others. */
export const CONDITION_FIELDS = {
  status: ["status", "amount"],
  wears: ["piece"],
  trait: ["trait"],
  rpAtMost: ["amount"],
  lpAtLeast: ["amount"],
  engaged: [],
  sentient: [],
  roundAtLeast: ["amount"],
} as const;
export type ConditionKind = keyof typeof CONDITION_FIELDS;
export const CONDITION_KINDS = Object.keys(CONDITION_FIELDS) as ConditionKind[];

export interface Condition {
  readonly kind: ConditionKind;
  readonly who: Who;
  readonly not: boolean;
  readonly amount: number;
  readonly status: Status;
  readonly piece: PieceChoice;
  readonly trait: Trait;
}

export const BLANK_CONDITION: Condition = {
  kind: "status",
  who: "target",
  not: false,
  amount: 1,
  status: "restrained",
  piece: "any",
  trait: "lithe",
};

/** Each kind of effect, with the fields that it reads beside `kind`, `when` and `who`. A form hides the others. */
export const EFFECT_FIELDS = {
  damage: ["amount", "faces"],
  heal: ["amount", "faces"],
  libido: ["amount", "faces"],
  safeLibido: ["amount", "faces"],
  calm: ["amount", "faces"],
  status: ["status", "turns"],
  cure: ["status"],
  strip: ["piece"],
  destroy: ["piece"],
  pass: [],
  expose: [],
  unguard: [],
  hug: [],
  hinder: ["amount"],
  distract: ["amount"],
  hasten: [],
  pacify: [],
  compel: [],
  flee: [],
  impregnate: ["amount"],
  implant: [],
  gainItem: ["text"],
  loseItem: [],
  note: ["text"],
  endChallenge: [],
} as const;
export type EffectKind = keyof typeof EFFECT_FIELDS;
export const EFFECT_KINDS = Object.keys(EFFECT_FIELDS) as EffectKind[];

/** As the user sees it: a target's failed check is a `win`. In a challenge, `win` is the character's pass. */
export const WHENS = ["win", "loss", "critical", "always"] as const;
export type When = (typeof WHENS)[number];

export interface Effect {
  readonly kind: EffectKind;
  readonly when: When;
  /** In a challenge, both mean the character who rolled. */
  readonly who: Who;
  readonly amount: number;
  /** Above 0, `amount` is a number of dice with this many faces. */
  readonly faces: number;
  readonly status: Status;
  /** 0 for the status's usual length. */
  readonly turns: number;
  readonly piece: PieceChoice;
  /** A note, or the UUID of an item to gain. */
  readonly text: string;
}

export const BLANK_EFFECT: Effect = {
  kind: "damage",
  when: "win",
  who: "target",
  amount: 1,
  faces: 0,
  status: "restrained",
  turns: 0,
  piece: "any",
  text: "",
};

/** What the owner of a boost is rolling: one side of an action, or anything on a stat. */
export const BOOSTED = [
  "attack",
  "defence",
  "sex",
  "resistSex",
  "persuasion",
  "escape",
  "physique",
  "intellect",
  "sexuality",
] as const;
export type Boosted = (typeof BOOSTED)[number];

/** A standing modifier. With `who: "target"` it goes to whoever rolls against the owner. */
export interface Boost {
  readonly on: Boosted;
  readonly who: Who;
  /** A bonus, or below 0 a malus (M5). */
  readonly amount: number;
}

export const BLANK_BOOST: Boost = { on: "attack", who: "user", amount: 10 };

/**
 * `action` takes the turn. `opening` is free as a fight starts. `passive` adds its effects to the user's own
 * attacks or sex, as its `roll` says. `reroll` and `shield` are offered on the card: after a failed persuasion or
 * speech check, and before LP is gained.
 */
export const TIMINGS = ["action", "opening", "passive", "reroll", "shield"] as const;
export type Timing = (typeof TIMINGS)[number];

/** `friend` is the user or anyone on their side. */
export const AIMS = ["opponent", "opponents", "self", "friend"] as const;
export type Aim = (typeof AIMS)[number];

/** `contest` is M36's plain contest on `stat`. `check` is rolled by the target, on `stat`. `none` always wins. */
export const ROLLS = ["attack", "sex", "contest", "check", "persuasion", "none"] as const;
export type RollKind = (typeof ROLLS)[number];

export const NON_SENTIENT = ["rolls", "loses", "immune"] as const;

/** The fields that skills, special attacks and gear share. */
export interface Ability {
  /** A name that survives copying, for strategies and exports. It may be empty. */
  readonly key: string;
  readonly timing: Timing;
  readonly aim: Aim;
  readonly roll: RollKind;
  readonly stat: Stat;
  /** Above 0 it helps the user: a bonus on their roll, or a malus on the target's check. */
  readonly modifier: number;
  /** The most that the table gives, or 0 for no limit. */
  readonly cap: number;
  readonly nonSentient: (typeof NON_SENTIENT)[number];
  readonly oncePerFight: boolean;
  readonly conditions: readonly Condition[];
  readonly effects: readonly Effect[];
  readonly boosts: readonly Boost[];
}

export const BLANK_ABILITY: Ability = {
  key: "",
  timing: "action",
  aim: "opponent",
  roll: "attack",
  stat: "physique",
  modifier: 0,
  cap: 0,
  nonSentient: "rolls",
  oncePerFight: false,
  conditions: [],
  effects: [],
  boosts: [],
};

/** One check of a challenge (M31). A character for whom its conditions do not hold goes past it. */
export interface Step {
  readonly text: string;
  readonly stat: Stat;
  /** A bonus, or below 0 a malus. */
  readonly modifier: number;
  /** A `genius` passes a puzzle without a roll, and a speech may be rerolled. */
  readonly kind: (typeof STEP_KINDS)[number];
  readonly conditions: readonly Condition[];
  readonly effects: readonly Effect[];
}

export const STEP_KINDS = ["plain", "puzzle", "speech", "passage", "effort"] as const;

export const BLANK_STEP: Step = { text: "", stat: "physique", modifier: 0, kind: "plain", conditions: [], effects: [] };

export const MOVE_ACTIONS = ["attack", "sex", "strip", "special"] as const;
export const MOVE_PICKS = ["first", "weakest", "strongest", "highestLp"] as const;

/** One line of a monster's strategy (M19). The first line that has a legal target is played. */
export interface Move {
  readonly action: (typeof MOVE_ACTIONS)[number];
  /** The id or the key of one of the monster's special attacks. */
  readonly special: string;
  readonly pick: (typeof MOVE_PICKS)[number];
  readonly conditions: readonly Condition[];
}

export const BLANK_MOVE: Move = { action: "attack", special: "", pick: "first", conditions: [] };

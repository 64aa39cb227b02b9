import type { Topic } from "../../../engine/topics.ts";

export const STATS = ["physique", "intellect", "sexuality"] as const;
export type Stat = (typeof STATS)[number];

export const TRAITS = ["lithe", "burly", "simple", "genius", "inexperienced", "casanova"] as const;
export type Trait = (typeof TRAITS)[number];

export const SIDES = ["party", "monsters"] as const;
export type Side = (typeof SIDES)[number];

export const IMMUNITIES = ["physical", "persuasion", "sex"] as const;
export type Immunity = (typeof IMMUNITIES)[number];

export const PIECES = ["top", "bottom"] as const;
export type Piece = (typeof PIECES)[number];

export const WEAR = ["worn", "removed", "destroyed"] as const;
export type Wear = (typeof WEAR)[number];

export const PREGNANCIES = ["none", "ordinary", "eggs"] as const;
export type Pregnancy = (typeof PREGNANCIES)[number];

export const HOLDS = ["restrained", "charmed", "enthralled"] as const;
export type Hold = (typeof HOLDS)[number];

export const HALVINGS = ["bloated", "drugged", "horny"] as const;
export type Halving = (typeof HALVINGS)[number];

/** The statuses of M25 to M30, which the token HUD offers. */
export const STATUSES = [...HOLDS, ...HALVINGS, "blinded", "stunned", "pentUp", "broken"] as const;
export type Status = (typeof STATUSES)[number];

/** Passing states that the rules keep beside the statuses. */
export const MARKS = [
  "spent",
  "deal",
  "fled",
  "passing",
  "exposed",
  "unguarded",
  "hindered",
  "distracted",
  "hastened",
  "pacified",
  "compelled",
  "shielded",
  "holding",
  "offended",
] as const;
export type Mark = (typeof MARKS)[number];

export const OUTS = ["knockedOut", "spent", "helpless", "deal", "fled"] as const;
export type Out = (typeof OUTS)[number];

export const HOLD_STAT: Readonly<Record<Hold, Stat>> = {
  restrained: "physique",
  charmed: "intellect",
  enthralled: "sexuality",
};

export const HALVING_OF: Readonly<Record<Stat, Halving>> = {
  physique: "bloated",
  intellect: "drugged",
  sexuality: "horny",
};

export const STATUS_TOPICS: Readonly<Partial<Record<Status | Mark, readonly Topic[]>>> = {
  restrained: ["restraint"],
  holding: ["restraint"],
  charmed: ["mindControl"],
  enthralled: ["mindControl", "sex", "nonConsent"],
  bloated: ["bodyChange"],
  drugged: ["drugs"],
  horny: ["sex"],
  pentUp: ["sex"],
  spent: ["sex"],
  broken: ["humiliation"],
  compelled: ["mindControl", "sex", "nonConsent"],
};

/** M1, M3, M24, M35. */
export const BUDGET = { stats: 150, statMax: 100, pools: 10, bag: 2, levelPoints: 5 } as const;

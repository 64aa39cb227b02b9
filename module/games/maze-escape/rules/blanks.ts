import { BLANK_ABILITY } from "./parts.ts";
import type { Challenge, Character, Clothing, Gear, Monster, Skill, Special, Weapon } from "./state.ts";
import { BUDGET } from "./terms.ts";

const ITEM = { id: "", name: "", topics: [], discreetName: "" };

const weapon: Weapon = {
  ...ITEM,
  type: "weapon",
  equipped: false,
  count: 5,
  faces: 20,
  attack: 0,
  defence: 0,
  noCritical: false,
  effects: [],
};
const clothing: Clothing = { ...ITEM, type: "clothing", equipped: false, piece: "top", wear: "worn" };
const gear: Gear = {
  ...ITEM,
  ...BLANK_ABILITY,
  type: "gear",
  aim: "friend",
  roll: "none",
  uses: 0,
  capacity: 0,
  equipped: false,
};
const skill: Skill = { ...ITEM, ...BLANK_ABILITY, type: "skill", requires: "none", approved: false };
const special: Special = { ...ITEM, ...BLANK_ABILITY, type: "special" };
const challenge: Challenge = { ...ITEM, type: "challenge", level: 0, steps: [] };

const BODY = {
  id: "",
  name: "",
  topics: [],
  items: [],
  physique: 50,
  intellect: 50,
  sexuality: 50,
  rp: { value: 5, max: 5 },
  lp: { value: 0, max: 5 },
  orgasms: 0,
  statuses: [],
  used: [],
};

const character: Character = {
  ...BODY,
  type: "character",
  side: "party",
  created: false,
  xp: 0,
  advances: [],
  bag: BUDGET.bag,
  pregnancyAllowed: false,
  pregnancy: "none",
};
const monster: Monster = {
  ...BODY,
  type: "monster",
  side: "monsters",
  level: 0,
  immune: [],
  sentient: true,
  saves: false,
  deal: 0,
  persuaders: [],
  allianceTried: false,
  strategy: [],
};

/** A new document of each type, and so the initial value of each field of its data model. */
export const BLANK = { character, monster, weapon, clothing, gear, skill, special, challenge } as const;

export const ATTRIBUTES = ["intelligence", "appearance", "physique", "finesse", "perception", "fitness"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

/** Each skill, with the attribute that it adds to (T3). */
const GENERAL = {
  research: "intelligence",
  hacking: "intelligence",
  strategy: "intelligence",
  medicine: "intelligence",
  persuasion: "appearance",
  deception: "appearance",
  performance: "appearance",
  brawling: "physique",
  meleeWeapons: "physique",
  intimidation: "physique",
  athletics: "physique",
  stealth: "finesse",
  lockpicking: "finesse",
  sleightOfHand: "finesse",
  precision: "finesse",
  observation: "perception",
  investigation: "perception",
  lieDetection: "perception",
  tracking: "perception",
} as const;

const SEXUAL = {
  kink: "intelligence",
  seduction: "appearance",
  penetration: "physique",
  foreplay: "finesse",
  oralPleasure: "finesse",
  sensualAwareness: "perception",
  endurance: "fitness",
} as const;

export type Skill = keyof typeof GENERAL | keyof typeof SEXUAL;
export const ATTRIBUTE_OF: Readonly<Record<Skill, Attribute>> = { ...GENERAL, ...SEXUAL };
export const GENERAL_SKILLS = Object.keys(GENERAL) as Skill[];
export const SEXUAL_SKILLS = Object.keys(SEXUAL) as Skill[];
export const SKILLS = [...GENERAL_SKILLS, ...SEXUAL_SKILLS];

export const PERKS = [
  "size",
  "touch",
  "aura",
  "potency",
  "addiction",
  "volume",
  "stamina",
  "growth",
  "multiple",
  "intensity",
  "zones",
  "newZones",
] as const;
export type Perk = (typeof PERKS)[number];

export const ZONES = ["mouth", "breasts", "vagina", "clit", "ass", "anus"] as const;
export type Zone = (typeof ZONES)[number];

/** The zones that start at 0 (T5), which New Erogenous Zones can wake (T16). */
export const DORMANT_ZONES: readonly Zone[] = ["mouth", "anus"];

export const startingSensitivity = (zone: Zone): number => (DORMANT_ZONES.includes(zone) ? 0 : 1);

/** What a check can be made with. */
export type Score = Attribute | Skill;
export const SCORES: readonly Score[] = [...SKILLS, ...ATTRIBUTES];

/** What XP can buy. */
export type Trait = Score | Perk;

export const isAttribute = (trait: string): trait is Attribute => ATTRIBUTES.some((each) => each === trait);
export const isSkill = (trait: string): trait is Skill => Object.hasOwn(ATTRIBUTE_OF, trait);

export const traitLabel = (trait: Trait): string => `TEMPTATION.trait.${trait}`;

export const MIN_ATTRIBUTE = -3;

export const MAX = {
  attribute: 10,
  perk: 5,
  sensitivity: 10,
  pleasure: 20,
  npcLust: 50,
  corruption: 50,
  corruptionPerEncounter: 5,
  /** Where the rules set no cap, a stored number still needs one. */
  stored: 1_000_000,
} as const;

import { icon } from "../../foundry/id.ts";
import { ActorModel, field, ItemModel, type Schema, type TokenPreset } from "../../foundry/models.ts";
import { FOCUS, RANKS, TIERS } from "./rules/state.ts";
import {
  ATTRIBUTES,
  MAX,
  MIN_ATTRIBUTE,
  PERKS,
  SCORES,
  SKILLS,
  startingSensitivity,
  type Zone,
  ZONES,
} from "./rules/traits.ts";

const zone = (id: string) =>
  field.group({
    sensitivity: field.whole(startingSensitivity(id as Zone), 0, MAX.sensitivity),
    name: field.text(),
    hidden: field.flag(),
    growth: field.whole(),
  });

export class PcModel extends ActorModel {
  static override img = icon("domino-mask");
  static override token: TokenPreset = { player: true, bars: ["pleasure"] };

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      building: field.flag(true),
      ...field.each(["addicted", "mindBreak"], () => field.flag()),
      rank: field.choice(RANKS),
      attributes: field.group(field.each(ATTRIBUTES, () => field.whole(0, MIN_ATTRIBUTE, MAX.attribute))),
      skills: field.group(field.each(SKILLS, () => field.whole())),
      perks: field.group(field.each(PERKS, () => field.whole(0, 0, MAX.perk))),
      zones: field.group(field.each(ZONES, zone)),
      preferences: field.text(),
      willpowerLost: field.decimal(),
      pleasure: field.group({
        value: field.whole(0, 0, MAX.pleasure),
        max: field.whole(MAX.pleasure, MAX.pleasure, MAX.pleasure),
      }),
      lust: field.whole(),
      corruption: field.whole(0, 0, MAX.corruption),
      xp: field.whole(),
      encounter: field.group({
        ...field.each(["engaged", "sustained", "teased", "hiding", "releaseReady", "wokeZone"], () => field.flag()),
        ...field.each(["orgasms", "corruptionGained", "leadsRound"], () => field.whole()),
        focus: field.choice(FOCUS),
        used: field.list(field.group({ zone: field.choice(ZONES), by: field.text() })),
      }),
    };
  }
}

/** Corruption lasts from scene to scene, so an NPC's token is linked too. */
export class NpcModel extends PcModel {
  static override img = icon("rose");
  static override token: TokenPreset = { player: false, linked: true, neutral: true, bars: ["pleasure"] };
}

export class KinkModel extends ItemModel {
  static override img = icon("feather");

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      kink: field.whole(1, 0, 99),
      tier: field.choice(TIERS, "middle"),
      base: field.whole(3, 0, 99),
      score: field.choice(SCORES, "kink"),
      zones: field.list(field.choice(ZONES)),
      lust: field.whole(0, 0, 99),
    };
  }
}

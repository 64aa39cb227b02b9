import type { Game } from "../../foundry/game.ts";
import { icon } from "../../foundry/id.ts";
import { CharacterModel, MonsterModel } from "./models/actors.ts";
import { ChallengeModel, ClothingModel, GearModel, SkillModel, SpecialModel, WeaponModel } from "./models/items.ts";
import { OPTIONS } from "./rules/state.ts";
import { type Status, STATUS_TOPICS, STATUSES } from "./rules/terms.ts";

const STATUS_ICONS: Readonly<Record<Status, string>> = {
  restrained: icon("manacles"),
  charmed: icon("charm"),
  enthralled: icon("psychic-waves"),
  bloated: icon("stomach"),
  drugged: icon("pill"),
  horny: icon("heart-beats"),
  blinded: icon("sight-disabled"),
  stunned: icon("knocked-out-stars"),
  pentUp: icon("pressure-cooker"),
  broken: icon("cracked-mask"),
};

export const mazeEscape: Game = {
  id: "maze-escape",
  labels: "MAZE",
  img: icon("maze"),
  actors: { character: CharacterModel, monster: MonsterModel },
  items: {
    weapon: WeaponModel,
    clothing: ClothingModel,
    gear: GearModel,
    skill: SkillModel,
    special: SpecialModel,
    challenge: ChallengeModel,
  },
  statuses: STATUSES.map((id) => ({
    id,
    label: `MAZE.status.${id}.name`,
    img: STATUS_ICONS[id],
    topics: STATUS_TOPICS[id],
  })),
  options: OPTIONS,
  load: async () => (await import("./kit.ts")).kit,
};

import { LIMITS } from "../../../engine/intent.ts";
import { icon } from "../../../foundry/id.ts";
import { field, ItemModel, type Schema } from "../../../foundry/models.ts";
import { BLANK } from "../rules/blanks.ts";
import { PIECES, TRAITS, WEAR } from "../rules/terms.ts";
import { ability, effects, modifier, steps } from "./parts.ts";

const { choice, flag, whole } = field;

export class WeaponModel extends ItemModel {
  static override img = icon("broadsword");

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      equipped: flag(),
      count: whole(BLANK.weapon.count, 1, LIMITS.dice),
      faces: whole(BLANK.weapon.faces, 2, LIMITS.faces),
      attack: modifier(),
      defence: modifier(),
      noCritical: flag(),
      effects: effects(),
    };
  }
}

export class ClothingModel extends ItemModel {
  static override img = icon("shirt");

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), equipped: flag(), piece: choice(PIECES), wear: choice(WEAR) };
  }
}

export class GearModel extends ItemModel {
  static override img = icon("swap-bag");

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      ...ability(BLANK.gear),
      uses: whole(0, 0, 99),
      capacity: whole(0, 0, 99),
      equipped: flag(),
    };
  }
}

export class SkillModel extends ItemModel {
  static override img = icon("skills");

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...ability(), requires: choice(["none", ...TRAITS]), approved: flag() };
  }
}

export class SpecialModel extends ItemModel {
  static override img = icon("claw-slashes");

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...ability() };
  }
}

export class ChallengeModel extends ItemModel {
  static override img = icon("wolf-trap");

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), level: whole(0, 0, 99), steps: steps() };
  }
}

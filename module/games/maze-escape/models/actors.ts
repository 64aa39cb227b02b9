import { icon } from "../../../foundry/id.ts";
import { ActorModel, field, type Schema } from "../../../foundry/models.ts";
import { BLANK } from "../rules/blanks.ts";
import { type Fighter, GAINS, type Pool } from "../rules/state.ts";
import { BUDGET, IMMUNITIES, MARKS, PREGNANCIES, SIDES, STATS, STATUSES } from "../rules/terms.ts";
import { strategy } from "./parts.ts";

const { choice, each, flag, group, list, text, whole } = field;

const BARS = ["rp", "lp"];

const pool = ({ value, max }: Pool) => group({ value: whole(value, 0, 999), max: whole(max, 1, 999) });

const body = (blank: Fighter): Schema => ({
  ...each(STATS, () => whole(blank.physique, 0, BUDGET.statMax)),
  rp: pool(blank.rp),
  lp: pool(blank.lp),
  orgasms: whole(),
  side: choice(SIDES, blank.side),
  statuses: list(
    group({
      id: choice([...STATUSES, ...MARKS]),
      amount: whole(0, -1000),
      turns: whole(),
      fresh: flag(),
      source: text(),
      note: text(),
    }),
  ),
  used: list(text()),
});

export class CharacterModel extends ActorModel {
  static override img = icon("hooded-figure");
  static override token = { player: true, bars: BARS };

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      ...body(BLANK.character),
      created: flag(),
      xp: whole(),
      advances: list(group({ gain: choice(GAINS), ...each(STATS, () => whole()), skill: text() })),
      bag: whole(BUDGET.bag, 0, 99),
      pregnancyAllowed: flag(),
      pregnancy: choice(PREGNANCIES),
    };
  }
}

export class MonsterModel extends ActorModel {
  static override img = icon("ogre");
  static override token = { player: false, bars: BARS };

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      ...body(BLANK.monster),
      level: whole(0, 0, 99),
      immune: list(choice(IMMUNITIES)),
      sentient: flag(true),
      saves: flag(),
      deal: whole(),
      persuaders: list(text()),
      allianceTried: flag(),
      strategy: strategy(),
    };
  }
}

import { LIMITS } from "../../../engine/intent.ts";
import { type Field, field, type Schema } from "../../../foundry/models.ts";
import { AIMS, BLANK_ABILITY, BLANK_BOOST, BLANK_EFFECT, BOOSTED, CONDITION_KINDS } from "../rules/parts.ts";
import { EFFECT_KINDS, MOVE_ACTIONS, MOVE_PICKS, NON_SENTIENT, PIECE_CHOICES, ROLLS } from "../rules/parts.ts";
import { type Ability, STEP_KINDS, TIMINGS, WHENS, WHO } from "../rules/parts.ts";
import { STATS, STATUSES, TRAITS } from "../rules/terms.ts";

const { choice, flag, group, list, text, whole } = field;

export const modifier = (initial = 0): Field => whole(initial, -100, 100);

const conditions = (): Field =>
  list(
    group({
      kind: choice(CONDITION_KINDS),
      who: choice(WHO),
      not: flag(),
      amount: whole(1, 0, 100),
      status: choice(STATUSES),
      piece: choice(PIECE_CHOICES),
      trait: choice(TRAITS),
    }),
  );

export const effects = (): Field =>
  list(
    group({
      kind: choice(EFFECT_KINDS),
      when: choice(WHENS),
      who: choice(WHO),
      amount: modifier(BLANK_EFFECT.amount),
      faces: whole(0, 0, LIMITS.faces),
      status: choice(STATUSES),
      turns: whole(0, 0, 100),
      piece: choice(PIECE_CHOICES),
      text: text(),
    }),
  );

export const ability = ({ aim, roll }: Ability = BLANK_ABILITY): Schema => ({
  key: text(),
  timing: choice(TIMINGS),
  aim: choice(AIMS, aim),
  roll: choice(ROLLS, roll),
  stat: choice(STATS),
  modifier: modifier(),
  cap: whole(0, 0, 100),
  nonSentient: choice(NON_SENTIENT),
  oncePerFight: flag(),
  conditions: conditions(),
  effects: effects(),
  boosts: list(group({ on: choice(BOOSTED), who: choice(WHO, BLANK_BOOST.who), amount: modifier(BLANK_BOOST.amount) })),
});

export const steps = (): Field =>
  list(
    group({
      text: text(),
      stat: choice(STATS),
      modifier: modifier(),
      kind: choice(STEP_KINDS),
      conditions: conditions(),
      effects: effects(),
    }),
  );

export const strategy = (): Field =>
  list(group({ action: choice(MOVE_ACTIONS), special: text(), pick: choice(MOVE_PICKS), conditions: conditions() }));

import { barred } from "../../../engine/state.ts";
import { say, type Text } from "../../../engine/text.ts";
import { marks } from "../../../foundry/consent/state.ts";
import { Viewer } from "../../../foundry/viewer.ts";
import { effectTopics } from "../rules/effects.ts";
import {
  type Ability,
  type Aim,
  type Boost,
  type Condition,
  type Effect,
  type RollKind,
  WHENS,
} from "../rules/parts.ts";
import type { MazeItem, Weapon } from "../rules/state.ts";
import type { Status } from "../rules/terms.ts";

const phrase = (key: string, data?: Text["data"]) => say(`MAZE_SHEET.says.${key}`, data);
const choice = (field: string, value: string) => say(`MAZE_SHEET.choice.${field}.${value}`);
const statusName = (id: Status) => say(`MAZE.status.${id}.name`);
const helps = (amount: number) => phrase(amount < 0 ? "malus" : "bonus", { amount: Math.abs(amount) });

function conditionText({ kind, who, not, amount, status, piece, trait }: Condition): Text {
  const stacked = kind === "status" && amount > 1 ? "stacks" : kind;
  return phrase(`${not ? "unless" : "if"}.${stacked}`, {
    who: phrase(`who.${who}`),
    amount,
    status: statusName(status),
    piece: phrase(`piece.${piece}`),
    trait: say(`MAZE.trait.${trait}.name`),
  });
}

const effectText = ({ kind, who, amount, faces, status, turns, piece }: Effect, aim?: Aim): Text =>
  phrase(`effect.${kind === "status" && turns ? "timed" : kind}`, {
    who: phrase(`who.${aim === "self" ? "user" : who}`),
    amount: faces ? `${amount}d${faces}` : amount,
    status: statusName(status),
    piece: phrase(`piece.${piece}`),
    turns,
  });

/** One sentence for each outcome, named as that kind of roll names it. */
const effectTexts = (effects: readonly Effect[], roll: RollKind, aim?: Aim): Text[] =>
  WHENS.flatMap((when) => {
    const effect = effects.filter((each) => each.when === when).map((each) => effectText(each, aim));
    const own = `MAZE_SHEET.says.when.${when}_${roll}`;
    return effect.length ? say(game.i18n.has(own) ? own : `MAZE_SHEET.says.when.${when}`, { effect }) : [];
  });

const boostText = ({ on, who, amount }: Boost) => phrase(`boost.${who}`, { on: choice("on", on), size: helps(amount) });

function abilityTexts(ability: Ability): (Text | false)[] {
  const { timing, roll, aim, modifier, cap, effects } = ability;
  const rolled = timing === "action" || timing === "opening";
  const how = phrase(`roll.${roll}`, { stat: say(`MAZE.stat.${ability.stat}`), aim: phrase(`aim.${aim}`) });
  return [
    timing !== "action" && (timing !== "passive" || effects.length > 0) && phrase(`timing.${timing}`),
    rolled && (roll !== "none" || effects.length > 0) && how,
    rolled && modifier !== 0 && phrase("modifier", { size: helps(modifier) }),
    rolled && ability.nonSentient !== "rolls" && phrase(`nonSentient.${ability.nonSentient}`),
    cap > 0 && phrase("cap", { cap }),
    ability.oncePerFight && phrase("once"),
    ...ability.conditions.map((condition) => phrase("only", { condition: conditionText(condition) })),
    ...effectTexts(effects, roll, aim),
    ...ability.boosts.map(boostText),
  ];
}

const weaponTexts = ({ count, faces, attack, defence, noCritical, effects }: Weapon) => [
  phrase("dice", { count, faces }),
  attack !== 0 && boostText({ on: "attack", who: "user", amount: attack }),
  defence !== 0 && boostText({ on: "defence", who: "user", amount: defence }),
  noCritical && phrase("noCritical"),
  ...effectTexts(effects, "attack"),
];

function textsOf(item: MazeItem): (Text | false)[] {
  switch (item.type) {
    case "weapon":
      return weaponTexts(item);
    case "clothing":
      return [];
    case "challenge":
      return [
        phrase("challenge", { level: item.level }),
        item.steps.length > 0 &&
          phrase("checks", {
            stats: [...new Set(item.steps.map(({ stat }) => `MAZE.stat.${stat}`))].map((key) => say(key)),
          }),
      ];
    case "gear":
      return [
        item.capacity > 0 && phrase("capacity", { capacity: item.capacity }),
        ...abilityTexts(item),
        item.uses > 0 && phrase("uses", { uses: item.uses }),
      ];
    case "skill":
      return [
        item.requires !== "none" && phrase("requires", { trait: say(`MAZE.trait.${item.requires}.name`) }),
        ...abilityTexts(item),
      ];
    case "special":
      return abilityTexts(item);
  }
}

/** What an item does, worded from its parts, so that it stays true whatever its description says. */
export function describe(item: MazeItem): string {
  const effects = "effects" in item ? item.effects.filter((effect) => !barred(marks(), effectTopics(effect))) : [];
  const sex = "roll" in item && item.roll === "sex" ? ["sex"] : [];
  const viewer = new Viewer().about([...item.topics, ...sex, ...effects.flatMap(effectTopics)]);
  return textsOf("effects" in item ? { ...item, effects } : item)
    .flatMap((text) => (text ? viewer.word(text) : []))
    .join(" ");
}

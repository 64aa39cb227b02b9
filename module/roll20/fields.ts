import { type Arg, LIMITS, optionsOf, type Param } from "../engine/intent.ts";
import { type Bounds, readNumber, within } from "../foundry/controls/numbers.ts";
import { AIMS, BLANK_EFFECT, EFFECT_KINDS, ROLLS, STEP_KINDS, WHO } from "../games/maze-escape/rules/parts.ts";
import { GAINS, OPTIONS } from "../games/maze-escape/rules/state.ts";
import { BUDGET, IMMUNITIES, PIECES, STATS, STATUSES, WEAR } from "../games/maze-escape/rules/terms.ts";
import { MODIFIER_PARAM, statusParam } from "../games/maze-escape/rules/words.ts";

/** An attribute that users edit. `path` is its place in a seat, or in a row's item. */
export type Field = Param & { readonly path: string };

export type Fields = Readonly<Record<string, Field>>;

const number = (path: string, label: string, min: number, max: number): Field => ({
  kind: "number",
  path,
  label,
  min,
  max,
});
const flag = (path: string, label: string): Field => ({ kind: "flag", path, label });
const text = (path: string, label: string): Field => ({ kind: "text", path, label });
const choice = (path: string, label: string, values: readonly string[], prefix: string): Field => ({
  kind: "choice",
  path,
  label,
  options: optionsOf(values, prefix),
});

const each = <Id extends string>(ids: readonly Id[], prefix: string, make: (id: Id) => Field): Fields =>
  Object.fromEntries(ids.map((id) => [(prefix + id).toLowerCase(), make(id)]));

const pool = (id: "rp" | "lp"): Fields => ({
  [id]: number(`fighter.${id}.value`, `MAZE.pool.${id}`, 0, 999),
  [`${id}_max`]: number(`fighter.${id}.max`, `MAZE.param.${id}`, 1, 999),
});

export const FIELDS: Fields = {
  kind: choice("fighter.type", "ROLL20.kind", ["character", "monster"], "TYPES.Actor"),
  ...each(STATS, "", (stat) => number(`fighter.${stat}`, `MAZE.stat.${stat}`, 0, BUDGET.statMax)),
  ...pool("rp"),
  ...pool("lp"),
  orgasms: number("fighter.orgasms", "MAZE.pool.orgasms", 0, 99),
  xp: number("fighter.xp", "MAZE.pool.xp", 0, 1_000_000),
  bag: number("fighter.bag", "MAZE_SHEET.basicBag", 0, 99),
  fertile: flag("fighter.pregnancyAllowed", "MAZE_SHEET.pregnancy.allow"),
  level: number("fighter.level", "MAZE_SHEET.level", 0, 99),
  deal: number("fighter.deal", "MAZE.pool.deal", 0, 99),
  sentient: flag("fighter.sentient", "MAZE_SHEET.monster.sentient"),
  saves: flag("fighter.saves", "MAZE_SHEET.monster.saves"),
  ally: flag("form.ally", "MAZE_SHEET.badge.ally"),
  ...each(IMMUNITIES, "immune_", (id) => flag(`form.immune.${id}`, `MAZE_SHEET.monster.immunity.${id}`)),
  round: number("table.round", "ROLL20.round", 1, 999),
  ambushed: flag("table.ambushed", "ROLL20.ambushed"),
  modifier: { ...MODIFIER_PARAM, path: "form.modifier", label: "ROLL20.modifier" },
  check: choice("form.check", "ROLL20.checkKind", STEP_KINDS, "MAZE_SHEET.choice.steps"),
  piece: choice("form.piece", "ROLL20.piece", ["any", ...PIECES], "MAZE_SHEET.choice.piece"),
  status: { ...statusParam(STATUSES), path: "form.status" },
  levels: text("form.levels", "ROLL20.levels"),
  gain: choice("form.gain", "ROLL20.gain", GAINS, "MAZE.gain"),
  ...each(STATS, "up_", (stat) => number(`form.up.${stat}`, `MAZE.stat.${stat}`, 0, BUDGET.levelPoints)),
  skill: text("form.skill", "TYPES.Item.skill"),
  pick: text("form.pick", "ROLL20.pick"),
  ...Object.fromEntries(
    Object.entries(OPTIONS).map(([name, param]) => [
      `option_${name.toLowerCase()}`,
      { ...param, path: `options.${name}`, label: `${String(param.label)}.name` },
    ]),
  ),
};

const named = (name: string) => `MAZE_SHEET.field.${name}`;
const chosen = (name: string, values: readonly string[]) =>
  choice(name, named(name), values, `MAZE_SHEET.choice.${name}`);
const modifier = (name: string) => number(name, named(name), -100, 100);

const ITEM = { name: text("name", "ROLL20.name"), source: text("source", "ROLL20.pick") };
const CARRIED = { ...ITEM, equipped: flag("equipped", "MAZE_SHEET.button.equip") };

/** What a row of one's own can do: a roll and one effect. A shipped item keeps its own, and ignores these. */
export const ABILITY: Fields = {
  aim: chosen("aim", AIMS),
  roll: chosen("roll", ROLLS),
  stat: choice("stat", named("stat"), STATS, "MAZE.stat"),
  modifier: modifier("modifier"),
  effect: {
    kind: "choice",
    path: "effect.kind",
    label: "ROLL20.effect",
    options: [
      { value: "none", label: "MAZE_SHEET.creation.none" },
      ...optionsOf(
        EFFECT_KINDS.filter((kind) => !["gainItem", "note", "endChallenge"].includes(kind)),
        "MAZE_SHEET.choice.effects",
      ),
    ],
  },
  who: choice("effect.who", named("effects.who"), WHO, "MAZE_SHEET.choice.who"),
  amount: number("effect.amount", named("effects.amount"), 0, 100),
  status: { ...statusParam(STATUSES), path: "effect.status" },
};

export const NO_EFFECT = { ...BLANK_EFFECT, kind: "none" };

/** The repeating sections. A monster's skills are its special attacks. */
export const SECTIONS = {
  weapons: {
    ...CARRIED,
    count: number("count", named("count"), 1, LIMITS.dice),
    faces: number("faces", named("faces"), 2, LIMITS.faces),
    attack: modifier("attack"),
    defence: modifier("defence"),
    nocritical: flag("noCritical", named("noCritical")),
  },
  clothes: { ...CARRIED, piece: chosen("piece", PIECES), wear: chosen("wear", WEAR) },
  gear: {
    ...CARRIED,
    uses: number("uses", named("uses"), 0, 99),
    capacity: number("capacity", named("capacity"), 0, 99),
    ...ABILITY,
  },
  skills: { ...ITEM, ...ABILITY },
} satisfies Record<string, Fields>;

export type Section = keyof typeof SECTIONS;

export const SECTION_NAMES = Object.keys(SECTIONS) as Section[];

/** An id or a label key as the markup can hold it: Roll20 forbids the word in `thisRound`. */
export const spelled = (id: string): string => id.replace("this", "same");

/** Roll20 keeps every value as text. Undefined is for text that does not fit the field. */
export function fromText(field: Field, stored: unknown, from?: number): Arg | undefined {
  if (stored === undefined || stored === null) return undefined;
  const typed = String(stored);
  if (field.kind === "flag") return typed === "1";
  if (field.kind === "text") return typed.slice(0, LIMITS.text);
  if (field.kind !== "number") return field.options.find(({ value }) => spelled(value) === typed)?.value;
  const value = readNumber(typed, field as Bounds, from);
  return value === null ? undefined : within(value, field);
}

export const toText = (value: unknown): string =>
  typeof value === "boolean" ? String(Number(value)) : String(value ?? "");

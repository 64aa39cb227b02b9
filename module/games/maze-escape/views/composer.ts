import type { Option } from "../../../engine/events.ts";
import { barred } from "../../../engine/state.ts";
import { itemName, plain, say } from "../../../engine/text.ts";
import { marks } from "../../../foundry/consent/state.ts";
import { type Ability, CONDITION_FIELDS, type Condition, EFFECT_FIELDS, type Effect } from "../rules/parts.ts";
import { effectTopics } from "../rules/effects.ts";
import { BLANK_EFFECT, type EffectKind, type Move } from "../rules/parts.ts";
import type { MazeItem, Monster } from "../rules/state.ts";
import { type Status, STATUS_TOPICS } from "../rules/terms.ts";

/** As much of a data model's field as a form needs. */
interface Field {
  readonly fields?: Readonly<Record<string, Field>>;
  readonly element?: Field;
  readonly choices?: readonly string[];
}

/** A stored object, with its path and its schema. */
interface Place {
  readonly path: string;
  readonly values: object;
  readonly schema: Field | undefined;
  /** Inside a challenge, where only the character who rolls is involved. */
  readonly trial?: boolean;
  readonly specials?: readonly Option[];
}

function optionLabel(name: string, list: string, value: string, trial?: boolean): string {
  if (name === "stat") return `MAZE.stat.${value}`;
  if (name === "status") return `MAZE.status.${value}.name`;
  if (name === "trait" || (name === "requires" && value !== "none")) return `MAZE.trait.${value}.name`;
  const own = { kind: list, when: trial ? "stepWhen" : name, who: list === "boosts" ? "boostWho" : name }[name];
  return `MAZE_SHEET.choice.${own ?? name}.${value}`;
}

/** Of a status, a kind of effect or a roll, so that what a line rules out is not offered. */
const topicsOfChoice = (id: string) =>
  STATUS_TOPICS[id as Status] ??
  (id === "sex" ? [id] : id === "status" ? [] : effectTopics({ ...BLANK_EFFECT, kind: id as EffectKind }));

function control({ path, values, schema, trial, specials = [] }: Place, name: string, list = "") {
  const value = (values as Record<string, unknown>)[name];
  const allowed = (each: string) => each === value || !barred(marks(), topicsOfChoice(each));
  const listed = schema?.fields?.[name]?.choices?.filter(allowed);
  const options =
    name === "special"
      ? specials
      : listed?.map((each) => ({ value: each, label: optionLabel(name, list, each, trial) }));
  const label = `MAZE_SHEET.field.${list && list + "."}${name}`;
  return {
    takesItem: name === "text" && "kind" in values && values.kind === "gainItem",
    name: `${path}.${name}`,
    label,
    hint: game.i18n.has(`${label}Hint`) && `${label}Hint`,
    kind: options ? "choice" : typeof value,
    value,
    options: options?.map((option) => ({ ...option, chosen: option.value === value })),
  };
}

/** The fields of one row that its kind gives a meaning to. */
const ROW_FIELDS = {
  conditions: ({ kind }: Condition, trial?: boolean) => [
    ...(trial || kind === "roundAtLeast" ? [] : ["who"]),
    "kind",
    ...CONDITION_FIELDS[kind],
    "not",
  ],
  effects: ({ kind }: Effect, trial?: boolean) => ["when", ...(trial ? [] : ["who"]), "kind", ...EFFECT_FIELDS[kind]],
  boosts: () => ["who", "on", "amount"],
  steps: () => ["text", "stat", "modifier", "kind", "conditions", "effects"],
  strategy: ({ action }: Move) => ["action", ...(action === "special" ? ["special"] : []), "pick", "conditions"],
};
type ListName = keyof typeof ROW_FIELDS;

const isList = (name: string): name is ListName => name in ROW_FIELDS;

const MOVES = [
  { id: "up", action: "vdMove", by: -1, icon: "fa-arrow-up" },
  { id: "down", action: "vdMove", by: 1, icon: "fa-arrow-down" },
  { id: "remove", action: "vdRemove", by: 0, icon: "fa-xmark" },
];

function list(place: Place, id: ListName) {
  const path = `${place.path}.${id}`;
  const trial = place.trial || id === "steps";
  const ordered = id === "steps" || id === "strategy";
  const entries = (place.values as Record<ListName, never[]>)[id];
  const rows = entries.map((values, index) => {
    const row = { ...place, path: `${path}.${index}`, values, schema: place.schema?.fields?.[id]?.element, trial };
    const title = say(`MAZE_SHEET.list.${id}.row`, { number: index + 1 });
    const moves = MOVES.filter(({ by }) => !by || (ordered && entries[index + by])).map((move) => ({
      ...move,
      label: say(`MAZE_SHEET.list.${move.id}`, { row: title }),
    }));
    return { ...form(row, ROW_FIELDS[id](values, trial), id), title, moves };
  });
  // A trap's usual consequence comes on a failure.
  const blank = trial && id === "effects" && { ...BLANK_EFFECT, when: "loss" };
  return { id, path, rows, blank, nested: place.path !== "system" };
}

const form = (place: Place, names: readonly string[], within = ""): { controls: object[]; lists: object[] } => ({
  controls: names.filter((name) => !isList(name)).map((name) => control(place, name, within)),
  lists: names.filter(isList).map((name) => list(place, name)),
});

function abilityFields({ timing, roll }: Ability): string[] {
  if (timing === "reroll" || timing === "shield") return ["timing", "oncePerFight"];
  const parts = ["conditions", "effects", "boosts"];
  if (timing === "passive") return ["timing", "roll", ...parts];
  const own = { attack: ["cap"], sex: ["cap"], contest: ["stat"], check: ["stat"], persuasion: [], none: [] }[roll];
  const rolled = roll === "none" ? [] : ["modifier", "nonSentient"];
  return ["timing", "aim", "roll", ...own, ...rolled, "oncePerFight", ...parts];
}

function itemFields(item: MazeItem): string[] {
  switch (item.type) {
    case "weapon":
      return ["count", "faces", "attack", "defence", "noCritical", "effects"];
    case "clothing":
      // A piece in its slot cannot become the other kind, which could put two in one slot.
      return item.equipped ? ["wear"] : ["piece", "wear"];
    case "challenge":
      return ["level", "steps"];
    case "gear":
      return ["uses", "capacity", ...abilityFields(item)];
    case "skill":
      return ["requires", ...abilityFields(item)];
    case "special":
      return abilityFields(item);
  }
}

const rootOf = (document: { system: unknown }, values: object): Place => ({
  path: "system",
  values,
  schema: (document.system as { schema: Field }).schema,
});

/** What the `maze-form` partial draws for an item. Its choices are those of the data model. */
export const itemForm = (document: Item.Implementation, item: MazeItem) =>
  form(rootOf(document, item), itemFields(item));

export function strategyForm(document: Actor.Implementation, { items, strategy }: Monster) {
  const owned = items
    .filter((item) => item.type === "special")
    .map((item) => ({
      value: item.key && strategy.some((move) => move.special === item.key) ? item.key : item.id,
      label: plain(itemName(item)),
    }));
  const specials = [{ value: "", label: "MAZE_SHEET.choice.special.none" }, ...owned];
  return form({ ...rootOf(document, { strategy }), specials }, ["strategy"]);
}

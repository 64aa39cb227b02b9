import { valueAt, withValue } from "../engine/changes.ts";
import type { Fighter } from "../games/maze-escape/rules/state.ts";
import { IMMUNITIES } from "../games/maze-escape/rules/terms.ts";
import { type Attrs, type Done, roll20 } from "./api.ts";
import {
  ABILITY,
  FIELDS,
  type Fields,
  fromText,
  type Section,
  SECTION_NAMES,
  SECTIONS,
  spelled,
  toText,
} from "./fields.ts";
import { NEW_SEAT, newRow, REMEMBERED, type Row, type Seat, sectionOf, shipped } from "./seat.ts";
import { rowView, viewOf } from "./view.ts";
import { word } from "./words.ts";

const prefixOf = (section: Section, id: string) => `repeating_${section}_${id}_`;

function filled<Value>(base: Value, fields: Fields, attrs: Attrs, prefix = ""): Value {
  return Object.entries(fields).reduce((value, [name, field]) => {
    const found = fromText(field, attrs[prefix + name]);
    return found === undefined ? value : withValue(value, field.path, found);
  }, base);
}

const fieldsOf = (section: Section, isShipped: boolean): Fields =>
  Object.fromEntries(Object.entries(SECTIONS[section]).filter(([name]) => !isShipped || !(name in ABILITY)));

function rowOf(section: Section, id: string, attrs: Attrs): Row {
  const prefix = prefixOf(section, id);
  const base = shipped(attrs[`${prefix}source`]);
  const { effect, ...read } = filled({ ...newRow(section), ...base }, fieldsOf(section, !!base), attrs, prefix);
  const name = read.name.trim() || base?.name || word(`TYPES.Item.${read.type}`);
  // With no GM's sheet to ask, approving a skill is left to the table.
  return {
    ...read,
    id,
    name,
    ...(effect.kind !== "none" && { effects: [effect] }),
    ...("approved" in read && { approved: true }),
  } as Row;
}

function recalled(memory = ""): unknown[] {
  try {
    const values: unknown = JSON.parse(memory);
    return REMEMBERED.map((path) => (values as Record<string, unknown>)[path]);
  } catch {
    return [];
  }
}

function seatOf(attrs: Attrs, rows: readonly (readonly [Section, string])[]): Seat {
  const remembered = recalled(attrs.memory).reduce<Seat>(
    (seat, value, index) => (value === undefined ? seat : withValue(seat, REMEMBERED[index] ?? "", value)),
    NEW_SEAT,
  );
  const seat = filled(remembered, FIELDS, attrs);
  const { fighter, form } = seat;
  const known = {
    id: roll20.getActiveCharacterId(),
    name: attrs.character_name || word("VD.someone"),
    side: fighter.type === "character" || form.ally ? "party" : "monsters",
    immune: IMMUNITIES.filter((id) => form.immune[id]),
    items: rows.map(([section, id]) => rowOf(section, id, attrs)),
  };
  return { ...seat, fighter: { ...fighter, ...known } as Fighter };
}

/** Reads the active character's sheet. `instead` stands for attributes as they were before an edit. */
export function load(then: (seat: Seat) => void, instead: Attrs = {}): void {
  const gather = ([section, ...left]: Section[], rows: (readonly [Section, string])[]): void => {
    if (section) {
      return roll20.getSectionIDs(`repeating_${section}`, (ids) =>
        gather(left, [...rows, ...ids.map((id) => [section, id.toLowerCase()] as const)]),
      );
    }
    const inRows = rows.flatMap(([each, id]) => Object.keys(SECTIONS[each]).map((name) => prefixOf(each, id) + name));
    roll20.getAttrs(["character_name", "memory", ...Object.keys(FIELDS), ...inRows], (attrs) =>
      then(seatOf({ ...attrs, ...instead }, rows)),
    );
  };
  gather(SECTION_NAMES, []);
}

const written = (value: object, fields: Fields, prefix = "") =>
  Object.entries(fields).map(([name, { path, kind }]): [string, string] => {
    const text = toText(valueAt(value, path));
    return [prefix + name, kind === "choice" ? spelled(text) : text];
  });

export function attrsOf(seat: Seat): Attrs {
  const { fighter } = seat;
  const ally = fighter.type === "monster" && fighter.side === "party";
  const rows = fighter.items.flatMap((item) =>
    written(item, fieldsOf(sectionOf(item), true), prefixOf(sectionOf(item), item.id)),
  );
  const memory = JSON.stringify(Object.fromEntries(REMEMBERED.map((path) => [path, valueAt(seat, path)])));
  return { ...Object.fromEntries([...written(withValue(seat, "form.ally", ally), FIELDS), ...rows]), memory };
}

/** Writes only the fields that differ, so that one being typed in is left alone, with `more` and all that is derived. */
export function save(before: Seat, after: Seat, more: Attrs, done: Done): void {
  const { items } = after.fighter;
  for (const item of before.fighter.items.filter(({ id }) => !items.some((each) => each.id === id))) {
    roll20.removeRepeatingRow(prefixOf(sectionOf(item), item.id).slice(0, -1));
  }
  const old = attrsOf(before);
  const changed = Object.entries(attrsOf(after)).filter(([name, value]) => old[name] !== value);
  const shown = items.flatMap((item) =>
    Object.entries(rowView(item)).map(([name, value]) => [prefixOf(sectionOf(item), item.id) + name, value]),
  );
  roll20.setAttrs({ ...more, ...Object.fromEntries([...changed, ...shown]), ...viewOf(after) }, { silent: true }, done);
}

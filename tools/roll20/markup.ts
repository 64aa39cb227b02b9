import Handlebars from "handlebars";
import { join } from "node:path";
import { valueAt } from "../../module/engine/changes.ts";
import { asText } from "../../module/engine/intent.ts";
import { HOLDS, IMMUNITIES, MARKS, STATS, STATUSES } from "../../module/games/maze-escape/rules/terms.ts";
import {
  ABILITY,
  type Field,
  FIELDS,
  type Fields,
  type Section,
  SECTION_NAMES,
  SECTIONS,
  spelled,
} from "../../module/roll20/fields.ts";
import { NEW_SEAT, newRow, type Row } from "../../module/roll20/seat.ts";
import { filesUnder, projectRoot, readText } from "../files.ts";

export const SOURCES = join(projectRoot, "module", "roll20");

function fieldView(name: string, field: Field | undefined, blank: object) {
  if (!field) throw new Error(`The Roll20 sheet has no field "${name}".`);
  const value = valueAt(blank, field.path);
  const options = (field.kind === "choice" ? field.options : []).map((option) => ({
    value: spelled(option.value),
    label: spelled(asText(option.label).key),
    chosen: option.value === value,
  }));
  return { name, kind: field.kind, is: { [field.kind]: true }, label: asText(field.label).key, value, options };
}

function sectionView(section: Section) {
  const { name, source: _source, equipped, ...rest } = SECTIONS[section] as Fields;
  const views = (isAbility: boolean) =>
    Object.entries(rest)
      .filter(([key]) => key in ABILITY === isAbility)
      .map(([key, field]) => fieldView(key, field, newRow(section)));
  return {
    section,
    name: fieldView("name", name, {}),
    carried: !!equipped,
    fields: views(false),
    ability: views(true),
  };
}

/** The sheet's markup. It holds no text: Roll20 fills that in from translation.json. */
export function sheetMarkup(items: readonly Row[]): string {
  const handlebars = Handlebars.create();
  const attribute = (name: string) => (key: string) => new Handlebars.SafeString(`${name}="${key}"`);
  handlebars.registerHelper({
    t: attribute("data-i18n"),
    aria: attribute("data-i18n-aria-label"),
    field: (name: string) => fieldView(name, FIELDS[name], NEW_SEAT),
    concat: (...parts: unknown[]) => parts.slice(0, -1).join(""),
    list: (...parts: unknown[]) => parts.slice(0, -1),
  });
  for (const file of filesUnder(join(SOURCES, "parts"))) {
    handlebars.registerPartial(file.replace(".hbs", ""), readText(join(SOURCES, "parts", file)));
  }
  const types = ["weapon", "clothing", "gear", "skill", "special"];
  const markup = handlebars.compile(readText(join(SOURCES, "sheet.hbs")))({
    stats: STATS,
    immunities: IMMUNITIES,
    statuses: [...STATUSES, ...MARKS].map((id) => ({
      id,
      name: id.toLowerCase(),
      hold: HOLDS.some((hold) => hold === id),
      hug: id === "holding",
    })),
    options: Object.keys(FIELDS).filter((name) => name.startsWith("option_")),
    sections: Object.fromEntries(SECTION_NAMES.map((section) => [section, sectionView(section)])),
    shipped: Object.fromEntries(
      types.map((type) => [type, items.filter((item) => item.type === type).map(({ source }) => source)]),
    ),
  });
  return markup.replace(/^\s+/gm, "");
}

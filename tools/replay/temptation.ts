import { defaultsOf, type Intent, intend } from "../../module/engine/intent.ts";
import { effectiveWillpower, fullWillpower, isExhausted } from "../../module/games/temptation/rules/character.ts";
import { isPc, stageOf, willpower } from "../../module/games/temptation/rules/character.ts";
import { rules } from "../../module/games/temptation/rules/index.ts";
import { blankCharacter, FRESH, NPC, OPTIONS, PC } from "../../module/games/temptation/rules/state.ts";
import type { Character, Temptation } from "../../module/games/temptation/rules/state.ts";
import { ATTRIBUTES, PERKS, SKILLS, ZONES } from "../../module/games/temptation/rules/traits.ts";
import { fieldsOf } from "./compare.ts";
import { numberIn, oneOf } from "./fields.ts";
import type { Fields, Vocabulary } from "./vocabulary.ts";

const numbersIn = <Key extends string>(fields: Fields, keys: readonly Key[]) =>
  Object.fromEntries(keys.map((key) => [key, numberIn(fields, key)])) as Record<Key, number>;

const listed = (levels: Readonly<Record<string, number>>) =>
  Object.fromEntries(Object.entries(levels).filter(([, level]) => level !== 0));

function actor(id: string, name: string, fields: Fields): Character {
  const type = oneOf(fields.type ?? "pc", "type", ["pc", "npc"]);
  const blank = blankCharacter(id, name, type === "pc" ? PC : NPC);
  const sensitivity = fieldsOf(fields.sensitivity ?? {}, "sensitivity", ZONES);
  const zones = { ...blank.zones };
  for (const zone of ZONES) {
    zones[zone] = { ...zones[zone], sensitivity: numberIn(sensitivity, zone, zones[zone].sensitivity) };
  }
  const built = {
    ...blank,
    ...numbersIn(fields, ["lust", "corruption", "xp"]),
    building: false,
    attributes: numbersIn(fields, ATTRIBUTES),
    skills: numbersIn(fieldsOf(fields.skills ?? {}, "skills", SKILLS), SKILLS),
    perks: numbersIn(fieldsOf(fields.perks ?? {}, "perks", PERKS), PERKS),
    zones,
    pleasure: { ...blank.pleasure, value: numberIn(fields, "pleasure") },
    encounter: { ...FRESH, orgasms: numberIn(fields, "orgasms") },
  };
  const full = fullWillpower(built);
  return { ...built, willpowerLost: full - numberIn(fields, "willpower", full) };
}

const vocabulary: Vocabulary<Temptation> = {
  rules,
  options: defaultsOf<Temptation["options"]>(OPTIONS),
  castFields: [
    "type",
    ...ATTRIBUTES,
    "skills",
    "perks",
    "sensitivity",
    "willpower",
    "pleasure",
    "lust",
    "corruption",
    "orgasms",
    "xp",
  ],
  steps: {
    thrust: ["target", "zone"],
    caress: ["target", "zone"],
    oral: ["target", "zone"],
    tease: ["target"],
    seduce: ["target"],
    focus: [],
    raise: ["what"],
    endEncounter: [],
    night: [],
  },
  actor,
  // A case's whole cast is in each of its encounters, though the first one's end empties the roster.
  intent: (step) =>
    intend(
      step.do,
      step.actor,
      step.targets,
      step.do === "endEncounter" ? { everyone: true } : (step.fields as Intent["args"]),
    ),
  read: (character) => ({
    type: isPc(character) ? "pc" : "npc",
    ...character.attributes,
    skills: listed(character.skills),
    perks: listed(character.perks),
    sensitivity: Object.fromEntries(ZONES.map((zone) => [zone, character.zones[zone].sensitivity])),
    willpower: willpower(character),
    pleasure: character.pleasure.value,
    lust: character.lust,
    corruption: character.corruption,
    orgasms: character.encounter.orgasms,
    xp: character.xp,
    stage: stageOf(character)?.id ?? null,
    effectiveWillpower: effectiveWillpower(character),
    mindBreak: character.mindBreak,
    exhausted: isExhausted(character),
  }),
};

export default vocabulary;

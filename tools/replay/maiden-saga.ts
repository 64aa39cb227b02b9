import { type Intent, intend } from "../../module/engine/intent.ts";
import { gloryOf } from "../../module/games/maiden-saga/rules/character.ts";
import { rules } from "../../module/games/maiden-saga/rules/index.ts";
import { ATTRIBUTES, type Character, DEFAULT_OPTIONS } from "../../module/games/maiden-saga/rules/state.ts";
import { RATING, type Saga } from "../../module/games/maiden-saga/rules/state.ts";
import { numberIn, oneOf } from "./fields.ts";
import type { Vocabulary } from "./vocabulary.ts";

const TYPES = { pc: "sagaPc", npc: "sagaNpc" } as const;

const vocabulary: Vocabulary<Saga> = {
  rules,
  options: DEFAULT_OPTIONS,
  castFields: ["type", ...ATTRIBUTES, "glory"],
  steps: { conflict: ["target", "attribute"], accept: ["target"], restart: ["target", "attribute"] },
  actor: (id, name, fields) => ({
    id,
    name,
    type: TYPES[oneOf(fields.type ?? "pc", "type", ["pc", "npc"])],
    topics: [],
    items: [],
    people: null,
    attributes: Object.fromEntries(
      ATTRIBUTES.map((attribute) => [attribute, numberIn(fields, attribute, RATING.initial)]),
    ) as Character["attributes"],
    glory: fields.glory === undefined ? null : numberIn(fields, "glory"),
    defeats: [],
    out: false,
    building: false,
  }),
  // In a case's conflict the actor has already won the choice of attribute.
  intent: (step) =>
    intend(
      step.do === "conflict" ? "settledConflict" : step.do,
      step.actor,
      step.targets,
      step.fields as Intent["args"],
    ),
  read: (actor) => ({ type: actor.type === TYPES.pc ? "pc" : "npc", ...actor.attributes, glory: gloryOf(actor) }),
};

export default vocabulary;

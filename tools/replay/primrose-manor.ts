import { defaultsOf, type Intent, intend } from "../../module/engine/intent.ts";
import { isHead } from "../../module/games/primrose-manor/rules/household.ts";
import { rules } from "../../module/games/primrose-manor/rules/index.ts";
import { keyed, newResident, spiritOf, startingFavor } from "../../module/games/primrose-manor/rules/resident.ts";
import { USUAL_RATING } from "../../module/games/primrose-manor/rules/types.ts";
import { ATTRIBUTES, type Manor, OPTIONS, PIECES, ROLES } from "../../module/games/primrose-manor/rules/types.ts";
import { flagOf, listOf } from "./compare.ts";
import { numberIn, oneOf } from "./fields.ts";
import { CaseError, type Fields, type Step, type Vocabulary } from "./vocabulary.ts";

const CONTEST = ["attribute", "target", "resist"];
const DEED = ["target", "d6", "ordered"];

/** A case counts a deed in bare dice. The Head Maid shares in a penalty whoever ordered the work. */
function argsOf({ do: action, fields }: Step): Fields {
  if (action === "award") return { deed: "other", ...fields };
  return action === "penalise" ? { deed: "other", d6: fields.d6 } : fields;
}

const vocabulary: Vocabulary<Manor> = {
  rules,
  options: defaultsOf<Manor["options"]>(OPTIONS),
  castFields: ["role", "head", ...ATTRIBUTES, "favor", "stress", "chance", "victories", "missing", "exploding"],
  steps: {
    task: ["attribute", "against", "boost"],
    combat: CONTEST,
    seduce: CONTEST,
    calm: ["amount"],
    raise: ["what"],
    conception: [],
    award: DEED,
    penalise: DEED,
  },
  actor(id, name, fields) {
    const attributes = keyed(ATTRIBUTES, (attribute) => numberIn(fields, attribute, USUAL_RATING));
    const missing = listOf(fields.missing ?? [], "missing").map((piece) => oneOf(piece, "a missing piece", PIECES));
    return {
      ...newResident(id, name),
      ...keyed(["stress", "chance", "victories"], (field) => numberIn(fields, field)),
      building: false,
      role: oneOf(fields.role ?? "maid", "role", ROLES),
      attributes,
      favor: numberIn(fields, "favor", startingFavor(attributes.affection)),
      uniform: keyed(PIECES, (piece) => (missing.includes(piece) ? "missing" : "worn")),
      exploding: flagOf(fields.exploding ?? false, "exploding"),
    };
  },
  table(cast) {
    const heads = Object.entries(cast).filter(([, fields]) => flagOf(fields.head ?? false, "head"));
    if (heads.length > 1) throw new CaseError("only one Maid can be head");
    if (heads.some(([, { role = "maid" }]) => role !== "maid")) throw new CaseError("only a Maid can be head");
    return { head: heads[0]?.[0] ?? null };
  },
  intent: (step) => intend(step.do, step.actor, step.targets, argsOf(step) as Intent["args"]),
  read: (actor, scene) => ({
    ...actor.attributes,
    ...keyed(
      ["role", "favor", "stress", "chance", "victories", "exploding", "seducedBy", "retired"],
      (field) => actor[field as keyof typeof actor],
    ),
    head: isHead(scene, actor),
    missing: PIECES.filter((piece) => actor.uniform[piece] === "missing"),
    spirit: spiritOf(actor),
  }),
};

export default vocabulary;

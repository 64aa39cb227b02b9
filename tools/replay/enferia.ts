import { type Intent, intend } from "../../module/engine/intent.ts";
import { isHelpless, statOf, wornBy } from "../../module/games/enferia/rules/duelist.ts";
import { energyOf, maxEnergy } from "../../module/games/enferia/rules/energy.ts";
import { rules } from "../../module/games/enferia/rules/index.ts";
import { DEFAULT_OPTIONS, type Duelist, type Enferia, type Garment } from "../../module/games/enferia/rules/state.ts";
import { NO_STATS, type Stat, STATS, type Stats } from "../../module/games/enferia/rules/state.ts";
import { listOf } from "./compare.ts";
import { numberIn, oneOf } from "./fields.ts";
import { CaseError, castId, documentId, type Vocabulary } from "./vocabulary.ts";

const TYPES = {
  standard: "enferiaStandard",
  nonStrippable: "enferiaNonStrippable",
  nonCombatant: "enferiaNonCombatant",
} as const;
const KINDS = Object.keys(TYPES) as (keyof typeof TYPES)[];
const ATTACK = ["target", "stat", "spend", "aim"];
const MOST_GARMENTS = 100;

const byStat = (value: (stat: Stat) => number) => Object.fromEntries(STATS.map((stat) => [stat, value(stat)])) as Stats;

function outfit(count: number): Garment[] {
  if (!Number.isInteger(count) || count < 0 || count > MOST_GARMENTS) {
    throw new CaseError(`garments must be a whole number from 0 to ${MOST_GARMENTS}, not ${count}`);
  }
  return Array.from({ length: count }, (_, index) => ({
    id: documentId(`garment ${index + 1}`),
    name: `Garment ${index + 1}`,
    type: "enferiaGarment",
    topics: [],
    discreetName: "",
    layer: "middle",
    energy: null,
    worn: true,
  }));
}

const vocabulary: Vocabulary<Enferia> = {
  rules,
  options: DEFAULT_OPTIONS,
  castFields: ["type", ...STATS, "energy", "garments", "xp"],
  steps: {
    exhaust: ATTACK,
    strip: ATTACK,
    grapple: ATTACK,
    raise: ["what"],
    rest: [],
    awardStrip: ["winners", "target"],
  },
  actor(id, name, fields) {
    const rested: Duelist = {
      id,
      name,
      type: TYPES[oneOf(fields.type ?? "standard", "type", KINDS)],
      topics: [],
      items: outfit(numberIn(fields, "garments", 3)),
      side: "party",
      stats: byStat((stat) => numberIn(fields, stat)),
      lowered: NO_STATS,
      drained: 0,
      xp: numberIn(fields, "xp"),
      heldBy: null,
      strippedBy: null,
      building: false,
    };
    const max = maxEnergy(DEFAULT_OPTIONS, rested);
    const energy = numberIn(fields, "energy", max);
    if (energy < 0 || energy > max) throw new CaseError(`energy must be from 0 to ${max}, not ${energy}`);
    return { ...rested, drained: max - energy };
  },
  intent({ do: action, actor, targets, fields }) {
    if (action === "awardStrip") {
      return intend(action, actor, listOf(fields.winners, "winners").map(castId), { foe: targets[0] ?? "" });
    }
    return intend(action, actor, targets, (action === "raise" ? { stat: fields.what } : fields) as Intent["args"]);
  },
  read: (actor, { options }) => ({
    type: KINDS.find((kind) => TYPES[kind] === actor.type),
    ...byStat((stat) => statOf(actor, stat)),
    energy: energyOf(options, actor),
    maxEnergy: maxEnergy(options, actor),
    garments: wornBy(actor).length,
    xp: actor.xp,
    helpless: isHelpless(actor),
  }),
};

export default vocabulary;

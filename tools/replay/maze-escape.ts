import { type Intent, intend } from "../../module/engine/intent.ts";
import { BLANK } from "../../module/games/maze-escape/rules/blanks.ts";
import { countOf, has, isHalving, isHold, levelOf } from "../../module/games/maze-escape/rules/index.ts";
import { levelsEarned, outOf, pieceOf, RULES, traitsOf, weaponOf } from "../../module/games/maze-escape/rules/index.ts";
import { BLANK_AFFLICTION, DEFAULT_OPTIONS } from "../../module/games/maze-escape/rules/state.ts";
import type { Affliction, Fighter, Maze, MazeItem } from "../../module/games/maze-escape/rules/state.ts";
import type { MazeScene, Skill } from "../../module/games/maze-escape/rules/state.ts";
import { IMMUNITIES, PIECES, STATS, STATUSES, WEAR } from "../../module/games/maze-escape/rules/terms.ts";
import { fieldsOf, flagOf, listOf } from "./compare.ts";
import { numberIn, oneOf } from "./fields.ts";
import { mazePack } from "./maze-packs.ts";
import { CaseError, documentId, type Fields, type Step, type Vocabulary } from "./vocabulary.ts";

const SKILLS = new Map(Object.values(mazePack<Skill>("maze-skills")).map((skill) => [skill.key, skill]));

function wholeIn(fields: Fields, name: string, initial: number, min = 0, max = 999): number {
  const value = numberIn(fields, name, initial);
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw new CaseError(`${name} must be a whole number from ${min} to ${max}, not ${value}`);
}

function statusesIn(written: unknown): Affliction[] {
  const counts = fieldsOf(written ?? {}, "statuses", STATUSES);
  return STATUSES.flatMap((id) => {
    const count = wholeIn(counts, id, 0, 0, isHold(id) ? 3 : 999);
    const turns = isHalving(id) ? count : id === "stunned" ? 2 : 0;
    const entry = { ...BLANK_AFFLICTION, id, turns, amount: id === "broken" ? count : 0 };
    return Array.from({ length: isHold(id) ? count : Math.min(1, count) }, () => ({ ...entry }));
  });
}

function itemsIn(fields: Fields): MazeItem[] {
  const items: MazeItem[] = PIECES.map((piece) => {
    const wear = oneOf(fields[piece] ?? "worn", piece, WEAR);
    return { ...BLANK.clothing, id: documentId(piece), name: piece, equipped: true, piece, wear };
  });
  for (const written of new Set(listOf(fields.skills ?? [], "skills"))) {
    const key = oneOf(written, "a skill", [...SKILLS.keys()]);
    items.push({ ...(SKILLS.get(key) as Skill), id: documentId(key) });
  }
  if (!fields.weapon) return items;
  const weapon = fieldsOf(fields.weapon, "weapon", ["attack", "defence", "noCritical"]);
  const [attack, defence] = [numberIn(weapon, "attack"), numberIn(weapon, "defence")];
  const noCritical = flagOf(weapon.noCritical ?? false, "noCritical");
  return [
    ...items,
    { ...BLANK.weapon, id: documentId("weapon"), name: "weapon", equipped: true, attack, defence, noCritical },
  ];
}

function actor(id: string, name: string, fields: Fields): Fighter {
  const [maxRp, maxLp] = [wholeIn(fields, "maxRp", 5, 1), wholeIn(fields, "maxLp", 5, 1)];
  const body = {
    id,
    name,
    ...Object.fromEntries(STATS.map((stat) => [stat, wholeIn(fields, stat, 50, 0, 100)])),
    rp: { value: wholeIn(fields, "rp", maxRp, 0, maxRp), max: maxRp },
    lp: { value: wholeIn(fields, "lp", 0, 0, maxLp), max: maxLp },
    orgasms: wholeIn(fields, "orgasms", 0),
    statuses: statusesIn(fields.statuses),
    items: itemsIn(fields),
  };
  const level = wholeIn(fields, "level", 0, 0, 99);
  if (oneOf(fields.type ?? "character", "type", ["character", "monster"]) === "monster") {
    return {
      ...BLANK.monster,
      ...body,
      level,
      deal: wholeIn(fields, "deal", 0),
      immune: listOf(fields.immune ?? [], "immune").map((each) => oneOf(each, "an immunity", IMMUNITIES)),
      sentient: flagOf(fields.sentient ?? true, "sentient"),
      saves: flagOf(fields.saves ?? false, "saves"),
    };
  }
  const pregnancy = fields.pregnancy ? oneOf(fields.pregnancy, "pregnancy", ["ordinary", "eggs"]) : "none";
  const advances = Array.from(
    { length: level },
    () => ({ gain: "stats", physique: 0, intellect: 0, sexuality: 0, skill: "" }) as const,
  );
  const xp = wholeIn(fields, "xp", 0, 0, 1_000_000);
  return {
    ...BLANK.character,
    ...body,
    created: true,
    xp,
    advances,
    pregnancy,
    pregnancyAllowed: pregnancy !== "none",
  };
}

function intent({ do: action, actor: id, targets, fields }: Step, scene: MazeScene): Intent {
  const args = fields as Intent["args"];
  if (action === "afflict") return intend(action, targets[0] ?? null, [], args);
  if (action === "check")
    return intend(action, id, [], { stat: args.stat ?? "", modifier: 0 - numberIn(fields, "malus") });
  const skill = SKILLS.get(action);
  if (!skill && action !== "persuade") return intend(action, id, targets, args);
  // A case goes on after its encounter has ended, when the rules no longer know who the opponents are.
  const side = scene.find(id ?? "")?.side;
  const foes = scene.table.round ? [] : scene.everyone().filter((other) => other.side !== side);
  const aimed = !skill || skill.aim === "opponents" ? foes.map((foe) => foe.id) : targets;
  const own = { ...((!skill || skill.roll === "persuasion") && { stat: "intellect" }), ...args };
  return skill ? intend("use", id, aimed, { ...own, item: documentId(action) }) : intend(action, id, aimed, own);
}

function read(fighter: Fighter, scene: MazeScene): Fields {
  const monster = fighter.type === "monster" ? fighter : { ...BLANK.monster, side: "monsters" };
  const { xp, pregnancy } = fighter.type === "character" ? fighter : BLANK.character;
  const { attack, defence, noCritical } = weaponOf(fighter) ?? BLANK.weapon;
  const borne = STATUSES.filter((id) => has(fighter, id));
  return {
    type: fighter.type,
    ...Object.fromEntries(STATS.map((stat) => [stat, fighter[stat]])),
    ...Object.fromEntries(PIECES.map((piece) => [piece, pieceOf(fighter, piece)?.wear])),
    maxRp: fighter.rp.max,
    maxLp: fighter.lp.max,
    rp: fighter.rp.value,
    lp: fighter.lp.value,
    orgasms: fighter.orgasms,
    xp,
    level: levelOf(fighter),
    deal: monster.deal,
    statuses: Object.fromEntries(
      borne.map((id) => [id, isHold(id) || isHalving(id) ? countOf(scene, fighter, id) : 1]),
    ),
    skills: fighter.items.flatMap((item) => (item.type === "skill" ? item.key : [])),
    immune: monster.immune,
    sentient: monster.sentient,
    saves: monster.saves,
    weapon: { attack, defence, noCritical },
    pregnancy: pregnancy === "none" ? null : pregnancy,
    traits: traitsOf(fighter),
    out: outOf(fighter),
    offended: has(fighter, "offended"),
    ally: monster.side === "party",
    passes: has(fighter, "passing"),
    levelsEarned: levelsEarned(xp, scene.options),
  };
}

const vocabulary: Vocabulary<Maze> = {
  rules: RULES,
  options: DEFAULT_OPTIONS,
  castFields: [
    ["type", ...STATS, "maxRp", "maxLp", "rp", "lp", "orgasms", "xp", "level", "deal", "statuses", "skills"],
    ["immune", "sentient", "saves", "weapon", ...PIECES, "pregnancy"],
  ].flat(),
  steps: {
    ...Object.fromEntries([...SKILLS.keys()].map((key) => [key, ["target", "piece", "stat"]])),
    attack: ["target"],
    sex: ["target"],
    persuade: ["stat"],
    acceptDeal: [],
    ally: ["target"],
    check: ["stat", "malus"],
    escape: ["status"],
    free: ["target", "status"],
    letGo: [],
    expel: [],
    afflict: ["target", "status"],
    endEncounter: ["won"],
    rest: ["safe"],
  },
  reactions: ["motherInLaw", "friendshipSpeech"],
  actor,
  intent,
  answer: ({ options }, { targets }) => options.find(({ value }) => value === targets[0])?.value,
  read,
};

export default vocabulary;

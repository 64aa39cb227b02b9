import { type Intent, numberArg, type Param, type Params, textArg } from "../../../engine/intent.ts";
import { itemName, type Text } from "../../../engine/text.ts";
import { itemOf } from "./abilities.ts";
import { budgetOf, has, levelOf, xpFor } from "./derived.ts";
import { receive, takeRefusal } from "./equipment.ts";
import { offerApproval } from "./inventory.ts";
import { actorOf } from "./sides.ts";
import { type Advance, type Character, GAINS, type MazeAction, type MazePlay, type MazeScene } from "./state.ts";
import { BUDGET, PIECES, type Stat, STATS } from "./terms.ts";
import { about, choiceParam, numberParam, refuse, tell, textParam } from "./words.ts";

/** M22. Each is an argument of `create` that holds an item's UUID, or nothing. */
const STARTING_SLOTS = ["weapon", ...PIECES];

const byStat = <Value>(make: (stat: Stat) => Value) =>
  Object.fromEntries(STATS.map((stat) => [stat, make(stat)])) as Record<Stat, Value>;

const statParams = (max: number, initial: (stat: Stat) => number): Params =>
  byStat((stat): Param => ({ ...numberParam(stat, 0, max, initial(stat), "always"), label: `MAZE.stat.${stat}` }));

const sharesOf = (intent: Intent) => byStat((stat) => numberArg(intent, stat));

function characterAction(
  name: string,
  params: (character: Character, intent: Intent) => Params,
  refusal: (character: Character, intent: Intent, scene: MazeScene) => Text | null,
  run: (play: MazePlay, character: Character, intent: Intent) => void,
): MazeAction {
  const of = (scene: MazeScene, intent: Intent) => actorOf(scene, intent) as Character;
  return {
    label: `MAZE.action.${name}`,
    by: "owner",
    solo: true,
    params: (scene, intent) => params(of(scene, intent), intent),
    refusal: (scene, intent) =>
      actorOf(scene, intent).type === "monster" ? refuse("charactersOnly") : refusal(of(scene, intent), intent, scene),
    run: (play, intent) => run(play, of(play.scene, intent), intent),
  };
}

const unlessShared = (kind: string, left: number, total: number): Text | null =>
  left ? refuse(kind, null, { total, shared: total - left }) : null;

/** The character's own item, such as their invention, or else one to copy. */
const skillOf = (scene: MazeScene, intent: Intent) =>
  itemOf(scene, intent, "source") ?? scene.source(textArg(intent, "source"));

function gainRefusal(character: Character, intent: Intent, scene: MazeScene): Text | null {
  const { gain } = intent.args;
  if (gain === "stats") {
    const shares = sharesOf(intent);
    const over = STATS.find((stat) => character[stat] + shares[stat] > BUDGET.statMax);
    if (over) return refuse("statMax", null, { stat: about(`stat.${over}`), max: BUDGET.statMax });
    const left = STATS.reduce<number>((points, stat) => points - shares[stat], BUDGET.levelPoints);
    return unlessShared("statPoints", left, BUDGET.levelPoints);
  }
  if (gain !== "skill") return null;
  const skill = skillOf(scene, intent);
  if (skill?.type !== "skill") return refuse("chooseSkill");
  const learned = character.advances.some((advance) => advance.skill === skill.id);
  const items = character.items.filter((item) => learned || item !== skill);
  return takeRefusal(scene, { ...character, items }, skill);
}

/** Adds an advance's numbers, or with a sign of -1 takes them away. */
function shift(play: MazePlay, character: Character, advance: Advance, sign: number): void {
  const changed = (label: string, before: number, after: number) =>
    before !== after && play.tell({ type: "change", who: character.id, label, before, after });
  for (const stat of STATS) {
    const value = Math.max(0, character[stat] + sign * advance[stat]);
    changed(`MAZE.stat.${stat}`, character[stat], value);
    play.set(character, stat, value);
  }
  const { gain } = advance;
  if (gain !== "rp" && gain !== "lp") return;
  const old = character[gain];
  const max = Math.max(1, old.max + sign);
  const rp = old.value && Math.max(1, Math.min(max, old.value + sign));
  const lp = has(character, "spent") ? max : Math.min(old.value, max - 1);
  changed(`MAZE.param.${gain}`, old.max, max);
  play.set(character, gain, { value: gain === "rp" ? rp : lp, max });
}

export const GROWTH_ACTIONS: Record<string, MazeAction> = {
  /** M1, M3. */
  create: characterAction(
    "create",
    (character) => {
      const pool = (name: "rp" | "lp") => numberParam(name, 1, BUDGET.pools - 1, character[name].max, "always");
      const gear = Object.fromEntries(STARTING_SLOTS.map((slot) => [slot, textParam("item")]));
      return { ...statParams(BUDGET.statMax, (stat) => character[stat]), rp: pool("rp"), lp: pool("lp"), ...gear };
    },
    (character, intent) => {
      if (character.created) return refuse("created", character);
      const { stats, pools } = budgetOf({
        ...sharesOf(intent),
        rp: numberArg(intent, "rp"),
        lp: numberArg(intent, "lp"),
      });
      return unlessShared("statPoints", stats, BUDGET.stats) ?? unlessShared("poolPoints", pools, BUDGET.pools);
    },
    (play, character, intent) => {
      for (const stat of STATS) play.set(character, stat, numberArg(intent, stat));
      play.set(character, "rp", { value: numberArg(intent, "rp"), max: numberArg(intent, "rp") });
      play.set(character, "lp", { value: 0, max: numberArg(intent, "lp") });
      play.set(character, "created", true);
      tell(play, "created", character);
      for (const uuid of STARTING_SLOTS.map((slot) => textArg(intent, slot)).filter(Boolean)) {
        const item = play.scene.source(uuid);
        if (item && !takeRefusal(play.scene, character, item)) receive(play, character, item);
      }
    },
  ),
  /** M35. */
  levelUp: characterAction(
    "levelUp",
    (_character, { args: { gain = "stats" } }) => ({
      gain: choiceParam("gain", GAINS, "always"),
      ...(gain === "stats" && statParams(BUDGET.levelPoints, () => 0)),
      ...(gain === "skill" && { source: textParam("item") }),
    }),
    (character, intent, scene) => {
      const xp = xpFor(levelOf(character) + 1, scene.options);
      return character.xp < xp ? refuse("needsXp", character, { xp }) : gainRefusal(character, intent, scene);
    },
    (play, character, intent) => {
      const gain = textArg<Advance["gain"]>(intent, "gain");
      const chosen = gain === "skill" ? skillOf(play.scene, intent) : undefined;
      const skill = chosen && (character.items.includes(chosen) ? chosen : play.addItem(character, chosen));
      const advance = { gain, ...sharesOf(intent), skill: skill?.id ?? "" };
      play.set(character, "advances", [...character.advances, advance]);
      tell(play, "level", character, { level: levelOf(character) });
      shift(play, character, advance, 1);
      if (!skill) return;
      tell(play, "learns", character, { item: itemName(skill) });
      offerApproval(play, character, skill);
    },
  ),
  levelDown: characterAction(
    "levelDown",
    () => ({}),
    (character) => (character.advances.length ? null : refuse("noLevel", character)),
    (play, character) => {
      const advance = character.advances.at(-1) as Advance;
      play.set(character, "advances", character.advances.slice(0, -1));
      tell(play, "level", character, { level: levelOf(character) });
      shift(play, character, advance, -1);
      const skill = character.items.find(({ id }) => id === advance.skill);
      if (skill?.type !== "skill") return;
      // A player's invention exists nowhere else, so it is kept, and waits for approval again.
      if (skill.key) play.removeItem(character, skill);
      else play.setItem(character, skill, { approved: false });
      tell(play, "unlearns", character, { item: itemName(skill) });
    },
  ),
};

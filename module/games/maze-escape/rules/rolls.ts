import { d, NO_DICE } from "../../../engine/dice.ts";
import { bonusOf, type RollRequest, type Term } from "../../../engine/events.ts";
import { barred } from "../../../engine/state.ts";
import { itemName, plain, say } from "../../../engine/text.ts";
import { canDefend, hasTrait, isHalved, qualifies, statOf } from "./derived.ts";
import { weaponOf } from "./equipment.ts";
import type { Boosted, Who } from "./parts.ts";
import { engagementOf, inFight } from "./sides.ts";
import type { AbilityItem, Fighter, MazeItem, MazePlay, MazeScene } from "./state.ts";
import { type CheckOutcome, FIVE_D20, judgeCheck, MODIFIER, passed, SAVE_DIE } from "./tables.ts";
import { type Stat, STATS } from "./terms.ts";
import { about, toneFor, verdict } from "./words.ts";

export const isAbility = (item: MazeItem | undefined): item is AbilityItem =>
  item?.type === "skill" || item?.type === "special" || item?.type === "gear";

const isStanding = ({ timing, boosts }: AbilityItem) => timing !== "action" || boosts.length > 0;

/** Every roll looks for these, so each list of items is sifted once. */
const sifted = new WeakMap<object, readonly AbilityItem[]>();

/** The abilities that bear on play without being an action. M36: a skill must be approved, and its requirement met. */
export function workingItems(scene: MazeScene, fighter: Fighter): readonly AbilityItem[] {
  const { items } = fighter;
  let standing = sifted.get(items);
  if (!standing) sifted.set(items, (standing = items.filter(isAbility).filter(isStanding)));
  if (!standing.length) return standing;
  return standing.filter(
    (item) => !barred(scene, item.topics) && (item.type !== "skill" || (item.approved && qualifies(fighter, item))),
  );
}

export const term = (name: string, value: number): Term => ({ label: `MAZE.term.${name}`, value });

export const itemTerm = (item: MazeItem, value: number): Term => ({ label: plain(itemName(item)), value });

const labelsOf = <Id extends string>(prefix: string, ids: readonly Id[]) =>
  Object.fromEntries(ids.map((id) => [id, `${prefix}.${id}`])) as Record<Id, string>;

const STAT_LABELS = labelsOf("MAZE.stat", STATS);

function statTerm(scene: MazeScene, fighter: Fighter, stat: Stat): Term {
  const label = STAT_LABELS[stat];
  const value = statOf(scene, fighter, stat);
  return { label: isHalved(scene, fighter, stat) ? about("term.halved", null, { stat: say(label) }) : label, value };
}

/** Which part a fighter has in a contest. `resist` is the target's part in persuasion or a plain contest. */
const PARTS = ["attack", "defence", "sex", "resistSex", "persuasion", "plain", "resist"] as const;
export type Part = (typeof PARTS)[number];

const PART_LABELS = labelsOf("MAZE.roll", PARTS);

const OPPOSITE: Partial<Record<string, Boosted>> = {
  attack: "defence",
  defence: "attack",
  sex: "resistSex",
  resistSex: "sex",
  resist: "persuasion",
};

function addBoosts(
  terms: Term[],
  scene: MazeScene,
  owner: Fighter,
  who: Who,
  part: string | undefined,
  stat: Stat,
): void {
  for (const item of workingItems(scene, owner)) {
    for (const boost of item.boosts) {
      if (boost.who === who && (boost.on === part || boost.on === stat)) terms.push(itemTerm(item, boost.amount));
    }
  }
}

/** What a fighter brings to every 5d20 roll on a stat. Above 0 it helps (M5). */
function addStanding(terms: Term[], scene: MazeScene, fighter: Fighter, stat: Stat, part?: string): Term[] {
  for (const { id, amount } of fighter.statuses) {
    const applies = id === "hindered" || (id === "distracted" && part === "attack");
    const value = id === "blinded" && stat === "physique" ? MODIFIER.blinded : applies ? -amount : 0;
    if (value) terms.push({ label: `MAZE.status.${id}.name`, value });
  }
  const { ambushed, round } = scene.table;
  if (ambushed && round === 1 && fighter.side === "party" && inFight(scene))
    terms.push(term("ambushed", MODIFIER.ambushed));
  addBoosts(terms, scene, fighter, "user", part, stat);
  return terms;
}

export interface ContestDetails {
  /** For persuasion and plain contests. */
  readonly stat?: Stat;
  /** The one opponent, whose boosts may bear on this roll. */
  readonly against?: Fighter;
  /** For `resist`: the contest is persuasion. */
  readonly persuaded?: boolean;
  readonly extra?: readonly Term[];
}

/** One side's roll in a contest (M7), with every modifier by name. */
export function contestRequest(
  scene: MazeScene,
  fighter: Fighter,
  part: Part,
  details: ContestDetails = {},
): RollRequest {
  const physical = part === "attack" || part === "defence";
  const sexual = part === "sex" || part === "resistSex";
  const stat = physical ? "physique" : sexual ? "sexuality" : (details.stat ?? "intellect");
  const terms = addStanding([statTerm(scene, fighter, stat)], scene, fighter, stat, part);
  const weapon = physical ? weaponOf(fighter) : undefined;
  if (weapon && physical && weapon[part]) terms.push(itemTerm(weapon, weapon[part]));
  if (sexual) {
    const mates = engagementOf(scene, fighter.id)?.filter((id) => scene.find(id)?.side === fighter.side).length ?? 1;
    if (mates > 1) terms.push(term("partners", MODIFIER.partner * (mates - 1)));
  }
  if (part === "persuasion" && hasTrait(fighter, "casanova")) {
    terms.push({ label: "MAZE.trait.casanova.name", value: MODIFIER.casanova });
  }
  const theirs = part === "resist" && !details.persuaded ? undefined : OPPOSITE[part];
  if (details.against) addBoosts(terms, scene, details.against, "target", theirs, stat);
  for (const extra of details.extra ?? []) if (extra.value) terms.push(extra);
  const idle = (part === "defence" || part === "resistSex" || part === "resist") && !canDefend(fighter, scene);
  const dice = idle ? NO_DICE : weapon ? d(weapon.count, weapon.faces) : FIVE_D20;
  const label = idle ? "MAZE.roll.idle" : PART_LABELS[part];
  return { who: fighter.id, label, dice, terms, kind: "contest", topics: sexual ? ["sex"] : [] };
}

/** M6. A check is rolled low, so its terms are shown with their signs turned (M5). */
export function checkRequest(
  scene: MazeScene,
  fighter: Fighter,
  stat: Stat,
  extra: readonly Term[] = [],
  part?: "escape",
): RollRequest {
  const terms = [...addStanding([], scene, fighter, stat, part), ...extra]
    .filter(({ value }) => value)
    .map(({ label, value }) => ({ label, value: -value }));
  const label = about("roll.check", null, { stat: about(`stat.${stat}`) });
  return { who: fighter.id, label, dice: FIVE_D20, terms, kind: "check", against: statTerm(scene, fighter, stat) };
}

export function rollCheck(
  play: MazePlay,
  fighter: Fighter,
  stat: Stat,
  extra: readonly Term[],
  part?: "escape",
): CheckOutcome {
  const request = checkRequest(play.scene, fighter, stat, extra, part);
  const roll = play.roll(request);
  const outcome = judgeCheck(
    (least) => play.band(roll, [least]) > 0,
    -bonusOf(request),
    statOf(play.scene, fighter, stat),
  );
  verdict(play, outcome, fighter, toneFor(fighter, passed(outcome)));
  return outcome;
}

/** M15. */
export const saveRequest = (fighter: Pick<Fighter, "id" | "lp" | "orgasms">): RollRequest => ({
  who: fighter.id,
  label: "MAZE.roll.save",
  dice: SAVE_DIE,
  terms: fighter.orgasms ? [term("orgasms", fighter.orgasms)] : [],
  kind: "save",
  against: term("maxLp", fighter.lp.max),
  topics: ["sex"],
});

/** Whether one of the GM's own dice, such as that for an ambush, reaches a number. */
export function reaches(play: MazePlay, name: string, least: number, dice = SAVE_DIE, bonus = 0): boolean {
  const terms = bonus ? [term("modifier", bonus)] : [];
  const roll = play.roll({ who: null, label: `MAZE.roll.${name}`, dice, terms, against: term("least", least) });
  return play.band(roll, [least - bonus]) > 0;
}

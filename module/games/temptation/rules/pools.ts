import { barred, type Id } from "../../../engine/state.ts";
import { intend } from "../../../engine/intent.ts";
import { nameOf, say } from "../../../engine/text.ts";
import { fullWillpower, isPc, lustCap, stageOf, willpower } from "./character.ts";
import { type Character, remember, type TemptationPlay } from "./state.ts";
import { type Mark, MARK_TOPICS } from "./statuses.ts";
import { MAX } from "./traits.ts";

export const POOLS = ["pleasure", "lust", "willpower", "corruption", "xp", "orgasms"] as const;
export type PoolId = (typeof POOLS)[number];

export const poolLabel = (pool: PoolId): string => `TEMPTATION.pool.${pool}`;

/** Repeated halving leaves long fractions, which the rules keep and people need not read. */
export const rounded = (value: number): number => Math.round(value * 100) / 100;

export function poolValue(actor: Character, pool: PoolId): number {
  if (pool === "pleasure") return actor.pleasure.value;
  if (pool === "willpower") return willpower(actor);
  return pool === "orgasms" ? actor.encounter.orgasms : actor[pool];
}

export const poolCap = (actor: Character, pool: PoolId): number =>
  ({
    pleasure: MAX.pleasure,
    lust: lustCap(actor),
    willpower: fullWillpower(actor),
    corruption: isPc(actor) ? 0 : MAX.corruption,
    xp: MAX.stored,
    orgasms: MAX.stored,
  })[pool];

export function showChange(play: TemptationPlay, who: Id, pool: PoolId, before: number, after: number): void {
  if (before === after) return;
  play.tell({ type: "change", who, label: poolLabel(pool), before: rounded(before), after: rounded(after) });
}

export function setPool(play: TemptationPlay, actor: Character, pool: PoolId, wanted: number): void {
  const stage = stageOf(actor);
  const value = Math.max(0, Math.min(poolCap(actor, pool), wanted));
  showChange(play, actor.id, pool, poolValue(actor, pool), value);
  if (pool === "pleasure") play.set(actor, pool, { ...actor.pleasure, value });
  else if (pool === "willpower") play.set(actor, "willpowerLost", fullWillpower(actor) - value);
  else if (pool === "orgasms") remember(play, actor, { orgasms: value });
  else play.set(actor, pool, value);

  const reached = stageOf(actor);
  if (!reached || reached === stage) return;
  const text = say("TEMPTATION.note.stage", {
    name: nameOf(actor),
    stage: say(`TEMPTATION.stage.${reached.id}`),
    cue: say(`TEMPTATION.cue.${reached.id}`),
  });
  play.tell({ type: "note", text, gmOnly: true });
}

/** T7 */
export function raiseLust(play: TemptationPlay, actor: Character, amount: number): void {
  setPool(play, actor, "lust", actor.lust + amount);
  remember(play, actor, { sustained: true });
}

/** T15 */
export const corruptionRoom = (actor: Character): number =>
  Math.min(
    MAX.corruptionPerEncounter - actor.encounter.corruptionGained,
    poolCap(actor, "corruption") - actor.corruption,
  );

export function corrupt(play: TemptationPlay, actor: Character, amount: number): void {
  if (isPc(actor)) return;
  const gain = Math.min(amount, corruptionRoom(actor));
  setPool(play, actor, "corruption", actor.corruption + gain);
  remember(play, actor, { corruptionGained: actor.encounter.corruptionGained + gain });
  if (gain < amount) play.note(say("TEMPTATION.note.corruptionCapped", { name: nameOf(actor) }));
}

export function giveMark(play: TemptationPlay, actor: Character, mark: Mark): void {
  const topics = MARK_TOPICS[mark];
  if (actor[mark] || barred(play.scene, topics)) return;
  play.set(actor, mark, true);
  const text = say("TEMPTATION.note.gains", { name: nameOf(actor), status: say(`TEMPTATION.status.${mark}`) });
  play.tell({ type: "note", text, style: "neutral", topics });
  if (corruptionRoom(actor) > 0) play.tell({ type: "offer", intent: intend("deepen", null, [actor.id]) });
}

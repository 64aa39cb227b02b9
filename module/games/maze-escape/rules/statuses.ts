import { fighters } from "../../../engine/state.ts";
import { countOf, entryOf, isHalving, isHold, outOf, ruledOut, stacksOf } from "./derived.ts";
import { around, disengage } from "./sides.ts";
import { type Affliction, BLANK_AFFLICTION, type Fighter, type MazePlay } from "./state.ts";
import { MOST_STACKS } from "./tables.ts";
import { type Mark, type Status, STATUS_TOPICS } from "./terms.ts";
import { about, statusName, tell } from "./words.ts";

/** What a passing mark's `amount` says of the turn that is lost (M15). */
export const PASS = { next: 0, thisRound: 1, thisTurn: 2 } as const;

export function announce(play: MazePlay, fighter: Fighter, id: Status | Mark, key: string, count = 0): void {
  if (play.silent) return;
  const text = about(`note.${key}`, fighter, { status: statusName(id), count });
  play.tell({ type: "note", text, topics: STATUS_TOPICS[id] ?? [] });
}

/** Removes entries without a word. */
export function drop(play: MazePlay, fighter: Fighter, ends: (entry: Affliction) => boolean): void {
  if (!fighter.statuses.some(ends)) return;
  play.set(
    fighter,
    "statuses",
    fighter.statuses.filter((entry) => !ends(entry)),
  );
}

export function cure(play: MazePlay, fighter: Fighter, id: Status | Mark): void {
  if (!stacksOf(fighter, id)) return;
  drop(play, fighter, (entry) => entry.id === id);
  announce(play, fighter, id, "loses");
}

/** Adds an entry, in place of any like it. Only holds stack, and `pacified` has one entry for each source. */
export function put(play: MazePlay, fighter: Fighter, id: Status | Mark, fields: Partial<Affliction> = {}): void {
  const counter = id === "hindered" ? fields.source : fighter.id;
  const fresh = !!fields.turns && !byRounds({ id }) && play.acting === counter && play.scene.table.round > 0;
  const stays = (each: Affliction) =>
    each.id !== id || isHold(id) || (id === "pacified" && each.source !== fields.source);
  play.set(fighter, "statuses", [...fighter.statuses.filter(stays), { ...BLANK_AFFLICTION, id, fresh, ...fields }]);
}

export function mark(play: MazePlay, fighter: Fighter, id: Status | Mark, fields?: Partial<Affliction>): void {
  if (ruledOut(play.scene, id)) return;
  put(play, fighter, id, fields);
  const count = countOf(play.scene, fighter, id);
  announce(play, fighter, id, count ? "gainsCount" : "gains", count);
}

/** M25 to M30. `turns` is 0 for the usual length. */
export function afflict(play: MazePlay, fighter: Fighter, id: Status, turns = 0, note = ""): void {
  const old = entryOf(fighter, id);
  if (isHold(id)) {
    if (stacksOf(fighter, id) < MOST_STACKS) mark(play, fighter, id, { turns });
  } else if (isHalving(id)) mark(play, fighter, id, old ? { ...old, turns: old.turns + 2 } : { turns: turns || 2 });
  else if (id === "stunned") mark(play, fighter, id, { turns: Math.max(old?.turns ?? 0, turns || 2) });
  else if (id === "broken")
    mark(play, fighter, id, { amount: (old?.amount ?? 0) + 1, note: note || (old?.note ?? "") });
  else mark(play, fighter, id, { turns });
}

const hasClock = ({ turns }: Affliction) => turns > 0;

/** Counts one off each chosen clock, and ends those that run out. */
function countDown(play: MazePlay, fighter: Fighter, runs: (entry: Affliction) => boolean): void {
  if (!fighter.statuses.some(hasClock)) return;
  const left: Affliction[] = [];
  for (const entry of fighter.statuses) {
    if (!hasClock(entry) || !runs(entry)) left.push(entry);
    else if (entry.fresh) left.push({ ...entry, fresh: false });
    else if (entry.turns > 1) left.push({ ...entry, turns: entry.turns - 1 });
    else if (entry.id !== "passing") announce(play, fighter, entry.id, "lapses");
  }
  play.set(fighter, "statuses", left);
}

/** Clocks that count rounds. The others count the bearer's turns, and `hindered` those of its source. */
const byRounds = ({ id }: Pick<Affliction, "id">) => id === "stunned" || id === "distracted" || id === "hastened";
const byOwnTurns = (entry: Affliction) => entry.id !== "hindered" && !byRounds(entry);
const byOthersTurns = ({ id }: Affliction) => id === "hindered" || id === "shielded";
const endsWithRound = ({ id, amount }: Affliction) => id === "shielded" || (id === "passing" && amount !== PASS.next);

function endOthersTurn(play: MazePlay, fighter: Fighter, actor: Fighter): void {
  countDown(play, fighter, (entry) => entry.id === "hindered" && entry.source === actor.id);
  drop(play, fighter, (entry) => entry.id === "shielded");
}

export function endOfTurn(play: MazePlay, actor: Fighter): void {
  countDown(play, actor, byOwnTurns);
  for (const fighter of fighters(play.scene)) {
    if (fighter.statuses.length && fighter.statuses.some(byOthersTurns)) endOthersTurn(play, fighter, actor);
  }
}

export function endOfRound(play: MazePlay): void {
  for (const fighter of fighters(play.scene)) {
    if (!fighter.statuses.length) continue;
    countDown(play, fighter, byRounds);
    drop(play, fighter, endsWithRound);
  }
}

/** M39: only the hug's own stack goes. */
export function letGo(play: MazePlay, holder: Fighter): void {
  const hug = entryOf(holder, "holding");
  if (!hug) return;
  const held = play.scene.find(hug.source);
  if (held) drop(play, held, ({ id, source }) => id === "restrained" && source === holder.id);
  cure(play, holder, "holding");
}

export function stopPacifying(play: MazePlay, source: Fighter, others = around(play.scene, source)): void {
  const theirs = (entry: Affliction) => entry.id === "pacified" && entry.source === source.id;
  for (const other of others) if (other.statuses.length) drop(play, other, theirs);
}

/** Cuts every tie between a fighter and the others, as they leave the fight or change sides. */
export function untie(play: MazePlay, fighter: Fighter): void {
  disengage(play, fighter);
  letGo(play, fighter);
  for (const other of around(play.scene, fighter)) {
    if (entryOf(other, "holding")?.source === fighter.id) letGo(play, other);
    drop(play, other, ({ source }) => source === fighter.id);
  }
}

function hugLasts(play: MazePlay, holder: Fighter, heldId: string): boolean {
  const held = play.scene.find(heldId);
  if (!held || (outOf(held, play.scene) ?? "helpless") !== "helpless") return false;
  return held.statuses.some(({ id, source }) => id === "restrained" && source === holder.id);
}

/** Makes a change, then says who went out by it, and ends what depended on them (M13, M39). */
export function settling<Result>(play: MazePlay, involved: readonly Fighter[], change: () => Result): Result {
  const { scene } = play;
  const before = involved.map((fighter) => outOf(fighter, scene));
  const result = change();
  const present = fighters(scene);
  const inside = involved.every((fighter) => present.includes(fighter));
  const everyone = inside ? present : [...new Set([...involved, ...scene.everyone()])];
  for (const fighter of everyone) {
    const hug = fighter.statuses.length ? entryOf(fighter, "holding") : undefined;
    if (hug && (outOf(fighter, scene) || !hugLasts(play, fighter, hug.source))) letGo(play, fighter);
  }
  involved.forEach((fighter, place) => {
    const out = outOf(fighter, scene);
    if (!out || out === before[place]) return;
    tell(play, "out", fighter, { reason: about(`out.${out}`) });
    disengage(play, fighter);
    stopPacifying(play, fighter, everyone);
  });
  return result;
}

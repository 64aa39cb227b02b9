import { intend } from "../../../engine/intent.ts";
import { barred } from "../../../engine/state.ts";
import { itemName, nameOf, plain, secret } from "../../../engine/text.ts";
import { hasActed } from "../../../engine/turns.ts";
import { entryOf, has } from "./derived.ts";
import { saveRequest, workingItems } from "./rolls.ts";
import { partnersOf } from "./sides.ts";
import type { AbilityItem, Fighter, MazePlay, MazeScene } from "./state.ts";
import { cure, mark, PASS, put } from "./statuses.ts";
import { about, tell, toneFor } from "./words.ts";

export const SEX = ["sex"];

export function setPool(play: MazePlay, fighter: Fighter, pool: "rp" | "lp", value: number): void {
  const { value: before, max } = fighter[pool];
  const after = Math.max(0, Math.min(max, value));
  if (after === before) return;
  play.set(fighter, pool, { value: after, max });
  if (!play.silent) play.tell({ type: "change", who: fighter.id, label: `MAZE.pool.${pool}`, before, after });
}

export const changeRp = (play: MazePlay, fighter: Fighter, by: number): void =>
  setPool(play, fighter, "rp", fighter.rp.value + by);

/** Counts one use of a skill, a special attack or a piece of gear. */
export function useUp(play: MazePlay, user: Fighter, item: AbilityItem): void {
  if (item.oncePerFight || item.timing === "opening") play.set(user, "used", [...user.used, item.id]);
  if (item.type !== "gear" || !item.uses) return;
  const uses = item.uses - 1;
  if (uses) play.setItem(user, item, { uses });
  else play.removeItem(user, item);
  tell(play, uses ? "usesLeft" : "usedUp", user, { item: itemName(item), uses: secret(uses, user) });
}

/** Asks whether to use a reaction, if the fighter has one left. */
export function reacts(play: MazePlay, fighter: Fighter, timing: "reroll" | "shield", amount = 0): boolean {
  const item = workingItems(play.scene, fighter).find(
    (each) => each.timing === timing && !fighter.used.includes(each.id),
  );
  if (!item) return false;
  const value = item.key && item.key !== "decline" ? item.key : item.id;
  const worthIt = timing === "reroll" || fighter.lp.value + amount >= fighter.lp.max;
  const answer = play.ask({
    who: fighter.id,
    prompt: about(`ask.${timing}`, fighter, { amount }),
    options: [
      { value: "decline", label: "MAZE.ask.decline" },
      { value, label: plain(itemName(item)) },
    ],
    advice: worthIt ? value : "decline",
  });
  if (answer !== value) return false;
  tell(play, timing, fighter, { item: itemName(item) });
  useUp(play, fighter, item);
  return true;
}

/** Raises LP. The save is left to `climax`, because an exchange's other rolls come before it. */
export function arouse(play: MazePlay, fighter: Fighter, amount: number): void {
  if (amount <= 0 || barred(play.scene, SEX) || has(fighter, "spent")) return;
  const turn = play.acting ?? "";
  if (entryOf(fighter, "shielded")?.source === turn) return;
  if (!reacts(play, fighter, "shield", amount)) setPool(play, fighter, "lp", fighter.lp.value + amount);
  else if (play.scene.table.round && !play.scene.table.challenge) put(play, fighter, "shielded", { source: turn });
}

/** M15: a passed save costs a turn. */
function loseTurn(play: MazePlay, fighter: Fighter): void {
  const { table, options } = play.scene;
  if (!table.round || table.challenge || has(fighter, "passing")) return;
  if (play.acting === fighter.id) {
    if (table.turn === fighter.id) put(play, fighter, "passing", { turns: 1, amount: PASS.thisTurn, fresh: false });
  } else if (options.saveCost === "nextTurn") mark(play, fighter, "passing", { turns: 1 });
  else if (!hasActed(play.scene, fighter.id)) mark(play, fighter, "passing", { turns: 1, amount: PASS.thisRound });
}

export const mayConceive = (scene: MazeScene, fighter: Fighter): boolean =>
  fighter.type === "character" &&
  fighter.pregnancyAllowed &&
  fighter.pregnancy === "none" &&
  !barred(scene, ["pregnancy"]);

/** M15, M16, M29, for a fighter whose LP may have reached its maximum. A `safe` save always passes (M36). */
export function climax(play: MazePlay, fighter: Fighter, safe = false): void {
  const { lp, orgasms } = fighter;
  if (lp.value < lp.max || has(fighter, "spent") || barred(play.scene, SEX)) return;
  const saves = fighter.type === "character" || fighter.saves || safe;
  const roll = saves ? play.roll(saveRequest(fighter)) : undefined;
  const below = roll && !play.band(roll, [lp.max - orgasms]);
  const passes = below || safe;
  play.set(fighter, "orgasms", orgasms + 1);
  const text = about(`verdict.${passes ? "saved" : roll ? "unsaved" : "orgasm"}`, fighter);
  play.tell({ type: "note", text, style: toneFor(fighter, passes), topics: SEX });
  cure(play, fighter, "pentUp");
  if (passes) {
    setPool(play, fighter, "lp", below ? play.sum(roll) + orgasms : lp.max - 1);
    loseTurn(play, fighter);
  } else put(play, fighter, "spent");
  if (fighter.type === "character") return;
  for (const partner of partnersOf(play.scene, fighter)) {
    if (!mayConceive(play.scene, partner)) continue;
    const label = about("offer.conceive", null, { name: nameOf(partner) });
    play.tell({ type: "offer", intent: intend("conceive", partner.id), label });
  }
}

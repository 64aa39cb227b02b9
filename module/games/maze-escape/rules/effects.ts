import { d } from "../../../engine/dice.ts";
import { barred } from "../../../engine/state.ts";
import { itemName, plain } from "../../../engine/text.ts";
import { has, outOf, stacksOf } from "./derived.ts";
import { bagOf, pieceOf, receive, takeRefusal, wornPieces } from "./equipment.ts";
import type { Effect, EffectKind, PieceChoice } from "./parts.ts";
import { arouse, changeRp, climax, mayConceive, setPool } from "./pools.ts";
import { reaches } from "./rolls.ts";
import type { Fighter, MazePlay, MazeScene } from "./state.ts";
import { afflict, cure, mark, put } from "./statuses.ts";
import { D10, MOST_STACKS, PREGNANT_ON } from "./tables.ts";
import { STATUS_TOPICS, type Wear } from "./terms.ts";
import { about, tell } from "./words.ts";

const TOPICS: Partial<Record<EffectKind, readonly string[]>> = {
  libido: ["sex"],
  safeLibido: ["sex"],
  strip: ["stripping"],
  destroy: ["stripping"],
  hug: STATUS_TOPICS.holding,
  compel: STATUS_TOPICS.compelled,
  impregnate: ["pregnancy"],
  implant: ["pregnancy"],
};

export const effectTopics = ({ kind, status }: Effect): readonly string[] =>
  (kind === "status" ? STATUS_TOPICS[status] : TOPICS[kind]) ?? [];

/** Effects that no line rules out. */
export const allowed = (scene: MazeScene, effects: readonly Effect[]): readonly Effect[] =>
  scene.lines.length ? effects.filter((effect) => !barred(scene, effectTopics(effect))) : effects;

/** How a roll went, in rising order. */
export const LOSS = 0;
export const WIN = 1;
export const CRITICAL = 2;

export const fires = ({ when }: Effect, grade: number): boolean =>
  when === "always" || (when === "loss" ? grade === LOSS : grade >= (when === "win" ? WIN : CRITICAL));

function setWear(play: MazePlay, fighter: Fighter, choice: PieceChoice, wear: () => Wear): void {
  const [piece] = wornPieces(fighter, choice);
  const item = piece && pieceOf(fighter, piece);
  if (!item) return;
  const now = wear();
  play.setItem(fighter, item, { wear: now });
  play.tell({ type: "note", text: about(`note.${now}`, fighter, { item: itemName(item) }), topics: ["stripping"] });
}

/** M23. */
export function strip(play: MazePlay, fighter: Fighter, by: Fighter, choice: PieceChoice): void {
  const { destroyClothing, destroyOn } = play.scene.options;
  const destroys = () =>
    destroyClothing === "always" || (destroyClothing === "roll" && reaches(play, "tear", destroyOn));
  setWear(play, fighter, choice, () => (by.side !== fighter.side && destroys() ? "destroyed" : "removed"));
}

/** M37. */
export function conceive(play: MazePlay, fighter: Fighter, kind: "ordinary" | "eggs", modifier: number): void {
  if (fighter.type === "monster" || !mayConceive(play.scene, fighter)) return;
  const takes = kind === "eggs" || reaches(play, "conception", PREGNANT_ON, D10, modifier);
  if (takes) play.set(fighter, "pregnancy", kind);
  play.tell({
    type: "note",
    text: about(takes ? "note.pregnant" : "note.notPregnant", fighter),
    topics: ["pregnancy"],
  });
}

export const canHug = (scene: MazeScene, holder: Fighter, held: Fighter): boolean =>
  holder !== held &&
  !has(holder, "holding") &&
  !outOf(holder, scene) &&
  (outOf(held, scene) ?? "helpless") === "helpless" &&
  stacksOf(held, "restrained") < MOST_STACKS;

export function hug(play: MazePlay, holder: Fighter, held: Fighter): void {
  if (!canHug(play.scene, holder, held)) return;
  mark(play, held, "restrained", { source: holder.id });
  put(play, holder, "holding", { source: held.id });
}

/** A link dragged from Foundry's sidebar serves as well as a bare UUID. */
export const prizeOf = (scene: MazeScene, link: string) => ({
  link,
  item: scene.source(/\[(.*?)\]/.exec(link)?.[1] ?? link.trim()) ?? null,
});

function gainItem(play: MazePlay, fighter: Fighter, link: string): void {
  const { item } = play.scene.table.challenge?.prizes.find((each) => each.link === link) ?? prizeOf(play.scene, link);
  if (!item) return tell(play, "noItem", fighter);
  const refusal = takeRefusal(play.scene, fighter, item);
  if (refusal) tell(play, "leftBehind", fighter, { item: itemName(item), reason: refusal });
  else receive(play, fighter, item);
}

function loseItem(play: MazePlay, fighter: Fighter): void {
  const item = bagOf(fighter).at(-1);
  if (!item) return;
  play.removeItem(fighter, item);
  tell(play, "drops", fighter, { item: itemName(item) });
}

function sizeOf(play: MazePlay, user: Fighter, { amount, faces }: Effect): number {
  if (amount <= 0 || !faces) return Math.max(0, amount);
  return play.sum(play.roll({ who: user.id, label: "MAZE.roll.amount", dice: d(amount, faces) }));
}

/** Changes only the one whom it falls on. A hug and the end of a challenge are left to the caller. */
export function applyEffect(play: MazePlay, effect: Effect, on: Fighter, user: Fighter): void {
  const size = () => sizeOf(play, user, effect);
  const malus = Math.abs(effect.amount);
  switch (effect.kind) {
    case "damage":
      return changeRp(play, on, -size());
    case "heal":
      return changeRp(play, on, size());
    case "libido":
      return arouse(play, on, size());
    case "safeLibido":
      arouse(play, on, size());
      return climax(play, on, true);
    case "calm":
      return has(on, "spent") ? undefined : setPool(play, on, "lp", on.lp.value - size());
    case "status":
      return afflict(play, on, effect.status, effect.turns);
    case "cure":
      return cure(play, on, effect.status);
    case "strip":
      return strip(play, on, user, effect.piece);
    case "destroy":
      return setWear(play, on, effect.piece, () => "destroyed");
    case "pass":
      return mark(play, on, "passing", { turns: 1 });
    case "expose":
      return mark(play, on, "exposed", { turns: 1 });
    case "unguard":
      return mark(play, on, "unguarded", { turns: 1 });
    case "hinder":
      return mark(play, on, "hindered", { turns: 1, amount: malus, source: user.id });
    case "distract":
      return mark(play, on, "distracted", { turns: 1, amount: malus });
    case "hasten":
      return mark(play, on, "hastened", { turns: 2 });
    case "pacify":
      return on === user ? undefined : mark(play, on, "pacified", { source: user.id });
    case "compel":
      return mark(play, on, "compelled");
    case "flee":
      return put(play, on, "fled");
    case "impregnate":
      return conceive(play, on, "ordinary", effect.amount);
    case "implant":
      return conceive(play, on, "eggs", 0);
    case "gainItem":
      return gainItem(play, on, effect.text);
    case "loseItem":
      return loseItem(play, on);
    case "note":
      return play.note(plain(effect.text));
  }
}

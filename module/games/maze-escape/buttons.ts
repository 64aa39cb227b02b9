import { type Intent, intend } from "../../engine/intent.ts";
import { fighters } from "../../engine/state.ts";
import { nameOf, say, type Text } from "../../engine/text.ts";
import { actionOf, titleOf } from "../../engine/vet.ts";
import type { Button } from "../../foundry/game.ts";
import { has, nextMove, opponentsOf, outOf, RULES } from "./rules/index.ts";
import type { Fighter, MazeScene } from "./rules/state.ts";
import { HOLDS } from "./rules/terms.ts";

const ICONS: Readonly<Record<string, string>> = {
  attack: "fa-hand-fist",
  sex: "fa-heart",
  persuade: "fa-comments",
  strip: "fa-shirt",
  other: "fa-lightbulb",
  endTurn: "fa-forward",
  surrender: "fa-flag",
  escape: "fa-link-slash",
  free: "fa-unlock",
  letGo: "fa-hand",
  acceptDeal: "fa-handshake",
  ally: "fa-user-plus",
  rollStep: "fa-dice-d20",
  expel: "fa-egg",
  changeSide: "fa-right-left",
  playMove: "fa-play",
  playMonsters: "fa-forward-fast",
  askCheck: "fa-dice-d20",
  recover: "fa-bandage",
  ambush: "fa-eye",
};

export const button = (action: string, actor: Fighter | null, more: Partial<Button> = {}, args = {}): Button => ({
  intent: intend(action, actor?.id, [], args),
  icon: ICONS[action],
  ...more,
});

const IF_LEGAL = { onlyIfLegal: true };

export const mainButtons = (fighter: Fighter, more: Partial<Button> = {}): Button[] =>
  ["attack", "sex", fighter.type === "character" ? "persuade" : "strip"].map((name) => button(name, fighter, more));

/** What the moment calls for, and is not there otherwise. */
export function timelyButtons(fighter: Fighter, scene: MazeScene): Button[] {
  const friends = fighters(scene).filter((other) => other !== fighter && other.side === fighter.side);
  const hold = (action: string, bearers: Fighter[], more: Partial<Button>) =>
    HOLDS.filter((status) => bearers.some((bearer) => has(bearer, status, scene))).map((status) => {
      const label = say(`MAZE_SHEET.button.${action}`, { status: say(`MAZE.status.${status}.name`) });
      return button(action, fighter, { label, ...more }, { status });
    });
  const persuaded = fighters(scene).some((other) => other.type === "monster" && other.deal > 0);
  return [
    ...hold("escape", [fighter], { primary: true }),
    ...hold("free", friends, IF_LEGAL),
    button("rollStep", fighter, { label: "MAZE.action.rollStep", primary: true, ...IF_LEGAL }),
    ...["letGo", "expel", ...(persuaded ? ["acceptDeal", "ally"] : [])].map((name) => button(name, fighter, IF_LEGAL)),
  ];
}

function moveText(scene: MazeScene, move: Intent): Text {
  const action = actionOf(RULES, move.action);
  const data = { move: action ? titleOf(action, scene, move) : "", targets: move.targets.map((id) => nameOf({ id })) };
  return say(`MAZE_SHEET.button.${move.targets.length ? "moveAt" : "move"}`, data);
}

/** Names the move that a monster's strategy gives now, and plays it. */
export function moveButton(fighter: Fighter, scene: MazeScene): Button[] {
  if (fighter.type !== "monster" || outOf(fighter, scene) || !opponentsOf(scene, fighter).length) return [];
  const label = moveText(scene, nextMove(scene, fighter));
  return [button("playMove", fighter, { label, primary: scene.table.turn === fighter.id, ...IF_LEGAL })];
}

export function rowButtons(fighter: Fighter, scene: MazeScene): Button[] {
  const { round, turn, challenge } = scene.table;
  const acting = round > 0 && !challenge && (turn ?? fighter.id) === fighter.id && !outOf(fighter, scene);
  return [
    ...moveButton(fighter, scene),
    ...(acting ? [...mainButtons(fighter, { compact: true }), button("other", fighter, { compact: true })] : []),
    ...(acting || !round || challenge ? timelyButtons(fighter, scene) : []),
    ...(acting && fighter.type === "character" ? [button("surrender", fighter, { compact: true })] : []),
    ...(round ? [] : [button("changeSide", fighter, { compact: true })]),
  ];
}

const restButton = (safe: boolean): Button =>
  button(
    "rest",
    null,
    { label: `MAZE_SHEET.button.${safe ? "safeRest" : "unsafeRest"}`, icon: safe ? "fa-bed" : "fa-campground" },
    { safe },
  );

export function tableButtons({ table }: MazeScene): Button[] {
  const inFight = [button("playMonsters", null, { primary: true, ...IF_LEGAL })];
  const between = [
    restButton(true),
    restButton(false),
    button("recover", null, { label: "MAZE_SHEET.button.recover" }),
    button("ambush", null, table.ambushed ? {} : { label: "MAZE_SHEET.button.ambush" }),
  ];
  return [...(table.round ? inFight : between), button("askCheck", null)];
}

export function facts({ table: { ambushed, challenge } }: MazeScene): Text[] {
  const name = challenge && { name: challenge.name, discreet: challenge.discreetName || challenge.name };
  return [
    ...(ambushed ? [say("MAZE_SHEET.fact.ambushed")] : []),
    ...(name ? [say("MAZE_SHEET.fact.challenge", { name })] : []),
  ];
}

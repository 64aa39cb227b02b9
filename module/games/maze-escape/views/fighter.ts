import { intend } from "../../../engine/intent.ts";
import { barred } from "../../../engine/state.ts";
import { itemName, say, type Text } from "../../../engine/text.ts";
import { Viewer } from "../../../foundry/viewer.ts";
import { button, mainButtons, moveButton, timelyButtons } from "../buttons.ts";
import { levelOf, levelsEarned, statOf, statusesOf, traitOf, xpFor } from "../rules/index.ts";
import type { Advance, Character, Fighter, MazeScene, Monster } from "../rules/state.ts";
import { IMMUNITIES, STATS, STATUS_TOPICS } from "../rules/terms.ts";
import { itemsView } from "./items.ts";

export const levelsDue = (character: Character, scene: MazeScene): number =>
  levelsEarned(character.xp, scene.options) - levelOf(character);

const counter = (id: string, value: number, max?: number) => ({
  id,
  label: `MAZE.pool.${id}`,
  value,
  max,
  tone: "plain",
});

const statsView = (fighter: Fighter, scene: MazeScene) =>
  STATS.map((id) => {
    const label = say("MAZE_SHEET.button.checkStat", { stat: say(`MAZE.stat.${id}`) });
    return {
      id,
      now: statOf(scene, fighter, id),
      full: fighter[id],
      trait: fighter.type === "character" && traitOf(id, fighter[id]),
      check: button("check", fighter, { label }, { stat: id }),
    };
  });

const statusesView = (fighter: Fighter, scene: MazeScene) =>
  statusesOf(scene, fighter).map(({ id, count, note }) => {
    const viewer = new Viewer().about(STATUS_TOPICS[id]);
    const label = viewer.word(`MAZE.status.${id}.name`);
    const look = { label: say("MAZE_SHEET.button.clear", { status: label }), icon: "fa-xmark", compact: true };
    const clear = button("setStatus", fighter, look, { status: id, active: false });
    return { label, hint: viewer.word(`MAZE.status.${id}.hint`), count, note, clear };
  });

const fighterView = (fighter: Fighter, scene: MazeScene, minor: readonly string[]) => ({
  ...itemsView(fighter, scene),
  level: levelOf(fighter),
  turn: scene.table.turn === fighter.id,
  stats: statsView(fighter, scene),
  statuses: statusesView(fighter, scene),
  main: mainButtons(fighter),
  timely: [...moveButton(fighter, scene), ...timelyButtons(fighter, scene)],
  minor: minor.map((name) => button(name, fighter)),
});

const orgasms = (fighter: Fighter, scene: MazeScene) =>
  barred(scene, ["sex"]) ? [] : [counter("orgasms", fighter.orgasms)];

function advanceText({ items }: Character, advance: Advance): Text {
  const skill = items.find((item) => item.id === advance.skill);
  const raised = STATS.filter((stat) => advance[stat] > 0);
  return say(`MAZE_SHEET.advance.${advance.gain}`, {
    skill: skill ? itemName(skill) : say("MAZE_SHEET.advance.lost"),
    stats: raised.map((id) => say("MAZE_SHEET.advance.stat", { stat: say(`MAZE.stat.${id}`), by: advance[id] })),
  });
}

export const characterView = (character: Character, scene: MazeScene) => ({
  ...fighterView(character, scene, ["other", "endTurn", "surrender", ...(game.user.isGM ? ["changeSide"] : [])]),
  counters: orgasms(character, scene),
  due: levelsDue(character, scene) > 0,
  xp: counter("xp", character.xp, xpFor(levelOf(character) + 1, scene.options)),
  advances: character.advances.map((advance, index) => ({ level: index + 1, text: advanceText(character, advance) })),
  pregnancy: !barred(scene, ["pregnancy"]) && intend("allowPregnancy", character.id),
});

export function monsterView(monster: Monster, scene: MazeScene) {
  const what = monster.immune.map((id) => say(`MAZE_SHEET.monster.immune.${id}`));
  return {
    ...fighterView(monster, scene, ["other", "endTurn", "changeSide"]),
    counters: [counter("deal", monster.deal), ...(monster.saves ? orgasms(monster, scene) : [])],
    nature: what.length > 0 && say("MAZE_SHEET.badge.immune", { what }),
    immunities: IMMUNITIES.map((id) => ({ id, chosen: monster.immune.includes(id) })),
  };
}

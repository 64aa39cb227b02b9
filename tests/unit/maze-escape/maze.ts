import { BLANK } from "../../../module/games/maze-escape/rules/blanks.ts";
import vocabulary from "../../../tools/replay/maze-escape.ts";
import { filled, mazePack } from "../../../tools/replay/maze-packs.ts";
import { documentId } from "../../../tools/replay/vocabulary.ts";
import { matchOf } from "../../support/match.ts";

export const SOURCES = Object.assign(
  {},
  ...["skills", "equipment", "challenges"].map((name) => mazePack(`maze-${name}`)),
);

export const uuidOf = (name) => Object.keys(SOURCES).find((uuid) => SOURCES[uuid].name === name);

export const shipped = (name, fields = {}) => ({ ...SOURCES[uuidOf(name)], ...fields });

export const item = (type, id, fields = {}) => filled(BLANK[type], { id, name: id, ...fields });

export const monster = (fields = {}) => ({ type: "monster", ...fields });

export const move = (fields) => filled(BLANK.monster, { strategy: [fields] }).strategy[0];

/** The cast, outside any encounter. A member's `items` come on top of their clothes and skills. */
export function outside(cast, settings = {}) {
  const match = matchOf(vocabulary, cast, settings);
  match.snapshot.sources = { ...SOURCES, ...settings.sources };
  for (const actor of match.snapshot.actors) actor.items = [...actor.items, ...(cast[actor.id].items ?? [])];
  return {
    ...match,
    table: match.scene.table,
    /** Uses a skill by its key. */
    skill: (key, actor, targets = [], rest = {}) =>
      match.act("use", actor, targets, { item: documentId(key), ...rest }),
    marks: (id) => match.scene.find(id).statuses.map((entry) => entry.id),
    names: (id) => match.scene.find(id).items.map(({ name }) => name),
  };
}

/** A started fight, with turns in order. */
export function fight(cast, settings = {}) {
  const match = outside(cast, settings);
  match.act("join", null, Object.keys(cast));
  const opening = match.act("startEncounter", null);
  /** Passes every turn of the present round, and gives who held each. */
  function passRound() {
    const [{ round }, order] = [match.table, []];
    while (match.table.round === round) {
      order.push(match.table.turn);
      match.act("endTurn", match.table.turn);
    }
    return order;
  }
  return { ...match, opening, passRound };
}

/** A started fight in which anyone may act. */
export function melee(cast, settings = {}) {
  const match = fight(cast, settings);
  match.act("freeOrder", null);
  return match;
}

export const HIT = { dice: [50, 50] };
export const MISS = { dice: [49, 50] };

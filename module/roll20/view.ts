import { say } from "../engine/text.ts";
import {
  bagOf,
  budgetOf,
  capacityOf,
  has,
  isCarried,
  isHalved,
  levelOf,
  outOf,
} from "../games/maze-escape/rules/index.ts";
import { countOf, slotOf, statOf, traitOf, usable, xpFor } from "../games/maze-escape/rules/index.ts";
import { MARKS, STATS, STATUSES } from "../games/maze-escape/rules/terms.ts";
import type { Attrs } from "./api.ts";
import { toText } from "./fields.ts";
import type { Row, Seat } from "./seat.ts";
import { shown, word } from "./words.ts";

const NO_LINES = { lines: [] };

/** The bars are drawn by the stylesheet, which knows tenths. */
const tenths = ({ value, max }: Seat["fighter"]["rp"]) =>
  Math.min(10, value && Math.max(1, Math.round((value / max) * 10)));

function statViews({ fighter }: Seat) {
  return STATS.flatMap((stat) => {
    const trait = fighter.type === "character" && traitOf(stat, fighter[stat]);
    const halved =
      isHalved(NO_LINES, fighter, stat) && say("ROLL20.halved", { value: statOf(NO_LINES, fighter, stat) });
    return [
      [`${stat}_trait`, trait ? word(`MAZE.trait.${trait}.name`) : ""],
      [`${stat}_hint`, trait ? word(`MAZE.trait.${trait}.hint`) : ""],
      [`${stat}_halved`, halved ? word(halved) : ""],
    ];
  });
}

function statusViews({ fighter }: Seat) {
  return [...STATUSES, ...MARKS].flatMap((id) => [
    [`has_${id.toLowerCase()}`, has(fighter, id)],
    [`count_${id.toLowerCase()}`, countOf(NO_LINES, fighter, id) || ""],
  ]);
}

/** The attributes that only show what follows from the others. */
export function viewOf(seat: Seat): Attrs {
  const { fighter, ties, options } = seat;
  const character = fighter.type === "character" ? fighter : undefined;
  const left = budgetOf({ ...fighter, rp: fighter.rp.max, lp: fighter.lp.max });
  const [out, level] = [outOf(fighter), levelOf(fighter)];
  const partners = ties.filter(({ engaged, side }) => engaged && side !== fighter.side).map(({ name }) => name);
  const [count, capacity] = [bagOf(fighter).length, capacityOf(fighter)];
  const values = {
    building: !!character && !character.created,
    stats_left: shown(left.stats),
    pools_left: shown(left.pools),
    rp_tenths: tenths(fighter.rp),
    lp_tenths: tenths(fighter.lp),
    rank: word(say("MAZE_SHEET.levelIs", { level })),
    next_level: word(say("ROLL20.nextLevel", { level: level + 1, xp: xpFor(level + 1, options) })),
    may_level: !!character && character.xp >= xpFor(level + 1, options),
    out: out ? word(`MAZE.out.${out}`) : "",
    has_partners: partners.length > 0,
    partners: word(say("MAZE_SHEET.badge.engaged", { partners })),
    pregnancy: character?.pregnancy ?? "none",
    carried: character ? word(say(count > capacity ? "ROLL20.overfull" : "ROLL20.bag", { count, capacity })) : "",
    ...Object.fromEntries([...statViews(seat), ...statusViews(seat)]),
  };
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, toText(value)]));
}

export const rowView = (item: Row): Attrs => ({
  about: item.about ?? "",
  usable: toText(usable(item)),
  place: isCarried(item) && slotOf(item) ? (item.equipped ? "slot" : "bag") : "none",
});

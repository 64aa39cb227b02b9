import { total } from "../../../engine/odds/spread.ts";
import { percent } from "../../../foundry/odds/index.ts";
import { ENDS, marginOfError, type Tally, VERDICTS, zeroes } from "./tally.ts";

const MOST_COLUMNS = 14;
/** The longest fights share the last column, so that a rare one does not squeeze the rest. */
const TAIL = 0.01;

const fightsIn = (counts: Tally["verdicts"]) => total(Object.values(counts));

const tenths = (value: number) => value.toFixed(1);

function roundsChart({ rounds, fights }: Tally) {
  let [last, longer] = [rounds.length, 0];
  while (last > 1 && (longer += fightsIn(rounds[last - 1] ?? zeroes(VERDICTS))) < fights * TAIL) last--;
  const width = Math.ceil(last / MOST_COLUMNS);
  const columns = Array.from({ length: Math.ceil(last / width) }, (_, place) => {
    const [from, to] = [place * width + 1, (place + 1) * width];
    const open = to >= last && to < rounds.length;
    const counted = rounds.slice(from - 1, open ? undefined : to);
    const parts = VERDICTS.map((id) => ({ id, count: total(counted.map((round) => round[id])) }));
    const label = open ? `${from}+` : [...new Set([from, to])].join("–");
    return { label, parts, count: total(parts.map(({ count }) => count)) };
  });
  const tallest = Math.max(...columns.map(({ count }) => count));
  return columns.map(({ label, parts, count }) => ({
    label,
    parts: parts.filter((part) => part.count),
    share: percent(count / fights),
    height: (count / tallest).toFixed(3),
  }));
}

/** What the template draws of a tally. `names` are in roster order. */
export function chartsOf(tally: Tally, names: readonly string[]) {
  const { fights, verdicts, rounds, fighters } = tally;
  const part = (id: string, count: number) => ({ id, count, share: count ? percent(count / fights) : "–" });
  const ends = ENDS.filter((end) => fighters.some((fighter) => fighter.ends[end]));
  return {
    fights: fights.toLocaleString(game.i18n.lang),
    chance: tenths((100 * verdicts.won) / fights),
    margin: tenths(Math.ceil(1000 * marginOfError(verdicts.won, fights)) / 10),
    verdicts: VERDICTS.filter((id) => verdicts[id]).map((id) => part(id, verdicts[id])),
    meanRounds: tenths(total(rounds.map((counts, place) => fightsIn(counts) * (place + 1))) / fights),
    rounds: roundsChart(tally),
    ends: ends.map((id) => ({ id, label: id === "standing" ? "FORECAST.standing" : `MAZE.out.${id}` })),
    fighters: fighters.map((fighter, place) => ({
      name: names[place],
      parts: ends.map((id) => part(id, fighter.ends[id])),
      rp: tenths(fighter.rp / fights),
    })),
  };
}

import type { GaugeOutlook } from "../../engine/odds/outlook.ts";

const MOST_COLUMNS = 7;

/** Changes from `least` to `most`, both included. */
export interface Column {
  readonly least: number;
  readonly most: number;
  readonly chance: number;
}

/** How far a number may move, in ascending columns. Many values share columns, but "no change" keeps its own. */
export function columnsOf({ now, after }: GaugeOutlook): Column[] {
  const from = typeof now === "number" ? now : 0;
  const moves = [...after]
    .flatMap(([value, chance]) => (typeof value === "number" ? [{ by: value - from, chance }] : []))
    .sort((a, b) => a.by - b.by);
  const grouped = (width: number) => {
    const columns = new Map<number, Column>();
    for (const { by, chance } of moves) {
      const place = width ? Math.sign(by) * Math.ceil(Math.abs(by) / width) : by;
      const column = columns.get(place);
      columns.set(place, { least: column?.least ?? by, most: by, chance: (column?.chance ?? 0) + chance });
    }
    return [...columns.values()];
  };
  let columns = grouped(0);
  for (let width = 1; columns.length > MOST_COLUMNS; width++) columns = grouped(width);
  return columns;
}

import { d } from "../engine/dice.ts";
import type { RollTableState } from "../engine/state.ts";

const PLAIN_DICE = /^\s*([1-9]\d*)?\s*d\s*([1-9]\d*)\s*$/i;

const textOf = (html: string) => new DOMParser().parseFromString(html, "text/html").body.textContent.trim();

/** One of the world's roll tables, if its formula is plain dice. With none, it rolls one die that reaches its last row. */
export function rollTableState(uuid: string): RollTableState | undefined {
  const table = game.tables.find((each) => each.uuid === uuid);
  if (!table) return undefined;
  const rows = table.results.map(({ range: [low, high], name, description }) => ({
    low: Number(low),
    high: Number(high),
    text: [name, textOf(description ?? "")].filter(Boolean).join(": "),
  }));
  const formula = table.formula?.trim() || `d${Math.max(1, ...rows.map(({ high }) => high))}`;
  const [, count = 1, faces] = PLAIN_DICE.exec(formula) ?? [];
  return faces ? { name: table.name, dice: d(Number(count), Number(faces)), rows } : undefined;
}

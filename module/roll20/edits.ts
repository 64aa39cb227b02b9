import { valueAt, withValue } from "../engine/changes.ts";
import { notANumber } from "../foundry/controls/numbers.ts";
import type { Attrs } from "./api.ts";
import { own } from "./buttons.ts";
import type { Finish } from "./exchange.ts";
import { type Field, fromText } from "./fields.ts";
import type { Seat } from "./seat.ts";
import { word } from "./words.ts";

/** RP that was full stays full, and no pool is left above its maximum. */
function resized(seat: Seat, pool: "rp" | "lp", max: number): Seat {
  const old = seat.fighter[pool];
  const value = pool === "rp" && old.value === old.max ? max : Math.min(old.value, max);
  return withValue(seat, `fighter.${pool}`, { value, max });
}

/** Takes in what a user typed. `seat` is the sheet as it was before. In a pool or XP, a sign adds or subtracts. */
export function edited(seat: Seat, name: string, field: Field, typed: string, finish: Finish): void {
  const counts = field.kind === "number" && field.min >= 0;
  const value = fromText(field, typed, counts ? Number(valueAt(seat, field.path)) : undefined);
  if (value === undefined) return finish(word(notANumber(typed)));
  if (name === "rp" || name === "lp") return own("adjust", () => ({ pool: name, value }))(seat, finish, "");
  if (name === "fertile") return own("allowPregnancy", () => ({ active: value }))(seat, finish, "");
  if (name === "rp_max" || name === "lp_max")
    return finish(resized(seat, name === "rp_max" ? "rp" : "lp", Number(value)));
  if (name === "ally") return finish(withValue(seat, "fighter.side", value ? "party" : "monsters"));
  finish(withValue(seat, field.path, value));
}

/** What a row's field should hold after an edit, and what to say of it. */
export function editedInRow(name: string, field: Field, typed: string, old: string): Attrs {
  const value = field.kind === "number" ? fromText(field, typed) : typed;
  return value === undefined ? { [name]: old, notice: word(notANumber(typed)) } : { [name]: String(value), notice: "" };
}

import { say, type Text } from "../../engine/text.ts";

export interface Bounds {
  readonly min?: number;
  readonly max?: number;
  readonly fraction?: boolean;
}

/**
 * Reads a number as people type one. Given a value to count `from`, a sign adds or subtracts, unless "=" comes first.
 * A fraction is rounded where only whole numbers fit. Anything else is no number.
 */
export function readNumber(typed: string, { fraction }: Bounds = {}, from?: number): number | null {
  const plain = typed
    .normalize("NFKC")
    .replace(/[−–—]/g, "-")
    .replace(/(\d)[ ,](?=\d{3}(?!\d))/g, "$1")
    .replace(",", ".");
  const [, exact, sign = "", digits] = /^\s*(=?)\s*([+-]?)\s*(\d{1,9}(?:\.\d*)?|\.\d+)\s*$/.exec(plain) ?? [];
  if (digits === undefined) return null;
  const value = Number(sign + digits) + (sign && !exact ? (from ?? 0) : 0);
  return (fraction ? value : Math.round(value)) + 0;
}

export const within = (value: number, { min = -Infinity, max = Infinity }: Bounds): number =>
  Math.min(max, Math.max(min, value));

export const notANumber = (typed: string): Text =>
  say(typed.trim() ? "VD.notice.notANumber" : "VD.notice.emptied", { typed: typed.slice(0, 40) });

import type { Dice } from "../dice.ts";

/** The chance of each sum that a roll may still show, from the least upwards. */
export interface Spread {
  readonly least: number;
  readonly chances: readonly number[];
}

/** One way that things can go. */
export interface Branch<Value> {
  readonly chance: number;
  readonly value: Value;
}

export function total(numbers: readonly number[]): number {
  let sum = 0;
  for (let at = 0; at < numbers.length; at++) sum += numbers[at] ?? 0;
  return sum;
}

/** Sums are symmetric, so only the rising half is worked out: a running total would lose the falling tail's digits. */
function withDie(before: readonly number[], faces: number): number[] {
  const after = Array<number>(before.length + faces - 1).fill(0);
  let window = 0;
  for (let low = 0, high = after.length - 1; low <= high; low++, high--) {
    if (low < before.length) window += before[low] ?? 0;
    if (low >= faces) window -= before[low - faces] ?? 0;
    after[low] = after[high] = window / faces;
  }
  return after;
}

function successesOf(count: number, success: number): number[] {
  const chances: number[] = [];
  for (let hits = 0, ways = 1; hits <= count; ways *= (count - hits) / ++hits) {
    chances.push(ways * success ** hits * (1 - success) ** (count - hits));
  }
  return chances;
}

export function spreadOf({ count, faces, successOn }: Dice): Spread {
  if (successOn) return { least: 0, chances: successesOf(count, Math.max(0, faces + 1 - successOn) / faces) };
  let chances = [1];
  for (let die = 0; die < count; die++) chances = withDie(chances, faces);
  return { least: count, chances };
}

/** What is known of a roll once something with these joint chances has happened. */
export function given(least: number, joint: readonly number[]): Branch<Spread> {
  const chance = total(joint);
  return { chance, value: { least, chances: joint.map((each) => each / chance) } };
}

/** Divides a roll at the cuts. Every band has a branch, some of them with no chance. */
export function bandsOf({ least, chances }: Spread, cuts: readonly number[]): Branch<Spread>[] {
  let from = 0;
  return [...cuts, Infinity].map((cut) => {
    const start = from;
    from = Math.max(from, Math.ceil(cut) - least);
    return given(least + start, chances.slice(start, from));
  });
}

/** Divides the leading roll by the band that its margin over another falls in. */
export function marginsOf(lead: Spread, against: Spread, bonus: number, cuts: readonly number[]): Branch<Spread>[] {
  const below = [0];
  for (const chance of against.chances) below.push((below.at(-1) ?? 0) + chance);
  const size = against.chances.length;
  const edge = lead.least + bonus - against.least + 1;
  const reaching = (at: number, cut: number) => below[Math.max(0, Math.min(size, Math.floor(edge + at - cut)))] ?? 0;
  let lower = -Infinity;
  return [...cuts, Infinity].map((cut) => {
    const [from, to] = [lower, Math.max(lower, cut)];
    lower = to;
    return given(
      lead.least,
      lead.chances.map((chance, at) => chance * (reaching(at, from) - reaching(at, to))),
    );
  });
}

import type { Topic } from "../../engine/topics.ts";
import { ID } from "../id.ts";
import { setting } from "../settings.ts";

export interface Marks {
  readonly lines: readonly string[];
  readonly veils: readonly string[];
  /** The stop button has been pressed. */
  readonly stop?: boolean;
}

export const NO_MARKS: Marks = { lines: [], veils: [] };

/** The id of a journal entry that every player owns, where marks wait while no GM is online. */
export const BOX = "velvetDiceLimits";

export const adult = setting<boolean>("adult", false, { scope: "user" });

export const discreet = setting<boolean>("discreet", false, {
  scope: "client",
  label: "VD.option.discreet",
  requiresReload: true,
});

/** What anyone has marked, with no names. Only a GM can write it. */
export const tableMarks = setting<Marks>("marks", NO_MARKS, { scope: "world" });

/** Kept in the browser, so that the world never learns whose they are. */
export const privateMarks = setting<Record<string, Marks>>("privateMarks", {}, { scope: "client" });

function kept(kind: string) {
  const key = () => `${game.world.id} ${game.userId} ${kind}`;
  return {
    get: (): Marks => privateMarks.get()[key()] ?? NO_MARKS,
    set: (value: Marks) => privateMarks.set({ ...privateMarks.get(), [key()]: value }),
  };
}

/** This user's own choices. */
export const own = kept("own");

/** What this client has made or heard, and the world does not hold yet. */
export const unsent = kept("unsent");

/** Takes anything, since marks also come from other clients. */
export function joined(...all: (Partial<Marks> | undefined)[]): Marks {
  const list = (kind: "lines" | "veils") =>
    [...new Set(all.flatMap((each) => each?.[kind] ?? []))].filter((topic) => typeof topic === "string").sort();
  return { lines: list("lines"), veils: list("veils"), stop: all.some((each) => each?.stop) };
}

export const box = () => game.journal?.get(BOX);

export const boxed = () => (box()?.flags as Record<string, Marks> | undefined)?.[ID];

let latest: { sources: readonly unknown[]; marks: Marks } | undefined;

/** The marks that hold for the table. A topic in both lists is a line. Every label asks, so they are joined once. */
export function marks(): Marks {
  const sources = [tableMarks.get(), privateMarks.get(), JSON.stringify(boxed())];
  if (!latest?.sources.every((source, at) => source === sources[at])) {
    latest = { sources, marks: joined(tableMarks.get(), boxed(), unsent.get(), own.get()) };
  }
  return latest.marks;
}

/** The topics whose terms have a discreet twin. */
const EXPLICIT: readonly string[] = ["sex", "nonConsent", "fluids", "stripping", "pregnancy"] satisfies Topic[];

/** A term turns up in settings, dialogs and other cards, so a mark on its topic changes the wording everywhere. */
export function isDiscreet(): boolean {
  const { lines, veils } = marks();
  return discreet.get() || EXPLICIT.some((topic) => lines.includes(topic) || veils.includes(topic));
}

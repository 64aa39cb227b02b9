import type { NoteEvent } from "../../../engine/events.ts";
import { optionsOf, type Param } from "../../../engine/intent.ts";
import { nameOf, say, type Text } from "../../../engine/text.ts";
import type { Fighter, MazePlay } from "./state.ts";
import type { Mark, Status } from "./terms.ts";

type Named = { readonly id: string };

/** A text under MAZE, in which `{name}` is the one whom it is about. */
export const about = (key: string, who?: Named | null, data?: Text["data"]): Text =>
  say(`MAZE.${key}`, who ? { name: nameOf(who), ...data } : data);

export const refuse = (key: string, who?: Named | null, data?: Text["data"]): Text => about(`refuse.${key}`, who, data);

export function tell(play: MazePlay, key: string, who?: Named | null, data?: Text["data"]): void {
  if (!play.silent) play.note(about(`note.${key}`, who, data));
}

export function verdict(play: MazePlay, key: string, who: Named | null, style: NoteEvent["style"]): void {
  if (!play.silent) play.note(about(`verdict.${key}`, who), style);
}

/** Verdicts are coloured as the party sees them, whoever rolled. */
export const toneFor = ({ side }: Fighter, good: boolean) => (good === (side === "party") ? "win" : "loss");

export const statusName = (id: Status | Mark): Text => say(`MAZE.status.${id}.name`);

export const numberParam = (name: string, min: number, max: number, initial?: number, ask?: Param["ask"]): Param => ({
  kind: "number",
  label: `MAZE.param.${name}`,
  min,
  max,
  initial,
  ask,
});

/** The options' labels are under the parameter's own name. */
export const choiceParam = (name: string, values: readonly string[], ask?: Param["ask"], initial?: string): Param => ({
  kind: "choice",
  label: `MAZE.param.${name}`,
  options: optionsOf(values, `MAZE.${name}`),
  initial,
  ask,
});

export const statusParam = (ids: readonly (Status | Mark)[], ask?: Param["ask"]): Param => ({
  kind: "choice",
  label: "MAZE.param.status",
  options: ids.map((value) => ({ value, label: statusName(value) })),
  ask,
});

export const textParam = (name: string, ask?: Param["ask"]): Param => ({
  kind: "text",
  label: `MAZE.param.${name}`,
  ask,
});

export const flagParam = (name: string, initial: boolean, ask?: Param["ask"]): Param => ({
  kind: "flag",
  label: `MAZE.param.${name}`,
  initial,
  ask,
});

export const MODIFIER_PARAM = numberParam("modifier", -100, 100, 0, "shift");

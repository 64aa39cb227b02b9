import { barred } from "../../../engine/state.ts";
import type { Topic } from "../../../engine/topics.ts";
import type { Character, TemptationScene } from "./state.ts";

export const MARKS = ["addicted", "mindBreak"] as const;
export type Mark = (typeof MARKS)[number];
export const MARK_TOPICS: Readonly<Record<Mark, readonly Topic[]>> = {
  addicted: ["drugs"],
  mindBreak: ["mindControl"],
};

export const marksOf = (scene: TemptationScene, actor: Character): Mark[] =>
  MARKS.filter((mark) => actor[mark] && !barred(scene, MARK_TOPICS[mark]));

export const STATUSES = ["focus", "hiding", ...MARKS] as const;
export type Status = (typeof STATUSES)[number];

export function hasStatus(actor: Character, status: Status): boolean {
  if (status === "focus") return actor.encounter.focus !== "none";
  return status === "hiding" ? actor.encounter.hiding : actor[status];
}

export const statusTopics = (status: Status): readonly string[] =>
  status === "focus" || status === "hiding" ? [] : MARK_TOPICS[status];

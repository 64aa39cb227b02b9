import { say } from "../../engine/text.ts";
import { readNumber } from "../../foundry/controls/numbers.ts";
import type { Kit } from "../../foundry/game.ts";
import { STEP_KINDS } from "./rules/parts.ts";
import { STATS, STATUSES } from "./rules/terms.ts";

const among = (ids: readonly string[], word = "") => ids.find((id) => id.toLowerCase() === word.toLowerCase());

/** `check physique -10 puzzle`, `status horny 4`, `rest unsafe` and `challenge <UUID>`. */
export const link: NonNullable<Kit["link"]> = ([first, what = "", ...rest]): ReturnType<NonNullable<Kit["link"]>> => {
  const verb = first?.toLowerCase();
  const numbers = rest.flatMap((word) => readNumber(word) ?? []);
  const kinds = rest.flatMap((word) => among(STEP_KINDS, word) ?? []);
  if (numbers.length > 1 || numbers.length + kinds.length < rest.length) return null;
  const [number = 0] = numbers;

  const stat = among(STATS, what);
  if (verb === "check" && stat) {
    const key = number ? (number < 0 ? "checkMalus" : "checkBonus") : "check";
    const label = say(`MAZE_SHEET.link.${key}`, { stat: say(`MAZE.stat.${stat}`), amount: Math.abs(number) });
    return { label, action: "check", args: { stat, modifier: number, kind: kinds[0] ?? "plain" } };
  }
  const status = among(STATUSES, what);
  if (verb === "status" && status) {
    const label = say("MAZE_SHEET.link.status", { status: say(`MAZE.status.${status}.name`) });
    return { label, action: "afflict", args: { status, turns: number, note: "" } };
  }
  const place = among(["safe", "unsafe"], what);
  if (verb === "rest" && place) {
    return { label: say(`MAZE_SHEET.button.${place}Rest`), action: "rest", args: { safe: place === "safe" } };
  }
  if (verb !== "challenge" || !what) return null;
  return { label: say("MAZE.action.startChallenge"), action: "startChallenge", args: { source: what } };
};

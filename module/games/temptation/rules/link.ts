import { say } from "../../../engine/text.ts";
import { SCORES, traitLabel } from "./traits.ts";

/** Reads a journal's `check sleight of hand 4`. Without the number, the click asks for it. */
export function checkLink(words: readonly string[]) {
  const [, name, number] = /^check([a-z]+)(-?\d+)?$/.exec(words.join("").toLowerCase().replace("−", "-")) ?? [];
  const score = SCORES.find((each) => each.toLowerCase() === name);
  if (!score) return null;
  const args = { score, ...(number ? { against: Number(number) } : {}) };
  const label = say(`TEMPTATION.title.${number ? "link" : "check"}`, { ...args, score: say(traitLabel(score)) });
  return { label, action: "check", args };
}

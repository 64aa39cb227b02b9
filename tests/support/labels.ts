import { readLabels } from "../../tools/labels.ts";

export const LABELS = readLabels();

/** The label keys in any events, texts, parameters or questions. An intent's arguments are a user's own text. */
export function labelKeysIn(value): string[] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([field, each]) => {
    if (field === "intent") return [];
    if (field === "data") return Object.values(each ?? {}).flatMap(labelKeysIn);
    return (field === "key" || field === "label") && typeof each === "string" ? [each] : labelKeysIn(each);
  });
}

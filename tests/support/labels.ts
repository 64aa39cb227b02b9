import { join } from "node:path";
import { filesUnder, projectRoot, readJson } from "../../tools/files.ts";

const flat = (value, path) =>
  typeof value === "string"
    ? [[path, value]]
    : Object.entries(value).flatMap(([key, each]) => flat(each, path ? `${path}.${key}` : key));

const folder = join(projectRoot, "lang");

/** Every label that ships, by its whole key. */
export const LABELS = new Map<string, string>(
  filesUnder(folder).flatMap((file) => flat(readJson(join(folder, file)), "")),
);

/** The label keys in any events, texts, parameters or questions. An intent's arguments are a user's own text. */
export function labelKeysIn(value): string[] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([field, each]) => {
    if (field === "intent") return [];
    if (field === "data") return Object.values(each ?? {}).flatMap(labelKeysIn);
    return (field === "key" || field === "label") && typeof each === "string" ? [each] : labelKeysIn(each);
  });
}

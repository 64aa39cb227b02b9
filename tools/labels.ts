import { join } from "node:path";
import { filesUnder, projectRoot, readJson } from "./files.ts";

type Tree = string | { [key: string]: Tree };

const flat = (tree: Tree, path: string): [string, string][] =>
  typeof tree === "string"
    ? [[path, tree]]
    : Object.entries(tree).flatMap(([key, each]) => flat(each, path ? `${path}.${key}` : key));

/** Every label that ships, by its whole key. */
export function readLabels(folder = join(projectRoot, "lang")): Map<string, string> {
  return new Map(filesUnder(folder).flatMap((file) => flat(readJson(join(folder, file)), "")));
}

import { join } from "node:path";
import { projectRoot, readJson } from "./files.ts";

type Tree = string | { [key: string]: Tree };

const flat = (tree: Tree, path: string): [string, string][] =>
  typeof tree === "string"
    ? [[path, tree]]
    : Object.entries(tree).flatMap(([key, each]) => flat(each, path ? `${path}.${key}` : key));

/** Every label that ships, by its whole key. */
export const readLabels = (): Map<string, string> => new Map(flat(readJson(join(projectRoot, "lang/en.json")), ""));

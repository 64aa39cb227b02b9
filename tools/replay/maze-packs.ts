import { BLANK } from "../../module/games/maze-escape/rules/blanks.ts";
import { BLANK_BOOST, BLANK_CONDITION, BLANK_EFFECT } from "../../module/games/maze-escape/rules/parts.ts";
import { BLANK_MOVE, BLANK_STEP } from "../../module/games/maze-escape/rules/parts.ts";
import type { Fighter, MazeItem } from "../../module/games/maze-escape/rules/state.ts";
import { readManifest } from "../build/manifest.ts";
import { type Data, PackSources } from "../build/sources.ts";
import { projectRoot } from "../files.ts";

const PARTS: Readonly<Record<string, object>> = {
  effects: BLANK_EFFECT,
  conditions: BLANK_CONDITION,
  boosts: BLANK_BOOST,
  steps: BLANK_STEP,
  strategy: BLANK_MOVE,
};

/** Fills in the fields that a source leaves to the data model's defaults. */
export function filled<State extends object>(blank: State, given: Data): State {
  const entries = Object.entries(given).map(([field, value]) => {
    const part = PARTS[field];
    return [field, part && Array.isArray(value) ? value.map((each: Data) => filled(part, each)) : value];
  });
  return { ...blank, ...Object.fromEntries(entries) };
}

function stateOf({ _id, name, type, system, items }: Data): object {
  const { description: _description, notes: _notes, ...fields } = system as Data;
  const embedded = Array.isArray(items) ? { items: items.map(stateOf) } : {};
  return { ...filled(BLANK[type as keyof typeof BLANK], fields), id: _id, name, ...embedded };
}

const packs = (readManifest(projectRoot).packs ?? []).filter(({ name }) => name.startsWith("maze-"));
const sources = new PackSources(projectRoot, packs);

/** One of Maze Escape's compendia as the rules see it, by UUID. */
export function mazePack<State extends Fighter | MazeItem>(name: string): Record<string, State> {
  const references = packs.filter((pack) => pack.name === name).flatMap((pack) => sources.referencesIn(pack));
  return Object.fromEntries(references.map((each) => [sources.uuid(each), stateOf(sources.document(each)) as State]));
}

import { existsSync } from "node:fs";
import { join } from "node:path";
import { shown } from "./compare.ts";
import { CaseError, type Vocabulary } from "./vocabulary.ts";

const loaded = new Map<string, Promise<{ default?: Vocabulary }>>();

/** A game's vocabulary is the default export of the file beside this one that has its id. */
export async function findVocabulary(game: unknown): Promise<Vocabulary | undefined> {
  if (typeof game !== "string" || !/^[a-z][a-z-]*$/.test(game)) return undefined;
  if (!loaded.has(game) && existsSync(join(import.meta.dirname, `${game}.ts`))) {
    loaded.set(game, import(/* @vite-ignore */ `./${game}.ts`));
  }
  return (await loaded.get(game))?.default;
}

export async function vocabularyOf(game: unknown): Promise<Vocabulary> {
  const vocabulary = await findVocabulary(game);
  if (!vocabulary) throw new CaseError(game === undefined ? "the case names no game" : `unknown game ${shown(game)}`);
  return vocabulary;
}

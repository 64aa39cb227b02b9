import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";

/** The checkout. */
export const projectRoot = join(import.meta.dirname, "..");

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Runs `work`, and puts the file's name in front of any error. */
export function inFile<T>(file: string, work: () => T): T {
  try {
    return work();
  } catch (cause) {
    throw new Error(`${file}: ${messageOf(cause)}`, { cause });
  }
}

export const readText = (file: string): string => new TextDecoder().decode(readFileSync(file));

export const readJson = <T>(file: string): T => inFile(file, () => JSON.parse(readText(file)) as T);

/** Every file below a folder as a sorted relative path with forward slashes; none when there is no such folder. */
export function filesUnder(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, "/"))
    .sort();
}

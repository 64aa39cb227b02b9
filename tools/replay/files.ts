import { statSync } from "node:fs";
import { isRecord } from "../../module/engine/changes.ts";
import { messageOf, readText } from "../files.ts";

export interface Listed {
  /** The file and the case's name, or its place where it has none. */
  readonly title: string;
  readonly written: unknown;
}

function parse(file: string): unknown {
  const found = statSync(file, { throwIfNoEntry: false });
  if (!found?.isFile()) throw new Error(`${file}: ${found ? "this is a folder, not a case file" : "no such file"}`);
  const text = readText(file);
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Error(`${file}: this is not JSON in UTF-8 (${messageOf(cause)})`, { cause });
  }
}

/** A file holds a list of cases, or the one case that a card was saved as. */
export function readCases(file: string): Listed[] {
  const content = parse(file);
  const cases: unknown = isRecord(content) ? [content] : content;
  if (!Array.isArray(cases) || !cases.length) throw new Error(`${file}: there is no case or list of cases in it`);
  return cases.map((written: unknown, index) => {
    const name = isRecord(written) && typeof written.name === "string" ? written.name : `case ${index + 1}`;
    return { title: `${file}: ${name}`, written };
  });
}

import { same } from "../../engine/changes.ts";
import { say, type Text } from "../../engine/text.ts";
import type { Props } from "./props.ts";

/** Tries one assumption, and throws if it does not hold. It returns a reason if it could not be tried. */
export type Check = (props: Props) => Promise<Text | void>;

/** By id, which also names the assumption's label and its row on the compatibility page. */
export type Checks = Readonly<Record<string, Check>>;

export class Unmet extends Error {
  readonly text: Text;

  constructor(text: Text) {
    super(text.key);
    this.text = text;
  }
}

export function expectSame(found: unknown, expected: unknown): void {
  const shown = (value: unknown) => JSON.stringify(value) ?? "undefined";
  if (!same(found, expected))
    throw new Unmet(say("SELF_CHECK.differs", { expected: shown(expected), found: shown(found) }));
}

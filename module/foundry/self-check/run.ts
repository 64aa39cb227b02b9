import { say, type Text } from "../../engine/text.ts";
import { currentGame } from "../current.ts";
import { sleep } from "../rolls.ts";
import { word } from "../viewer.ts";
import { type Check, Unmet } from "./check.ts";
import { DOCUMENTS } from "./documents.ts";
import { clearProps, props } from "./props.ts";
import { TABLE } from "./table.ts";
import { WRITES } from "./writes.ts";

export const CHECKS = Object.entries({ ...WRITES, ...DOCUMENTS, ...TABLE });

const MOST_SECONDS = 30;

export interface Finding {
  readonly id: string;
  readonly verdict: "passed" | "failed" | "skipped";
  readonly claim: string;
  readonly detail: string;
}

async function tooSlow(): Promise<never> {
  await sleep(MOST_SECONDS * 1000);
  throw new Unmet(say("SELF_CHECK.slow", { seconds: MOST_SECONDS }));
}

async function attempt(id: string, check: Check): Promise<Finding> {
  const finding = (verdict: Finding["verdict"], detail: string) => {
    return { id, verdict, detail, claim: word(`SELF_CHECK.claim.${id}`) };
  };
  try {
    const excuse: Text | void = await Promise.race([check(props), tooSlow()]);
    return excuse ? finding("skipped", word(excuse)) : finding("passed", "");
  } catch (error) {
    return finding("failed", error instanceof Unmet ? word(error.text) : String(error));
  }
}

/** Runs every check, one at a time, and then removes what they made. */
export async function* runChecks(): AsyncGenerator<Finding> {
  for (const [id, check] of CHECKS) yield await attempt(id, check);
  yield await attempt("tidy", clearProps);
}

export function tally(findings: readonly Finding[]): string {
  const count = (wanted: Finding["verdict"]) => findings.filter(({ verdict }) => verdict === wanted).length;
  return word(say("SELF_CHECK.tally", { passed: count("passed"), failed: count("failed"), skipped: count("skipped") }));
}

/** Plain text, with no name of a user, an actor or the world. */
export function reportOf(findings: readonly Finding[]): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  const setup = {
    system: String(game.system.version),
    core: game.version,
    game: currentGame().id,
    modules: modules.join(", ") || word("SELF_CHECK.none"),
    browser: navigator.userAgent,
  };
  const lines = findings.map(({ id, verdict, claim, detail }) =>
    `${word(`SELF_CHECK.verdict.${verdict}`)} [${id}] ${claim} ${detail}`.trim(),
  );
  return [word(say("SELF_CHECK.setup", setup)), tally(findings), "", ...lines].join("\n");
}

import type { Intent } from "../../module/engine/intent.ts";
import { distributionOf } from "../../module/engine/odds/outlook.ts";
import type { Scene } from "../../module/engine/state.ts";
import { vet } from "../../module/engine/vet.ts";
import type { Cast } from "./cast.ts";
import { canonical, fieldsOf, shown } from "./compare.ts";
import { CaseError } from "./vocabulary.ts";

const TOLERANCE = 1e-9;

function subjectOf(of: unknown): { name: string; field: string } | null {
  if (of === "result") return null;
  const [, name, field] = (typeof of === "string" && /^(.+)\.([^.]+)$/.exec(of)) || [];
  if (!name || !field) throw new CaseError(`odds must be of "result" or of a field like "ana.rp", not ${shown(of)}`);
  return { name, field };
}

/** Compares the exact distribution after an intent with the one that a step's `odds` give. */
export function oddsFaults(cast: Cast, scene: Scene, intent: Intent, written: unknown): string[] {
  const { of, is } = fieldsOf(written, "odds", ["of", "is"]);
  const expected = new Map(Object.entries(fieldsOf(is, 'the odds\' "is"')));
  const subject = subjectOf(of);
  const vetted = vet(cast.vocabulary.rules, scene, intent, { gm: true });
  if (vetted.refusal) return [`expected it to be allowed, but the rules refused it (${vetted.refusal.key})`];

  const actual = distributionOf(scene, vetted.action, vetted.intent, subject && cast.idOf(subject.name), (result) => {
    const value = subject ? cast.read(scene, subject.name, subject.field) : cast.named(result);
    return typeof value === "string" ? value : canonical(value);
  });
  return [...new Set([...expected.keys(), ...actual.keys()])].flatMap((value) => {
    const [wanted, got] = [expected.has(value) ? expected.get(value) : 0, actual.get(value) ?? 0];
    if (typeof wanted !== "number") throw new CaseError(`a chance must be a number, not ${shown(wanted)}`);
    return Math.abs(wanted - got) <= TOLERANCE ? [] : [`odds of ${of} being ${value}: expected ${wanted}, got ${got}`];
  });
}

import { shown } from "./compare.ts";
import { CaseError, type Fields } from "./vocabulary.ts";

export function numberIn(fields: Fields, name: string, initial = 0): number {
  const value = fields[name] ?? initial;
  if (typeof value !== "number") throw new CaseError(`${name} must be a number, not ${shown(value)}`);
  return value;
}

export function oneOf<Value extends string>(value: unknown, what: string, choices: readonly Value[]): Value {
  const chosen = choices.find((choice) => choice === value);
  if (chosen === undefined) throw new CaseError(`${what} must be one of ${choices.join(", ")}, not ${shown(value)}`);
  return chosen;
}

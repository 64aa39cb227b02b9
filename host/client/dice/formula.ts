import { Die, NumericTerm, OperatorTerm, type RollTerm } from "./terms.ts";

const TERM = /\s*(?:([-+*/])|(?:(\d*)d(\d+)((?:[a-z]+[<>=]*\d*)*)|(\d+(?:\.\d+)?))(?:\[([^\]]*)\])?)\s*/giy;

/** Reads dice, numbers and the four operators. The practice table has no brackets, pools or functions. */
export function parseFormula(formula: string): RollTerm[] {
  const matches = [...formula.matchAll(TERM)];
  const shape = matches.map(([, operator]) => operator ?? "n").join("");
  if (matches.map(([text]) => text).join("") !== formula || !/^([-+]*n([-+*/][-+]*n)*)?$/.test(shape)) {
    throw new Error(`The practice table cannot read the formula "${formula}".`);
  }
  return matches.map(([, operator, count, faces, modifiers = "", number, flavor]) => {
    const options = flavor ? { flavor } : {};
    if (operator) return new OperatorTerm({ operator });
    if (number) return new NumericTerm({ number, options });
    const listed = modifiers.toLowerCase().match(/[a-z]+[<>=]*\d*/g) ?? [];
    return new Die({ number: count || 1, faces, modifiers: listed, options });
  });
}

export function totalOf(terms: readonly RollTerm[]): number {
  const addends: number[] = [];
  let operators = "";
  for (const term of terms) {
    if (term instanceof OperatorTerm) {
      operators += term.operator;
      continue;
    }
    const value = Number(term.total) * (-1) ** (operators.split("-").length - 1);
    if (operators[0] === "*") addends.push((addends.pop() ?? 0) * value);
    else if (operators[0] === "/") addends.push((addends.pop() ?? 0) / value);
    else addends.push(value);
    operators = "";
  }
  return addends.reduce((sum, addend) => sum + addend, 0);
}

import { Die, NumericTerm, OperatorTerm, RollTerm } from "./terms.ts";

export { scriptDice } from "./faces.ts";
export { Roll } from "./roll.ts";
export { Die, NumericTerm, OperatorTerm, RollTerm };

/** `foundry.dice.terms`. Every dice term here is a plain die. */
export const terms = { DiceTerm: Die, Die, NumericTerm, OperatorTerm, RollTerm };

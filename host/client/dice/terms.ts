import { type Data, deepClone } from "../../common/utils.ts";
import { nextFace } from "./faces.ts";

export abstract class RollTerm {
  options: Data;
  _evaluated: boolean;

  constructor({ options = {}, evaluated = false }: Data) {
    this.options = options as Data;
    this._evaluated = Boolean(evaluated);
  }

  abstract get expression(): string;
  abstract get total(): number | string | undefined;

  get flavor(): string {
    return String(this.options.flavor ?? "");
  }

  get formula(): string {
    return this.expression + (this.flavor && `[${this.flavor}]`);
  }

  get isDeterministic(): boolean {
    return true;
  }

  evaluate(_options: Extremes = {}): this {
    this._evaluated = true;
    return this;
  }

  toJSON(): Data {
    const { _evaluated, ...own } = this as RollTerm;
    return deepClone({ class: this.constructor.name, ...own, evaluated: _evaluated });
  }

  static fromData(data: Data): RollTerm {
    const Term = [Die, NumericTerm, OperatorTerm].find(({ name }) => name === data.class);
    if (!Term) throw new Error(`The practice table has no roll term ${data.class}.`);
    return new Term(deepClone(data));
  }
}

export interface Extremes {
  minimize?: boolean;
  maximize?: boolean;
}

export class NumericTerm extends RollTerm {
  number: number;

  constructor(data: Data) {
    super(data);
    this.number = Number(data.number);
  }

  get expression(): string {
    return String(this.number);
  }

  get total(): number {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  operator: string;

  constructor(data: Data) {
    super(data);
    this.operator = String(data.operator);
  }

  get expression(): string {
    return ` ${this.operator} `;
  }

  get total(): string {
    return this.expression;
  }
}

export interface DieResult {
  result: number;
  active: boolean;
  discarded?: boolean;
  success?: boolean;
  count?: number;
}

const MOST_DICE = 999;

export class Die extends RollTerm {
  number: number;
  faces: number;
  modifiers: string[];
  results: DieResult[];

  constructor(data: Data = {}) {
    super(data);
    this.number = Number(data.number ?? 1);
    this.faces = Number(data.faces ?? 6);
    this.modifiers = (data.modifiers ?? []) as string[];
    this.results = (data.results ?? []) as DieResult[];
  }

  get expression(): string {
    return `${this.number}d${this.faces}${this.modifiers.join("")}`;
  }

  override get isDeterministic(): boolean {
    return false;
  }

  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  get total(): number | undefined {
    if (!this._evaluated) return undefined;
    return this.results.reduce((sum, { active, count, result }) => sum + (active ? (count ?? result) : 0), 0);
  }

  override evaluate({ minimize, maximize }: Extremes = {}): this {
    if (this.number > MOST_DICE) throw new Error(`A term may not roll more than ${MOST_DICE} dice.`);
    while (this.results.length < this.number) {
      this.results.push({ result: minimize ? 1 : maximize ? this.faces : nextFace(this.faces), active: true });
    }
    for (const modifier of this.modifiers) this.#modify(modifier);
    return super.evaluate();
  }

  #modify(modifier: string): void {
    const [, name, comparison = "", digits] = /^([a-z]+)([<>=]*)(\d*)$/.exec(modifier) ?? [];
    const active = this.results.filter((die) => die.active);
    if (name === "cs") {
      for (const die of active) {
        const sign = ["<", "=", ">"][Math.sign(die.result - Number(digits || this.faces)) + 1] ?? "";
        die.success = (comparison || "=").includes(sign);
        die.count = Number(die.success);
      }
    } else if (name === "kh" || name === "kl") {
      active.sort((a, b) => (name === "kh" ? b.result - a.result : a.result - b.result));
      for (const die of active.slice(Number(digits || 1))) Object.assign(die, { active: false, discarded: true });
    } else throw new Error(`The practice table has no dice modifier "${modifier}".`);
  }
}

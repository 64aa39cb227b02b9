import { hasOperators } from "../../common/operators.ts";
import { type Data, deepClone, escapeHTML, getProperty } from "../../common/utils.ts";
import { parseFormula, totalOf } from "./formula.ts";
import { Die, type Extremes, RollTerm } from "./terms.ts";

interface MessageClass {
  new (data: Data): { toObject(): Data };
  create(data: Data): Promise<unknown>;
  applyRollMode?(data: Data, mode: unknown): unknown;
  applyMode?(data: Data, mode: unknown): unknown;
}

const client = globalThis as unknown as {
  CONFIG: { Dice: { rolls: (typeof Roll)[] }; ChatMessage: { documentClass: MessageClass } };
  game: { user: { id: string }; settings: { get(namespace: string, key: string): unknown } };
};

export class Roll {
  data: Data;
  options: Data;
  terms: RollTerm[];
  _evaluated = false;
  _total: number | undefined;

  constructor(formula = "", data: Data = {}, options: Data = {}) {
    if (typeof formula !== "string") throw new Error("A roll's formula must be a string.");
    this.data = data;
    this.options = options;
    this.terms = parseFormula(Roll.replaceFormulaData(formula, data, { missing: "0" }).trim());
  }

  static create(formula: string, data?: Data, options?: Data): Roll {
    return new (client.CONFIG.Dice.rolls[0] ?? Roll)(formula, data, options);
  }

  static replaceFormulaData(formula: string, data: Data, { missing }: { missing?: string } = {}): string {
    return formula.replace(/@([\w.-]+)/g, (text, path: string) => String(getProperty(data, path) ?? missing ?? text));
  }

  static validate(formula: string): boolean {
    try {
      return Number.isFinite(new Roll(formula).evaluateSync({ minimize: true }).total);
    } catch {
      return false;
    }
  }

  get formula(): string {
    return this.terms
      .map((term) => term.formula)
      .join("")
      .trim();
  }

  get result(): string {
    return this.terms.map((term) => term.total).join("");
  }

  get total(): number | undefined {
    return this._total;
  }

  get dice(): Die[] {
    return this.terms.filter((term) => term instanceof Die);
  }

  get isDeterministic(): boolean {
    return this.terms.every((term) => term.isDeterministic);
  }

  async evaluate(options: Extremes = {}): Promise<this> {
    // The total is not there until the caller awaits it.
    await Promise.resolve();
    return this.#evaluate(options);
  }

  evaluateSync(options: Extremes = {}): this {
    if (this.isDeterministic || options.minimize || options.maximize) return this.#evaluate(options);
    throw new Error("A roll with dice cannot be evaluated synchronously.");
  }

  #evaluate(options: Extremes): this {
    if (this._evaluated) throw new Error(`The ${this.constructor.name} has already been evaluated.`);
    this._total = totalOf(this.terms.map((term) => term.evaluate(options)));
    this._evaluated = true;
    return this;
  }

  roll(options?: Extremes): Promise<this> {
    return this.evaluate(options);
  }

  clone(): this {
    return new (this.constructor as typeof Roll)(this.formula, this.data, deepClone(this.options)) as this;
  }

  reroll(options?: Extremes): Promise<this> {
    return this.clone().evaluate(options);
  }

  toJSON(): Data {
    const { options, formula, total } = this;
    const terms = this.terms.map((term) => term.toJSON());
    return { class: this.constructor.name, options, dice: [], formula, terms, total, evaluated: this._evaluated };
  }

  static fromData(data: Data): Roll {
    const Class = [...client.CONFIG.Dice.rolls, Roll].find(({ name }) => name === (data.class ?? "Roll"));
    if (!Class) throw new Error(`The roll class ${data.class} is not in CONFIG.Dice.rolls.`);
    const roll = new Class(String(data.formula), {}, deepClone(data.options) as Data);
    roll.terms = (data.terms as Data[]).map(RollTerm.fromData);
    return Object.assign(roll, data.evaluated === false ? {} : { _total: data.total, _evaluated: true });
  }

  static fromJSON(json: string): Roll {
    return this.fromData(JSON.parse(json));
  }

  async getTooltip(): Promise<string> {
    const faces = this.dice.flatMap(({ results, faces }) =>
      results.map(({ result, active }) => `<li class="roll die d${faces}${active ? "" : " discarded"}">${result}</li>`),
    );
    return `<div class="dice-tooltip"><ol class="dice-rolls">${faces.join("")}</ol></div>`;
  }

  async render({ flavor = this.options.flavor, isPrivate = false }: Data = {}): Promise<string> {
    if (!this._evaluated) await this.evaluate();
    const heading = flavor && !isPrivate ? `<div class="dice-flavor">${escapeHTML(flavor)}</div>` : "";
    const formula = `<div class="dice-formula">${isPrivate ? "???" : escapeHTML(this.formula)}</div>`;
    const total = `<div class="dice-total">${isPrivate ? "?" : this.total}</div>`;
    const tooltip = isPrivate ? "" : await this.getTooltip();
    return `<div class="dice-roll">${heading}<div class="dice-result">${formula}${tooltip}${total}</div></div>`;
  }

  async toMessage(given: Data = {}, { create = true, ...options }: Data = {}): Promise<unknown> {
    if (!this._evaluated) await this.evaluate();
    const Message = client.CONFIG.ChatMessage.documentClass;
    const data = { author: client.game.user.id, content: String(this.total), ...given, rolls: [JSON.stringify(this)] };
    const [setting, method] = hasOperators()
      ? (["messageMode", "applyMode"] as const)
      : (["rollMode", "applyRollMode"] as const);
    Message[method]?.(data, options[setting] ?? client.game.settings.get("core", setting));
    return create ? Message.create(data) : new Message(data).toObject();
  }
}

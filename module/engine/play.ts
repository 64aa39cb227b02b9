import { type Change, diffField } from "./changes.ts";
import { bandOf } from "./dice.ts";
import { bonusOf, type GameEvent, type NoteEvent, type Question, type RollEvent } from "./events.ts";
import type { RollRequest, Thrown } from "./events.ts";
import type { GameTypes, Id, ItemOf, Scene } from "./state.ts";
import type { Text } from "./text.ts";

/**
 * Dice that have been thrown. A rule learns about them only through `band`, `contest` and `sum`,
 * so that Odds branches on the few cases that the rule tells apart.
 */
export interface Roll {
  readonly request: RollRequest;
}

/** A step for each of many targets, which Odds can weigh one at a time without multiplying them out. */
export interface Each<Target, Tally extends readonly number[]> {
  /** The one roll that every target contests, if there is one. */
  readonly shared?: Roll;
  /** May change only its target, and may not depend on any other target's step. */
  step(target: Target, index: number): Tally;
  readonly initial: Tally;
  /** Pure. Keep tallies few and small: Odds has a branch for each distinct one. */
  combine(sofar: Tally, next: Tally): Tally;
}

/** Throws that go on until something ends them. Its functions are pure, and a state is a small whole number. */
export interface Walk {
  readonly start: number;
  /** The next throw, or null in a final state. */
  request(state: number): RollRequest | null;
  next(state: number, sum: number): number;
}

/**
 * One run of the rules over a scene. Rules write only through it, so a run can be turned into changes or taken back.
 * Each runner is a subclass that says where dice and answers come from.
 */
export abstract class Play<G extends GameTypes = GameTypes> {
  readonly scene: Scene<G>;
  readonly events: GameEvent[] = [];
  /** Nobody reads its events, so a rule need not word them. */
  readonly silent: boolean = false;
  /** Whose turn the present action counts as. */
  acting: Id | null = null;
  /** Owner, field and old value of each write, laid flat. */
  readonly #journal: unknown[] = [];

  constructor(scene: Scene<G>) {
    this.scene = scene;
  }

  protected abstract throwDice(request: RollRequest): Thrown;

  abstract ask<Value extends string>(question: Question<Value>): Value;

  roll(request: RollRequest): Roll {
    const event: RollEvent = { type: "roll", request, ...(request.dice.count ? this.throwDice(request) : { sum: 0 }) };
    this.tell(event);
    return event;
  }

  /** The dice alone, exactly. Prefer `band` for large dice. */
  sum(roll: Roll): number {
    return (roll as RollEvent).sum;
  }

  /** How many of the ascending cuts the dice alone have reached. */
  band(roll: Roll, cuts: readonly number[]): number {
    return bandOf(this.sum(roll), cuts);
  }

  /** How many of the ascending cuts the margin of two totals has reached. Nothing else may read `against`. */
  contest(lead: Roll, against: Roll, cuts: readonly number[]): number {
    const value = this.sum(lead) + bonusOf(lead.request) - this.sum(against) - bonusOf(against.request);
    if (!this.silent) this.tell({ type: "margin", value, between: [lead.request.who, against.request.who] });
    return bandOf(value, cuts);
  }

  /** For a total that is not the dice plus their terms. */
  showTotal(roll: Roll, total: number): void {
    (roll as RollEvent).total = total;
  }

  /** What follows may use the tally, but may not read what the steps did to their targets. */
  each<Target extends G["actor"], Tally extends readonly number[]>(
    targets: readonly Target[],
    { initial, step, combine }: Each<Target, Tally>,
  ): Tally {
    let tally = initial;
    for (let at = 0; at < targets.length; at++) tally = combine(tally, step(targets[at] as Target, at));
    return tally;
  }

  /** Gives the final state. */
  walk({ start, request, next }: Walk): number {
    let state = start;
    for (let asked = request(state); asked; asked = request(state)) state = next(state, this.sum(this.roll(asked)));
    return state;
  }

  tell(event: GameEvent): void {
    if (!this.silent) this.events.push(event);
  }

  note(text: Text, style?: NoteEvent["style"]): void {
    this.tell(style ? { type: "note", text, style } : { type: "note", text });
  }

  /** Replaces one field of an actor or of the table. Values are never changed in place. */
  set<Owner extends G["actor"] | G["table"], Field extends keyof Owner>(
    owner: Owner,
    field: Field,
    value: Owner[Field],
  ): void {
    if (owner[field] === value) return;
    this.#journal.push(owner, field, owner[field]);
    owner[field] = value;
  }

  setItem<Item extends ItemOf<G>>(actor: G["actor"], item: Item, fields: Partial<Item>): void {
    const items = actor.items.map((each) => (each.id === item.id ? { ...each, ...fields } : each));
    this.set(actor, "items", items);
  }

  /** Adds a copy of an item, under an id that is free on that actor. */
  addItem<Item extends ItemOf<G>>(actor: G["actor"], item: Item): Item {
    const taken = new Set(actor.items.map((each) => each.id));
    let id = item.id;
    for (let copy = 0; taken.has(id); copy++) id = item.id.slice(0, 12) + String(copy).padStart(4, "0");
    const added = { ...item, id };
    this.set(actor, "items", [...actor.items, added]);
    return added;
  }

  removeItem(actor: G["actor"], item: ItemOf<G>): void {
    const items = actor.items.filter((each) => each.id !== item.id);
    this.set(actor, "items", items);
  }

  /** A point that `rollBack` can return to. */
  mark(): number {
    return this.#journal.length;
  }

  rollBack(mark = 0): void {
    const journal = this.#journal;
    for (let at = journal.length - 3; at >= mark; at -= 3) {
      (journal[at] as Record<string, unknown>)[journal[at + 1] as string] = journal[at + 2];
    }
    journal.length = mark;
  }

  changes(): Change[] {
    const first = new Map<Record<string, unknown>, Map<string, unknown>>();
    for (let at = 0; at < this.#journal.length; at += 3) {
      const [owner, field, old] = this.#journal.slice(at, at + 3) as [Record<string, unknown>, string, unknown];
      const fields = first.get(owner) ?? new Map<string, unknown>();
      if (!fields.has(field)) first.set(owner, fields.set(field, old));
    }
    return [...first].flatMap(([owner, fields]) => {
      const actor = Object.is(owner, this.scene.table) ? null : (owner.id as Id);
      return [...fields].flatMap(([field, old]) => diffField(actor, field, old, owner[field]));
    });
  }
}

import type { DataSchema } from "../../common/fields.ts";
import type { Data } from "../../common/utils.ts";
import { askWhether } from "../applications/apps/ask.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import type { Actor } from "./actor.ts";
import type { Combatant } from "./combatant.ts";
import type { EmbeddedCollection } from "./document-collection.ts";
import { Document } from "./document.ts";
import { baseFields, EmbeddedCollectionField, flag, number, reference, typedFields } from "./fields.ts";
import type { Scene } from "./token.ts";

interface Clock {
  round: number;
  turn: number | null;
  combatantId: string | null;
}

export class Combat extends Document {
  static override documentName = "Combat";
  declare scene: Scene | null;
  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare combatants: EmbeddedCollection<Combatant>;
  declare turns: Combatant[];
  declare current: Clock;
  declare previous: Clock;

  static override defineSchema(): DataSchema {
    const clock = { round: number(0, { integer: true, min: 0 }), turn: number(null, { integer: true, min: 0 }) };
    const own = { scene: reference("Scene"), active: flag(), combatants: new EmbeddedCollectionField() };
    return { ...baseFields(), ...typedFields("Combat", "base"), ...clock, ...own };
  }

  override get visible(): boolean {
    return true;
  }

  get started(): boolean {
    return this.round > 0;
  }

  get isActive(): boolean {
    return game.combats.active === this;
  }

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  override prepareDerivedData(): void {
    this.previous = this.current;
    this.setupTurns();
  }

  setupTurns(): Combatant[] {
    this.turns = this.combatants.contents.sort(this._sortCombatants);
    this.current = { round: this.round, turn: this.turn, combatantId: this.combatant?.id ?? null };
    return this.turns;
  }

  /** It is called with no `this`. */
  _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  getCombatantsByToken(token: { id: string } | string): Combatant[] {
    return this.combatants.filter(({ tokenId }) => tokenId === (typeof token === "string" ? token : token.id));
  }

  getCombatantsByActor(actor: Actor): Combatant[] {
    return actor.token ? this.getCombatantsByToken(actor.token) : this.combatants.filter((c) => c.actorId === actor.id);
  }

  async _moveTo(hook: string, round: number, turn: number | null, direction = 1): Promise<this> {
    const [changes, options] = [{ round, turn }, { direction }];
    Hooks.callAll(hook, this, changes, options);
    await this.update(changes, options);
    return this;
  }

  startCombat(): Promise<this> {
    return this._moveTo("combatStart", 1, 0);
  }

  nextRound(): Promise<this> {
    return this._moveTo("combatRound", this.round + 1, this.turns.length ? 0 : null);
  }

  async previousRound(): Promise<this> {
    if (!this.started) return this;
    const turn = this.round > 1 && this.turns.length ? this.turns.length - 1 : null;
    return this._moveTo("combatRound", this.round - 1, turn, -1);
  }

  nextTurn(): Promise<this> {
    const next = (this.turn ?? -1) + 1;
    return this.started && next < this.turns.length ? this._moveTo("combatTurn", this.round, next) : this.nextRound();
  }

  previousTurn(): Promise<this> {
    return this.turn ? this._moveTo("combatTurn", this.round, this.turn - 1, -1) : this.previousRound();
  }

  async endCombat(): Promise<this> {
    if (await askWhether("End the encounter", "End this encounter and empty the tracker?")) await this.delete();
    return this;
  }

  async activate(): Promise<this> {
    await Combat.updateDocuments(game.combats.map(({ id }) => ({ _id: id, active: id === this.id })));
    return this;
  }

  async setInitiative(id: string, initiative: number | null): Promise<void> {
    await this.updateEmbeddedDocuments("Combatant", [{ _id: id, initiative }]);
  }

  async rollInitiative(ids: string | string[], { formula }: { formula?: string } = {}): Promise<this> {
    for (const id of [ids].flat()) {
      const roll = await this.combatants.get(id)?.getInitiativeRoll(formula).evaluate();
      if (roll) await this.setInitiative(id, roll.total ?? null);
    }
    return this;
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    if (("round" in changed || "turn" in changed) && options.turnEvents !== false) void this._manageTurnEvents();
  }

  async _manageTurnEvents(): Promise<void> {
    const { previous, current, combatant } = this;
    const forward = (current.round - previous.round || (current.turn ?? -1) - (previous.turn ?? -1)) > 0;
    if (forward && game.user.isActiveGM) {
      const prior = this.combatants.get(previous.combatantId ?? "");
      const [ended, begun] = [previous, current].map(({ round, turn }) => ({ round, turn, skipped: false }));
      if (prior && previous.round) await this._onEndTurn(prior, ended);
      if (previous.round && current.round > previous.round) await this._onEndRound(ended);
      if (current.round > previous.round) await this._onStartRound(begun);
      if (combatant) await this._onStartTurn(combatant, begun);
    }
    Hooks.callAll("combatTurnChange", this, previous, current);
  }

  override _onCreateDescendantDocuments(_parent: unknown, _field: unknown, combatants: Combatant[]): void {
    if (game.user.isActiveGM) for (const combatant of combatants) void this._onEnter(combatant);
  }

  override _onDeleteDescendantDocuments(_parent: unknown, _field: unknown, combatants: Combatant[]): void {
    if (game.user.isActiveGM) for (const combatant of combatants) void this._onExit(combatant);
  }

  async _onEnter(_combatant: Combatant): Promise<void> {}
  async _onExit(_combatant: Combatant): Promise<void> {}
  async _onEndTurn(_combatant: Combatant, _context?: Data): Promise<void> {}
  async _onEndRound(_context?: Data): Promise<void> {}
  async _onStartRound(_context?: Data): Promise<void> {}
  async _onStartTurn(_combatant: Combatant, _context?: Data): Promise<void> {}
}

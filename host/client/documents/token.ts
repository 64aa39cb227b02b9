import { type DataSchema, NumberField, ObjectField, SchemaField } from "../../common/fields.ts";
import type { Stored } from "../../common/protocol.ts";
import { type Data, deepClone, getProperty } from "../../common/utils.ts";
import { classOf } from "../config.ts";
import { store } from "../connection.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import type { Actor } from "./actor.ts";
import type { Combat } from "./combat.ts";
import type { EmbeddedCollection } from "./document-collection.ts";
import { Document } from "./document.ts";
import { baseFields, EmbeddedCollectionField, flag, idOf, listedFields, number, text } from "./fields.ts";
import { PrototypeToken } from "./prototype-token.ts";
import { follow, remember, storedOf } from "./stored.ts";

const ownActors = new WeakMap<TokenDocument, Actor>();

export class TokenDocument extends Document {
  static override documentName = "Token";
  declare actorId: string | null;
  declare actorLink: boolean;
  declare hidden: boolean;
  declare texture: { src: string | null };
  declare readonly object: unknown;

  static override defineSchema(): DataSchema {
    const place = { x: number(0, { integer: true }), y: number(0, { integer: true }), elevation: number(0) };
    const own = { actorId: idOf("Actor"), delta: new ObjectField({ nullable: true }), hidden: flag() };
    return { ...PrototypeToken.defineSchema(), ...baseFields(), ...place, ...own };
  }

  get isLinked(): boolean {
    return this.actorLink;
  }

  get baseActor(): Actor | undefined {
    return game.actors.get(this.actorId ?? "");
  }

  /** An unlinked token's own actor is made when it is first asked for. */
  get actor(): Actor | null {
    if (this.actorLink || !this.baseActor) return this.baseActor ?? null;
    const known = ownActors.get(this);
    if (known?.id === this.actorId) return known;
    const stored = store.actorOf(storedOf(this) ?? (this.toObject() as Stored)) as Stored;
    const actor = new (classOf("Actor"))(deepClone(stored), { parent: this, strict: false, nested: true }) as Actor;
    ownActors.set(this, actor);
    remember(actor, stored);
    actor._safePrepareData();
    return actor;
  }

  _followActor(): void {
    const [actor, token] = [ownActors.get(this), storedOf(this)];
    const stored = actor && token && !this.actorLink && store.actorOf(token);
    if (!actor || !stored || stored._id !== actor.id) return void ownActors.delete(this);
    if (follow(actor, stored)) actor.render();
  }

  override getEmbeddedDocument(name: string, id: string): Document | undefined {
    return name === "Actor" && this.actor?.id === id ? this.actor : undefined;
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    for (const app of Object.values(ownActors.get(this)?.apps ?? {})) void app.close();
    if (userId !== game.userId) return;
    for (const combat of game.combats)
      for (const combatant of combat.getCombatantsByToken(this)) void combatant.delete();
  }

  get combatant(): Document | null {
    return game.combat?.getCombatantsByToken(this)[0] ?? null;
  }

  get inCombat(): boolean {
    return this.combatant !== null;
  }

  getBarAttribute(barName: string, { alternative }: { alternative?: string } = {}): Data | null {
    const attribute = alternative ?? (getProperty(this, `${barName}.attribute`) as string | null);
    const found = attribute ? getProperty(this.actor?.system, attribute) : undefined;
    const stores = (path: string) => this.actor?._model?.schema.getField(path) instanceof NumberField;
    if (typeof found === "number") return { type: "value", attribute, value: found, editable: stores(`${attribute}`) };
    const { value, max } = (found ?? {}) as Data;
    if (value === undefined || max === undefined) return null;
    return { type: "bar", attribute, value: Number(value), max: Number(max), editable: stores(`${attribute}.value`) };
  }

  async toggleCombatant({ active = !this.inCombat } = {}): Promise<boolean> {
    const Class = this.constructor as typeof TokenDocument;
    await (active ? Class.createCombatants([this]) : Class.deleteCombatants([this]));
    return this.inCombat;
  }

  static async createCombatants(tokens: TokenDocument[], { combat = game.combat } = {}): Promise<Document[]> {
    if (!combat && !game.user.isGM) throw new Error("There is no encounter to join. The GM must create one.");
    const joined = combat ?? ((await classOf("Combat").create({ active: true })) as Combat);
    const data = tokens
      .filter((token) => !joined.getCombatantsByToken(token).length)
      .map(({ id, parent, actorId, hidden }) => ({ tokenId: id, sceneId: parent?.id, actorId, hidden }));
    return joined.createEmbeddedDocuments("Combatant", data);
  }

  static async deleteCombatants(tokens: TokenDocument[], { combat = game.combat } = {}): Promise<Document[]> {
    const ids = tokens.flatMap((token) => combat?.getCombatantsByToken(token) ?? []).map(({ id }) => id);
    return combat?.deleteEmbeddedDocuments("Combatant", ids) ?? [];
  }
}

export class Scene extends Document {
  static override documentName = "Scene";
  declare active: boolean;
  declare tokens: EmbeddedCollection<TokenDocument>;

  static override defineSchema(): DataSchema {
    const { distance = 1, units = "" } = game.system.grid ?? {};
    const grid = {
      type: number(1),
      size: number(100),
      distance: number(Number(distance)),
      units: text({ initial: units }),
    };
    const own = { active: flag(), navigation: flag(true), grid: new SchemaField(grid) };
    return { ...listedFields(), ...own, tokens: new EmbeddedCollectionField() };
  }

  get isView(): boolean {
    return this.active;
  }

  async activate(): Promise<this> {
    await Scene.updateDocuments(game.scenes.map(({ id }) => ({ _id: id, active: id === this.id })));
    return this;
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    if (changed.active) Hooks.callAll("canvasReady", Reflect.get(globalThis, "canvas"));
  }
}

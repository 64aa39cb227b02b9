import { CONST } from "../../common/constants.ts";
import { type DataSchema, EmbeddedDataField } from "../../common/fields.ts";
import { type Data, expandObject, getProperty, mergeObject, setProperty } from "../../common/utils.ts";
import { classOf, CONFIG, configOf } from "../config.ts";
import { welcome } from "../connection.ts";
import { game, isV14 } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { type ActiveEffect, priorityOf } from "./active-effect.ts";
import type { EmbeddedCollection } from "./document-collection.ts";
import { Document } from "./document.ts";
import { EmbeddedCollectionField, image, listedFields, typedFields } from "./fields.ts";
import type { Item } from "./item.ts";
import { PrototypeToken } from "./prototype-token.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

const TOKEN_IMAGE = "prototypeToken.texture.src";

export class Actor extends Document {
  static override documentName = "Actor";
  static DEFAULT_ICON = CONST.DEFAULT_TOKEN;
  declare img: string;
  declare items: EmbeddedCollection<Item>;
  declare effects: EmbeddedCollection<ActiveEffect>;
  declare prototypeToken: PrototypeToken;
  declare statuses: Set<string>;
  declare overrides: Data;

  static override defineSchema(): DataSchema {
    return {
      ...listedFields(),
      ...typedFields("Actor"),
      img: image((source: Data) => this.getDefaultArtwork(source).img),
      prototypeToken: new EmbeddedDataField(PrototypeToken),
      items: new EmbeddedCollectionField(),
      effects: new EmbeddedCollectionField(),
    };
  }

  static getDefaultArtwork(_source?: Data) {
    return { img: this.DEFAULT_ICON as string, texture: { src: this.DEFAULT_ICON as string } };
  }

  override _initializeSource(data: object, options?: Data): Data {
    const source = super._initializeSource(data, options);
    const token = source.prototypeToken as { name: unknown; texture: Data };
    token.name ||= source.name ?? "";
    token.texture.src ||= source.img;
    return source;
  }

  /** A token picture that is still the default follows a new portrait. */
  override async _preUpdate(changes: Data, options: Data, user: User): Promise<boolean | void> {
    const { texture } = (this.constructor as typeof Actor).getDefaultArtwork(this._source);
    const follows = changes.img && !this.isToken && getProperty(this, TOKEN_IMAGE) === texture.src;
    if (follows && !getProperty(changes, TOKEN_IMAGE)) setProperty(changes, TOKEN_IMAGE, changes.img);
    return super._preUpdate(changes, options, user);
  }

  get token(): TokenDocument | null {
    return this.parent as TokenDocument | null;
  }

  get isToken(): boolean {
    return this.parent !== null;
  }

  get inCombat(): boolean {
    return Boolean(game.combat?.getCombatantsByActor(this).length);
  }

  get itemTypes(): Record<string, Item[]> {
    return Object.fromEntries(
      classOf("Item").TYPES.map((type) => [type, this.items.filter((item) => item.type === type)]),
    );
  }

  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    if (configOf("ActiveEffect").legacyTransferral) return;
    for (const item of this.items) yield* item.effects.filter((effect) => effect.transfer);
  }

  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }

  get temporaryEffects(): ActiveEffect[] {
    return this.appliedEffects.filter((effect) => effect.isTemporary);
  }

  override prepareData(): void {
    this.statuses = new Set();
    this.overrides = {};
    super.prepareData();
    if (welcome.faults.includes("effectsAfterDerived")) this.applyActiveEffects(isV14() ? "initial" : undefined);
    if (isV14()) this.applyActiveEffects("final");
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    if (!welcome.faults.includes("effectsAfterDerived")) this.applyActiveEffects(isV14() ? "initial" : undefined);
  }

  applyActiveEffects(phase?: string): void {
    if (isV14() && !phase) console.warn("Calling applyActiveEffects without a phase is deprecated since version 14.");
    const effects = this.appliedEffects;
    for (const effect of effects) for (const status of effect.statuses) this.statuses.add(status);
    const due = effects
      .flatMap((effect) => effect._changes.map((change) => ({ effect, change })))
      .filter(({ change }) => change.key && change.phase === phase)
      .sort((a, b) => priorityOf(a.change) - priorityOf(b.change));
    for (const { effect, change } of due) mergeObject(this.overrides, expandObject(effect.apply(this, change)));
  }

  getRollData(): unknown {
    return this.system;
  }

  getDependentTokens({ linked = false } = {}): TokenDocument[] {
    if (this.token) return [this.token];
    const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
    return tokens.filter((token) => token.actorId === this.id && (token.actorLink || !linked));
  }

  getActiveTokens(linked = false, asDocuments = false): unknown[] {
    const tokens = this.getDependentTokens({ linked }).filter((token) => token.parent === game.scenes.viewed);
    return asDocuments ? tokens : tokens.map((token) => token.object);
  }

  async getTokenDocument(data: Data = {}, options: Data = {}): Promise<Document> {
    return new (classOf("Token"))(mergeObject({ ...this.prototypeToken.toObject(), actorId: this.id }, data), options);
  }

  async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true): Promise<unknown> {
    const path = `system.${attribute}${isBar ? ".value" : ""}`;
    const wanted = isDelta ? Number(getProperty(this, path)) + value : value;
    const most = Number(getProperty(this, `system.${attribute}.max`));
    const updates = { [path]: isBar ? Math.max(0, Math.min(wanted, most)) : wanted };
    const allowed = Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this);
    return allowed ? this.update(updates) : this;
  }

  async toggleStatusEffect(statusId: string, { active, overlay }: { active?: boolean; overlay?: boolean } = {}) {
    const effect = await classOf<typeof ActiveEffect>("ActiveEffect").fromStatusEffect(statusId);
    const { _id } = CONFIG.statusEffects.find(({ id }) => id === statusId) ?? ({} as Data);
    const shows = ({ id, statuses }: ActiveEffect) =>
      _id ? id === _id : statuses.size === 1 && statuses.has(statusId);
    const present = this.effects.filter(shows).map(({ id }) => id);
    if (present.length && !active) await this.deleteEmbeddedDocuments("ActiveEffect", present);
    if (present.length) return Boolean(active);
    if (active === false) return undefined;
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return (await this.createEmbeddedDocuments("ActiveEffect", [effect], { keepId: true }))[0];
  }
}

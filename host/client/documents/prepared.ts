import { TypeDataModel, type UpdateSourceOptions } from "../../common/data-model.ts";
import { embeddedIn, listIn, patchDocument, withIds } from "../../common/patch.ts";
import type { Stored } from "../../common/protocol.ts";
import { type Data, expandObject, isPlainObject, randomID } from "../../common/utils.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { EmbeddedCollection } from "./document-collection.ts";
import type { Document } from "./document.ts";
import { OwnedModel } from "./owned.ts";
import type { User } from "./user.ts";

/** The life of a document: it is made from a source, prepared, and told of writes. Its `system` follows along. */
export class PreparedModel extends OwnedModel {
  declare readonly collections: Record<string, EmbeddedCollection<Document>>;
  declare system?: unknown;

  override _configure({ pack }: Data = {}): void {
    const collections = embeddedIn(this.documentName).map(([name, field]) => [
      field,
      new EmbeddedCollection(name, this as unknown as Document, field),
    ]);
    Object.defineProperties(this, {
      pack: { value: pack ?? this.parent?.pack ?? null },
      collections: { value: Object.fromEntries(collections) },
      apps: { value: {} },
    });
  }

  /** A `nested` document is left for its parent to prepare. */
  override _initialize({ nested, ...options }: Data = {}): void {
    super._initialize(options);
    if (!nested) this._safePrepareData();
  }

  _replaceSource(data: Data): Data {
    const source = this._initializeSource(data);
    for (const key of Object.keys(this._source)) delete this._source[key];
    return Object.assign(this._source, source);
  }

  /** Entries for an embedded collection are matched by id. */
  override updateSource(given: Data = {}, options: UpdateSourceOptions = {}): Data {
    const changes = expandObject(given);
    if (isPlainObject(changes.system)) changes.type ??= this._source.type;
    for (const field of options.recursive === false ? [] : Object.keys(this.collections)) {
      if (!Array.isArray(changes[field])) continue;
      const entries = listIn(JSON.parse(JSON.stringify(changes[field])));
      const edits = withIds(this.documentName, { [field]: entries }, randomID);
      changes[field] = patchDocument(this.documentName, this._source as Stored, edits)[field];
    }
    return super.updateSource(changes, options);
  }

  get _model(): TypeDataModel | undefined {
    return this.system instanceof TypeDataModel ? this.system : undefined;
  }

  _safePrepareData(): void {
    try {
      if (game._documentsReady) this.prepareData();
    } catch (error) {
      Hooks.onError("prepareData", error as Error, {
        msg: `${this.documentName} [${this._source._id}] failed to prepare.`,
      });
    }
  }

  prepareData(): void {
    this._model?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this._model?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}
  prepareDerivedData(): void {}

  prepareEmbeddedDocuments(): void {
    for (const children of Object.values(this.collections)) for (const child of children) child._safePrepareData();
  }

  async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    return this._model?._preCreate(data, options, user);
  }

  async _preUpdate(changes: Data, options: Data, user: User): Promise<boolean | void> {
    return this._model?._preUpdate(changes, options, user);
  }

  async _preDelete(options: Data, user: User): Promise<boolean | void> {
    return this._model?._preDelete(options, user);
  }

  _onCreate(data: Data, options: Data, userId: string): void {
    this._model?._onCreate(data, options, userId);
  }

  _onUpdate(changed: Data, options: Data, userId: string): void {
    this._model?._onUpdate(changed, options, userId);
  }

  _onDelete(options: Data, userId: string): void {
    this._model?._onDelete(options, userId);
  }

  /** Each gets the parent, the collection's name, the documents, their data or ids, the options and the user's id. */
  _onCreateDescendantDocuments(..._event: unknown[]): void {}
  _onUpdateDescendantDocuments(..._event: unknown[]): void {}
  _onDeleteDescendantDocuments(..._event: unknown[]): void {}

  static async _preCreateOperation(..._operation: unknown[]): Promise<boolean | void> {}
  static async _preUpdateOperation(..._operation: unknown[]): Promise<boolean | void> {}
  static async _preDeleteOperation(..._operation: unknown[]): Promise<boolean | void> {}
}

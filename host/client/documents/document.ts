import type { ModelContext } from "../../common/data-model.ts";
import { deletionOf } from "../../common/operators.ts";
import { type Data, getProperty } from "../../common/utils.ts";
import type { ApplicationV2 } from "../applications/api/application.ts";
import { DocumentSheetConfig } from "../applications/apps/document-sheet-config.ts";
import { classOf } from "../config.ts";
import { game } from "../game.ts";
import { fromUuid } from "../uuid.ts";
import type { DocumentCollection } from "./document-collection.ts";
import { PreparedModel } from "./prepared.ts";
import { createDocuments, deleteDocuments, type Operation, updateDocuments } from "./writes.ts";

const sheets = new WeakMap<Document, ApplicationV2>();

function flagScope(scope: string): string {
  if (["core", "world", game.system.id].includes(scope)) return scope;
  throw new Error(`The flag scope "${scope}" is not valid or not active.`);
}

export class Document extends PreparedModel {
  declare readonly _id: string;
  declare readonly apps: Record<string, ApplicationV2>;
  declare name: string;
  declare type?: string;
  declare flags: Data;

  static get implementation(): typeof Document {
    return classOf(this.documentName);
  }

  static get TYPES(): string[] {
    return game.documentTypes[this.documentName] ?? [];
  }

  static createDocuments(data: object[] = [], operation: Operation = {}): Promise<Document[]> {
    return createDocuments(this.implementation, data, operation);
  }

  static updateDocuments(updates: Data[] = [], operation: Operation = {}): Promise<Document[]> {
    return updateDocuments(this.implementation, updates, operation);
  }

  static deleteDocuments(ids: string[] = [], operation: Operation = {}): Promise<Document[]> {
    return deleteDocuments(this.implementation, ids, operation);
  }

  static async create(data: object = {}, operation: Operation = {}): Promise<Document | Document[] | undefined> {
    const created = await this.implementation.createDocuments([data].flat(), operation);
    return Array.isArray(data) ? created : created[0];
  }

  static async fromDropData({ uuid, data }: Data): Promise<Document> {
    const document = data ? new this.implementation(data) : await fromUuid(uuid);
    if (document?.documentName !== this.documentName) throw new Error(`What was dropped is no ${this.documentName}.`);
    return document;
  }

  get id(): string {
    return this._id;
  }

  get uuid(): string {
    const above = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return [above, this.documentName, this.id].filter(Boolean).join(".");
  }

  get link(): string {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }

  get isEmbedded(): boolean {
    return this.parent !== null;
  }

  get inCompendium(): boolean {
    return this.pack !== null;
  }

  get collection() {
    return this.parent?._collectionOf(this.documentName) ?? this.compendium ?? game.collections.get(this.documentName);
  }

  get sheet(): ApplicationV2 {
    const sheet = sheets.get(this) ?? new (DocumentSheetConfig.sheetClassFor(this))({ document: this });
    sheets.set(this, sheet);
    return sheet;
  }

  render(force = false, context: Data = {}): void {
    for (const app of Object.values(this.apps)) void app.render({ ...context, force });
  }

  toDragData(): Data {
    return { type: this.documentName, uuid: this.uuid };
  }

  override clone(changes: Data = {}, { save, keepId, ...context }: ModelContext = {}): this {
    const copy = super.clone({ ...changes, ...(!keepId && { _id: null }) }, { pack: this.pack, ...context });
    return save ? (classOf(this.documentName).create(copy, { parent: this.parent, keepId }) as never) : copy;
  }

  async update(changes: Data = {}, operation: Operation = {}): Promise<Document | undefined> {
    const { parent, pack, id: _id } = this;
    return (await classOf(this.documentName).updateDocuments([{ ...changes, _id }], { ...operation, parent, pack }))[0];
  }

  async delete(operation: Operation = {}): Promise<Document | undefined> {
    const { parent, pack } = this;
    return (await classOf(this.documentName).deleteDocuments([this.id], { ...operation, parent, pack }))[0];
  }

  getFlag(scope: string, key: string): unknown {
    return getProperty(this.flags[flagScope(scope)], key);
  }

  async setFlag(scope: string, key: string, value: unknown) {
    return this.update({ flags: { [flagScope(scope)]: { [key]: value } } });
  }

  async unsetFlag(scope: string, key: string) {
    const path = ["flags", flagScope(scope), ...key.split(".")];
    const deletion = deletionOf(path.pop() ?? "");
    return this.update({ [path.join(".")]: deletion });
  }

  _collectionOf(name: string): DocumentCollection<Document> | undefined {
    return Object.values(this.collections).find((each) => each.documentName === name || each.name === name);
  }

  getEmbeddedCollection(name: string): DocumentCollection<Document> {
    const collection = this._collectionOf(name);
    if (!collection) throw new Error(`A ${this.documentName} embeds no ${name} documents.`);
    return collection;
  }

  getEmbeddedDocument(name: string, id: string, options: { invalid?: boolean; strict?: boolean } = {}) {
    return this._collectionOf(name)?.get(id, options);
  }

  async createEmbeddedDocuments(name: string, data: object[] = [], operation: Operation = {}) {
    return this.getEmbeddedCollection(name).documentClass.createDocuments(data, { ...operation, parent: this });
  }

  async updateEmbeddedDocuments(name: string, updates: Data[] = [], operation: Operation = {}) {
    return this.getEmbeddedCollection(name).documentClass.updateDocuments(updates, { ...operation, parent: this });
  }

  async deleteEmbeddedDocuments(name: string, ids: string[] = [], operation: Operation = {}) {
    return this.getEmbeddedCollection(name).documentClass.deleteDocuments(ids, { ...operation, parent: this });
  }
}

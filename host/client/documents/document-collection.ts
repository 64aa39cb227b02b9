import { listIn } from "../../common/patch.ts";
import type { Stored } from "../../common/protocol.ts";
import { Collection, type Data, deepClone } from "../../common/utils.ts";
import { classOf } from "../config.ts";
import { Hooks } from "../hooks.ts";
import type { Document } from "./document.ts";

export abstract class DocumentCollection<Kind extends Document> extends Collection<Kind> {
  readonly documentName: string;
  readonly invalidDocumentIds = new Set<string>();
  readonly model: Document | null;

  constructor(documentName: string, model: Document | null = null) {
    super();
    this.documentName = documentName;
    this.model = model;
  }

  abstract get _source(): Stored[];

  get documentClass(): typeof Document {
    return classOf(this.documentName);
  }

  override get(id: string, { strict = false, invalid = false } = {}): Kind | undefined {
    return invalid && this.invalidDocumentIds.has(id) ? this.getInvalid(id) : super.get(id, { strict });
  }

  getInvalid(id: string, { strict = true } = {}): Kind | undefined {
    const source = this.invalidDocumentIds.has(id) ? this._source.find(({ _id }) => _id === id) : undefined;
    if (!source && strict) throw new Error(`${this.documentName} "${id}" is not among the invalid documents.`);
    const context = { parent: this.model, pack: Reflect.get(this, "collection"), strict: false };
    return source && (new this.documentClass(deepClone(source), context) as Kind);
  }

  /** Stored data that fails validation is reported once, and left out. */
  protected _admit(source: Stored, context: Data = {}): Kind | undefined {
    try {
      const document = new this.documentClass(source, { ...context, parent: this.model, strict: true }) as Kind;
      this.invalidDocumentIds.delete(source._id);
      this.set(source._id, document);
      return document;
    } catch (error) {
      const msg = `${this.documentName} [${source._id}] could not be loaded.`;
      if (!this.invalidDocumentIds.has(source._id)) Hooks.onError("DocumentCollection", error as Error, { msg });
      this.invalidDocumentIds.add(source._id);
      return undefined;
    }
  }
}

export class EmbeddedCollection<Kind extends Document> extends DocumentCollection<Kind> {
  readonly name: string;

  constructor(documentName: string, parent: Document, name: string) {
    super(documentName, parent);
    this.name = name;
  }

  get _source(): Stored[] {
    return listIn(this.model?._source[this.name]);
  }

  /** Follows the parent's source. A document that is still there keeps its identity, and shares its source. */
  initialize(_options?: Data): this {
    const before = new Map(this.entries());
    const sources = this._source;
    this.clear();
    for (const [index, source] of sources.entries()) {
      const known = before.get(source._id);
      if (!known) this._admit(source, { nested: true });
      else {
        if (known._source !== source) sources[index] = known._replaceSource(source) as Stored;
        known._initialize({ nested: true });
        this.set(source._id, known);
      }
    }
    const ids = new Set(sources.map(({ _id }) => _id));
    for (const id of this.invalidDocumentIds) if (!ids.has(id)) this.invalidDocumentIds.delete(id);
    return this;
  }

  toObject(source = true): Data[] {
    return this.map((document) => document.toObject(source));
  }
}

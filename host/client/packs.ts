import { CONST } from "../common/constants.ts";
import type { PackMetadata, Stored } from "../common/protocol.ts";
import { Collection, type Data, deepClone, getProperty, setProperty } from "../common/utils.ts";
import { classOf } from "./config.ts";
import type { Document } from "./documents/document.ts";
import { levelNamed } from "./documents/owned.ts";
import type { User } from "./documents/user.ts";
import { game } from "./game.ts";

const USUAL_OWNERSHIP = { PLAYER: "OBSERVER", ASSISTANT: "OWNER" };

/** A system's pack, which is always locked. It holds a document only once that has been asked for. */
export class CompendiumCollection extends Collection<Document> {
  readonly metadata: PackMetadata & Data;
  readonly index = new Collection<Stored>();
  readonly collection: string;
  readonly locked = true;
  #sources?: Promise<Stored[]>;

  constructor(metadata: PackMetadata, index: Stored[]) {
    super();
    this.collection = `${game.system.id}.${metadata.name}`;
    this.metadata = { flags: {}, ...metadata, id: this.collection, packageName: game.system.id, packageType: "system" };
    for (const entry of index) this.index.set(entry._id, { ...entry, uuid: this.getUuid(entry._id) });
  }

  get documentName(): string {
    return this.metadata.type;
  }

  get documentClass(): typeof Document {
    return classOf(this.documentName);
  }

  get title(): string {
    return this.metadata.label;
  }

  get visible(): boolean {
    return this.testUserPermission(game.user, "OBSERVER");
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  getUserLevel(user: User = game.user): number {
    if (user.hasRole("GAMEMASTER")) return CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER;
    const granted = Object.entries(this.metadata.ownership ?? USUAL_OWNERSHIP).filter(([role]) => user.hasRole(role));
    return Math.max(0, ...granted.map(([, level]) => levelNamed(level)));
  }

  testUserPermission(user: User, level: string | number): boolean {
    return this.getUserLevel(user) >= levelNamed(level);
  }

  #load(): Promise<Stored[]> {
    return (this.#sources ??= fetch(`/host/packs/${this.metadata.name}`).then((response) => response.json()));
  }

  #build(source: Stored): Document {
    const document = this.get(source._id) ?? new this.documentClass(deepClone(source), { pack: this.collection });
    this.set(source._id, document);
    return document;
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<Stored>> {
    for (const source of fields.length ? await this.#load() : []) {
      for (const field of fields) setProperty(this.index.get(source._id) ?? {}, field, getProperty(source, field));
    }
    return this.index;
  }

  async getDocument(id: string): Promise<Document | null> {
    return (await this.getDocuments({ _id: id }))[0] ?? null;
  }

  /** A key of the query may end in `__in`, to give a list of values. */
  async getDocuments(query: Data = {}): Promise<Document[]> {
    const fits = (source: Stored) =>
      Object.entries(query).every(([key, wanted]) =>
        key.endsWith("__in")
          ? (wanted as unknown[]).includes(getProperty(source, key.slice(0, -4)))
          : getProperty(source, key) === wanted,
      );
    return (await this.#load()).filter(fits).map((source) => this.#build(source));
  }
}

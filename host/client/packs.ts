import { CONST } from "../common/constants.ts";
import { listIn } from "../common/patch.ts";
import { EMBEDDED, type PackMetadata, type Stored } from "../common/protocol.ts";
import { Collection, type Data, deepClone, getProperty, setProperty } from "../common/utils.ts";
import { askToWrite, store, welcome } from "./connection.ts";
import { DocumentCollection } from "./documents/document-collection.ts";
import type { Document } from "./documents/document.ts";
import { levelNamed } from "./documents/owned.ts";
import { follow, remember } from "./documents/stored.ts";
import type { User } from "./documents/user.ts";
import { game } from "./game.ts";

const USUAL_OWNERSHIP = { PLAYER: "OBSERVER", ASSISTANT: "OWNER" };

/** A system's pack, which is always locked. It holds a document only once that has been asked for. */
export class CompendiumCollection extends DocumentCollection<Document> {
  readonly metadata: PackMetadata & Data;
  readonly index = new Collection<Stored>();
  readonly collection: string;
  #fetching?: Promise<unknown>;
  #fetched: Stored[] = [];

  constructor({ name, label, type, flags = {}, ownership }: PackMetadata, packageType = "system") {
    super(type);
    const packageName = packageType === "world" ? "world" : game.system.id;
    this.collection = `${packageName}.${name}`;
    this.metadata = { name, label, type, flags, ownership, id: this.collection, packageName, packageType };
  }

  get _source(): Stored[] {
    return this.#fetched;
  }

  get locked(): boolean {
    return true;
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

  _list({ _id, name, type, img, sort }: Stored): void {
    this.index.set(_id, { _id, name, type, img, sort, uuid: this.getUuid(_id) });
  }

  protected _build(source: Stored): Document | undefined {
    const document = this.get(source._id) ?? this._admit(deepClone(source), { pack: this.collection });
    remember(document, source);
    return document;
  }

  protected async _load(): Promise<unknown> {
    return (this.#fetching ??= fetch(`/host/packs/${this.metadata.name}`).then(
      async (response) => (this.#fetched = await response.json()),
    ));
  }

  /** The extra fields are as stored, without cleaning. */
  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<Stored>> {
    if (fields.length) await this._load();
    for (const source of this._source) {
      const entry = this.index.get(source._id) ?? {};
      for (const field of fields) setProperty(entry, field, deepClone(getProperty(source, field)));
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
    await this._load();
    return this._source.filter(fits).flatMap((source) => this._build(source) ?? []);
  }
}

/** A pack that the world holds, and that a GM may unlock and write to. */
export class WorldPack extends CompendiumCollection {
  readonly #id: string;

  constructor(stored: Stored) {
    super(stored as Stored & PackMetadata, "world");
    this.#id = stored._id;
    for (const source of this._source) this._list(source);
  }

  get #stored(): Data {
    return store.collection("Compendium").get(this.#id) ?? {};
  }

  override get _source(): Stored[] {
    return listIn(this.#stored[EMBEDDED.Compendium?.[this.documentName] ?? ""]);
  }

  override get locked(): boolean {
    return this.#stored.locked === true;
  }

  protected override async _load(): Promise<void> {}

  async configure({ locked = this.locked }): Promise<void> {
    const data = [{ _id: this.#id, locked }];
    await askToWrite({ action: "update", documentName: "Compendium", parentUuid: null, data, options: {} });
  }

  _follow(id: string): void {
    const [stored, known] = [this._source.find(({ _id }) => _id === id), this.get(id)];
    if (!stored) return [this, this.index, this.invalidDocumentIds].forEach((holder) => holder.delete(id));
    this._list(stored);
    if (known) follow(known, stored);
    else this._build(stored);
  }
}

export function loadPacks(): void {
  for (const metadata of game.system.packs ?? []) {
    const pack = new CompendiumCollection(metadata);
    for (const entry of welcome.indexes[metadata.name] ?? []) pack._list(entry);
    game.packs.set(pack.collection, pack);
  }
  for (const stored of store.collection("Compendium").values())
    game.packs.set(`world.${stored.name}`, new WorldPack(stored));
}

import { applyDelta, nextDelta } from "./delta.ts";
import { dataIn, listIn, patchDocument } from "./patch.ts";
import { COLLECTIONS, type Data, EMBEDDED, type Fault, type Stored, type World, type Write } from "./protocol.ts";

export interface Step {
  documentName: string;
  data: Stored;
}

/** The world's data. The server and every page each keep one, and apply the same writes in the same order. */
export class Store {
  readonly #collections = new Map<string, Map<string, Stored>>();
  readonly #tokenActors = new WeakMap<Stored, { base: Stored; actor: Stored }>();
  readonly faults: readonly Fault[];

  constructor(world: World, faults: readonly Fault[] = []) {
    this.faults = faults;
    for (const [documentName, key] of Object.entries(COLLECTIONS)) {
      this.#collections.set(documentName, new Map(world[key]?.map((data) => [data._id, data])));
    }
  }

  collection(documentName: string): Map<string, Stored> {
    const collection = this.#collections.get(documentName);
    if (!collection) throw new Error(`The world has no collection of ${documentName} documents.`);
    return collection;
  }

  toWorld(): World {
    return Object.fromEntries(
      Object.entries(COLLECTIONS).map(([name, key]) => [key, [...this.collection(name).values()]]),
    );
  }

  actorOf(token: Stored): Stored | undefined {
    const base = this.collection("Actor").get(String(token.actorId));
    if (!base || token.actorLink) return base;
    const known = this.#tokenActors.get(token);
    if (known?.base === base) return known.actor;
    const actor = applyDelta(base, dataIn(token.delta));
    this.#tokenActors.set(token, { base, actor });
    return actor;
  }

  find(parent: Step | undefined, documentName: string, id: string): Stored | undefined {
    if (!parent) return this.collection(documentName).get(id);
    return this.#children(parent, documentName).find((child) => child._id === id);
  }

  /** The documents that a UUID passes through, outermost first. */
  path(uuid: string | null): Step[] {
    const steps: Step[] = [];
    const byId = uuid?.replace(/^Compendium\.world\.([^.]+)/, (_, name) => {
      return `Compendium.${[...this.collection("Compendium").values()].find((pack) => pack.name === name)?._id}`;
    });
    for (const [, documentName = "", id = ""] of byId?.matchAll(/(\w+)\.(\w+)/g) ?? []) {
      const data = this.find(steps.at(-1), documentName, id);
      if (!data) throw new Error(`${documentName} "${id}" does not exist.`);
      steps.push({ documentName, data });
    }
    return steps;
  }

  apply({ action, documentName, parentUuid, data }: Write): void {
    const mergeArrays = this.faults.includes("arraysMerge");
    const edit = (siblings: Map<string, Stored>) => {
      for (const entry of data) {
        const old = siblings.get(entry._id);
        if (action === "delete") siblings.delete(entry._id);
        else if (action === "create") siblings.set(entry._id, entry);
        else if (old) siblings.set(entry._id, patchDocument(documentName, old, entry, mergeArrays));
      }
    };
    this.#edit(this.path(parentUuid), documentName, edit, data[0]);
  }

  #children({ documentName: parentName, data }: Step, documentName: string): Stored[] {
    if (parentName === "Token" && documentName === "Actor")
      return data.actorLink ? [] : [this.actorOf(data) ?? []].flat();
    const field = EMBEDDED[parentName]?.[documentName];
    if (!field) throw new Error(`A ${parentName} embeds no ${documentName} documents.`);
    return listIn(data[field]);
  }

  /** Edits the documents of one kind at the end of a path, then replaces each document on the way to them. */
  #edit(path: Step[], documentName: string, edit: (siblings: Map<string, Stored>) => void, changes: Data = {}): void {
    const parent = path.at(-1);
    if (!parent) return edit(this.collection(documentName));
    const field = EMBEDDED[parent.documentName]?.[documentName];
    if (!field && this.faults.includes("deltaWritesBase")) return this.#edit([], documentName, edit);

    const siblings = new Map(this.#children(parent, documentName).map((child) => [child._id, child]));
    edit(siblings);
    const next = { ...parent.data };
    const base = this.collection("Actor").get(String(next.actorId));
    const actor = siblings.get(String(next.actorId));
    if (field) next[field] = [...siblings.values()];
    else if (base && actor) next.delta = nextDelta(base, next.delta, actor, changes);
    this.#edit(path.slice(0, -1), parent.documentName, (uncles) => uncles.set(next._id, next));
  }
}

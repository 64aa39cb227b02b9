import { join } from "node:path";
import { filesUnder, inFile, readJson, readText } from "../files.ts";
import { isId, stableId } from "./ids.ts";
import { SYSTEM_ID, type Pack } from "./manifest.ts";
import { renderMarkdown } from "./markdown.ts";

export type Data = Record<string, unknown>;
export type Identified = Data & { _id: string };

/** The embedded collections that pack sources may hold. */
export const EMBEDDED = ["items", "effects", "pages", "categories", "results"];

const PACK_LINK = /@Pack\[([^\]]*)\]/g;
const SORT_STEP = 100_000;

const isData = (value: unknown): value is Data => typeof value === "object" && value !== null && !Array.isArray(value);

/** Objects merge and anything else replaces, as in a Foundry update. */
function merge(base: Data, overrides: Data): Data {
  const merged = { ...base };
  for (const [key, value] of Object.entries(overrides)) {
    const old = merged[key];
    merged[key] = isData(old) && isData(value) ? merge(old, value) : value;
  }
  return merged;
}

function identify(data: Data, fallback: string): Identified {
  const { _id = fallback } = data;
  if (!isId(_id)) throw new Error(`the _id ${JSON.stringify(_id)} is not 16 letters and digits.`);
  return { ...data, _id };
}

/** The JSON under packs/, expanded from its short form into whole documents. A reference is `<pack>/<file>`. */
export class PackSources {
  readonly #root: string;
  readonly #sources = new Map<string, { pack: Pack; data: Identified }>();

  constructor(root: string, packs: Pack[]) {
    this.#root = root;
    for (const pack of packs) {
      const folder = join(root, "packs", pack.name);
      for (const name of filesUnder(folder).filter((file) => file.endsWith(".json"))) {
        const reference = `${pack.name}/${name.slice(0, -".json".length)}`;
        const source = readJson<unknown>(join(folder, name));
        const data = inFile(`packs/${reference}.json`, () => {
          if (!isData(source) || !source["name"]) throw new Error("a source must be one document, with a name.");
          return identify(source, stableId(reference));
        });
        this.#sources.set(reference, { pack, data });
      }
    }
  }

  referencesIn(pack: Pack): string[] {
    return [...this.#sources].filter(([, source]) => source.pack.name === pack.name).map(([reference]) => reference);
  }

  uuid(reference: string): string {
    const { pack, data } = this.#source(reference);
    return `Compendium.${SYSTEM_ID}.${pack.name}.${pack.type}.${data._id}`;
  }

  document(reference: string): Identified {
    const { pack, data } = this.#source(reference);
    return inFile(`packs/${reference}.json`, () => {
      const text = JSON.stringify(this.#expand(data, pack));
      return JSON.parse(text.replace(PACK_LINK, (_, target: string) => `@UUID[${this.uuid(target)}]`)) as Identified;
    });
  }

  /** A source as Foundry imports it: with no id yet, and remembering where it came from. */
  copy(reference: string, type: string): Data {
    const { pack } = this.#source(reference);
    if (pack.type !== type) throw new Error(`"${reference}" is in a pack of type ${pack.type}, not ${type}.`);
    const { _id, ...document } = this.document(reference);
    return merge(document, { _stats: { compendiumSource: this.uuid(reference) } });
  }

  #source(reference: string) {
    const source = this.#sources.get(reference);
    if (!source) throw new Error(`there is no packs/${reference}.json in a pack that system.json lists.`);
    return source;
  }

  #expand(parent: Identified, pack: Pack): Identified {
    const expanded = { ...parent };
    for (const collection of EMBEDDED.filter((name) => name in parent)) {
      const entries = parent[collection];
      if (!Array.isArray(entries) || !entries.every(isData)) throw new Error(`"${collection}" must list documents.`);
      // An id follows the entry's name and not its place, so that adding an entry breaks no link to the others.
      const labels = entries.map((entry) => String(entry["from"] ?? entry["name"] ?? ""));
      expanded[collection] = entries.map((entry, index) => {
        const label = labels[index] ?? "";
        const namesakes = labels.slice(0, index).filter((other) => other === label).length;
        const child = this.#embedded(collection, entry, index, pack);
        return this.#expand(identify(child, stableId(parent._id, collection, label, namesakes)), pack);
      });
    }
    return expanded;
  }

  #embedded(collection: string, entry: Data, index: number, pack: Pack): Data {
    if (collection === "pages") return { sort: (index + 1) * SORT_STEP, ...this.#page(entry, pack) };
    const { from, ...overrides } = entry;
    return collection === "items" && from ? merge(this.copy(String(from), "Item"), overrides) : entry;
  }

  #page({ markdown, html, ...page }: Data, pack: Pack): Data {
    if (!markdown && !html) return page;
    const content = markdown
      ? renderMarkdown(readText(join(this.#root, String(markdown))))
      : readText(join(this.#root, "packs", pack.name, String(html)));
    return merge({ type: "text", text: { format: 1, content } }, page);
  }
}

import type { DataModel } from "../common/data-model.ts";
import type { DataField, SchemaField } from "../common/fields.ts";
import { type Data, getProperty, mergeObject } from "../common/utils.ts";

export interface Language {
  lang: string;
  path: string;
}

interface Prefixes {
  prefixes?: string[];
}

const current = () => (globalThis as unknown as { game: { i18n: Localization } }).game.i18n;

export class Localization {
  lang: string;
  translations: Data = {};
  /** English, for keys that the chosen language lacks. */
  _fallback: Data = {};

  constructor(lang = "en") {
    this.lang = lang;
  }

  /** Loads a manifest's `languages`, whose paths are relative to `baseUrl`. */
  async initialize(languages: readonly Language[] = [], baseUrl = ""): Promise<void> {
    const folder = baseUrl.replace(/[^/]$/, "$&/");
    const used = languages.filter(({ lang }) => lang === this.lang || lang === "en");
    const files = used.map(async ({ lang, path }) => {
      const response = await fetch(folder + path);
      if (!response.ok) throw new Error(`The language file ${path} could not be loaded (${response.status}).`);
      return { lang, labels: (await response.json()) as Data };
    });
    for (const { lang, labels } of await Promise.all(files)) {
      mergeObject(lang === this.lang ? this.translations : this._fallback, labels);
    }
  }

  #find(key: string, fallback = true): string | undefined {
    const sources = fallback ? [this.translations, this._fallback] : [this.translations];
    return sources.map((labels) => getProperty(labels, key)).find((label) => typeof label === "string");
  }

  has(key: string, fallback = true): boolean {
    return this.#find(key, fallback) !== undefined;
  }

  localize(key: string): string {
    return this.#find(key) ?? key;
  }

  /** A placeholder with no value reads "undefined". */
  format(key: string, data: Data = {}): string {
    return this.localize(key).replace(/{([^}]+)}/g, (_, name: string) => String(data[name]));
  }

  getListFormatter({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}): Intl.ListFormat {
    return new Intl.ListFormat(this.lang, { style, type });
  }

  sortObjects<T extends object>(objects: T[], key: string): T[] {
    const text = (object: T) => String(getProperty(object, key));
    return objects.sort((a, b) => text(a).localeCompare(text(b), this.lang));
  }

  static localizeDataModel(model: typeof DataModel, { prefixes = model.LOCALIZATION_PREFIXES }: Prefixes = {}): void {
    Localization.localizeSchema(model.schema, prefixes);
  }

  /** Labels each field from `<prefix>.FIELDS.<path>`. A later prefix wins. */
  static localizeSchema(schema: SchemaField, prefixes: string[] = []): void {
    const label = function (this: DataField) {
      const path = this.fieldPath.slice(schema.fieldPath.length).replace(/^\./, "");
      for (const prefix of prefixes) {
        this.label = current().#find(`${prefix}.FIELDS.${path}.label`) ?? this.label;
        this.hint = current().#find(`${prefix}.FIELDS.${path}.hint`) ?? this.hint;
      }
    };
    schema.apply(label, {}, { initializeArrays: true });
  }
}

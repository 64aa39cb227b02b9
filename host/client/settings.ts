import { DataModel } from "../common/data-model.ts";
import { DataField } from "../common/fields.ts";
import { type Data, deepClone, isPlainObject, mergeObject } from "../common/utils.ts";
import { classOf } from "./config.ts";
import { store, welcome } from "./connection.ts";
import { game } from "./game.ts";
import { Hooks } from "./hooks.ts";

interface Registered extends Data {
  id: string;
  scope: string;
  type?: unknown;
  default?: unknown;
  onChange?(value: unknown, options: Data, userId?: string): unknown;
}

const isModel = (type: unknown): type is typeof DataModel =>
  typeof type === "function" && type.prototype instanceof DataModel;

function cast({ type }: Registered, value: unknown): unknown {
  if (value === null || value === undefined) return value;
  if (type instanceof DataField) return type.initialize(value);
  if (isModel(type)) return type.fromSource(value as Data);
  return type === String || type === Number || type === Boolean ? (type as (value: unknown) => unknown)(value) : value;
}

function cleaned({ type, id }: Registered, value: unknown): unknown {
  if (isModel(type)) return new type(deepClone(value) as Data);
  if (!(type instanceof DataField)) return value;
  const clean = type.clean(deepClone(value));
  const failure = type.validate(clean);
  if (failure) throw new Error(`The setting ${id} ${failure}.`);
  return clean;
}

export class ClientSettings {
  readonly settings = new Map<string, Registered>();
  readonly menus = new Map<string, Data>();
  readonly #parsed = new Map<string, { json: string; value: unknown }>();

  get storage(): Map<string, unknown> {
    const world = game.collections.get("Setting");
    return new Map<string, unknown>(Object.entries({ client: localStorage, world, user: world }));
  }

  register(namespace: string, key: string, data: Partial<Registered>): void {
    if (!namespace || !key) throw new Error("A setting needs a namespace and a key.");
    const id = `${namespace}.${key}`;
    const scope = data.scope === "world" || data.scope === "user" ? data.scope : "client";
    const initial = data.type instanceof DataField ? data.type.getInitialValue() : undefined;
    this.settings.set(id, { ...data, default: data.default ?? initial ?? null, id, namespace, key, scope });
  }

  registerMenu(namespace: string, key: string, data: Data): void {
    this.menus.set(`${namespace}.${key}`, { ...data, namespace, key });
  }

  #registered(namespace: string, key: string): Registered {
    const setting = this.settings.get(`${namespace}.${key}`);
    if (!setting) throw new Error(`"${namespace}.${key}" is not a registered game setting.`);
    return setting;
  }

  #stored({ id, scope }: Registered) {
    const user = scope === "user" ? game.userId : null;
    return store
      .collection("Setting")
      .values()
      .find((each) => each.key === id && (each.user ?? null) === user);
  }

  /** Every reader of a stored value gets the same object, so changing it in place misleads the others. */
  get(namespace: string, key: string): unknown {
    const setting = this.#registered(namespace, key);
    const json = setting.scope === "client" ? localStorage.getItem(setting.id) : this.#stored(setting)?.value;
    if (typeof json !== "string") return cast(setting, deepClone(setting.default));
    const known = this.#parsed.get(setting.id);
    if (known?.json === json) return known.value;
    const value = cast(setting, JSON.parse(json));
    this.#parsed.set(setting.id, { json, value });
    return value;
  }

  async set(namespace: string, key: string, given: unknown, options: Data = {}): Promise<unknown> {
    const setting = this.#registered(namespace, key);
    const old = this.get(namespace, key);
    const merges = welcome.faults.includes("settingsMerge") && isPlainObject(old) && isPlainObject(given);
    const wanted = merges ? mergeObject(old, given, { inplace: false }) : given;
    const value = JSON.stringify(cleaned(setting, wanted === undefined ? setting.default : wanted));
    if (setting.scope === "client") this.#setLocal(setting, value, options);
    else if (!game.ready) throw new Error(`The setting ${setting.id} may not be set before the game is ready.`);
    else {
      const { _id } = this.#stored(setting) ?? {};
      const user = setting.scope === "user" ? game.userId : null;
      if (_id) await classOf("Setting").updateDocuments([{ _id, value }], options);
      else await classOf("Setting").create({ key: setting.id, value, user }, options);
    }
    return this.get(namespace, key);
  }

  #setLocal({ id }: Registered, json: string, options: Data): void {
    if (localStorage.getItem(id) === json) return;
    localStorage.setItem(id, json);
    this._changed(id, options);
    Hooks.callAll("clientSettingChanged", id, JSON.parse(json), options);
  }

  _changed(id: string, options: Data, userId?: string): void {
    const setting = this.settings.get(id);
    setting?.onChange?.(this.get(String(setting.namespace), String(setting.key)), options, userId);
  }
}

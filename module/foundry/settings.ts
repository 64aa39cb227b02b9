import type { Param } from "../engine/intent.ts";
import { ID } from "./id.ts";

type Scope = "world" | "client" | "user";

export interface SettingOptions<Value> {
  readonly scope: Scope;
  /** Puts it in the settings window, named by `<label>.name` and explained by `<label>.hint`. */
  readonly label?: string;
  readonly choices?: Readonly<Record<string, string>>;
  readonly requiresReload?: boolean;
  readonly type?: unknown;
  onChange?(value: Value): void;
}

export interface Setting<Value> {
  get(): Value;
  set(value: Value): Promise<unknown>;
  /** Call during `init`. */
  register(options?: Partial<SettingOptions<Value>>): void;
}

/** The types know only keys that are declared ahead, and a game's options are not. */
interface AnySettings {
  get(namespace: string, key: string): unknown;
  set(namespace: string, key: string, value: unknown): Promise<unknown>;
  register(namespace: string, key: string, data: object): void;
  registerMenu(namespace: string, key: string, data: object): void;
}

const settings = () => game.settings as unknown as AnySettings;

/** One drawing reads the same few settings thousands of times, so each is kept until the running script ends. */
const read = new Map<string, unknown>();

export function readSetting<Value>(key: string, namespace = ID): Value {
  if (namespace !== ID) return settings().get(namespace, key) as Value;
  if (!read.size) queueMicrotask(() => read.clear());
  if (!read.has(key)) read.set(key, settings().get(ID, key));
  return read.get(key) as Value;
}

export function setting<Value extends {}>(key: string, initial: Value, given: SettingOptions<Value>): Setting<Value> {
  return {
    get: () => readSetting<Value>(key),
    set: (value) => settings().set(ID, key, value),
    register(more) {
      const { label, ...options } = { ...given, ...more };
      const onChange = (value: Value) => {
        read.clear();
        options.onChange?.(value);
      };
      const shown = label ? { config: true, name: `${label}.name`, hint: `${label}.hint` } : { config: false };
      settings().register(ID, key, { type: initial.constructor, default: initial, ...shown, ...options, onChange });
    },
  };
}

/** The part of a setting that keeps it within what a parameter allows. */
export function boundsOf(param: Param): Partial<SettingOptions<never>> {
  if (param.kind === "choice") {
    return { choices: Object.fromEntries(param.options.map(({ value, label }) => [value, String(label)])) };
  }
  if (param.kind !== "number") return {};
  const { min, max, initial } = param;
  const field = { required: true, nullable: false, integer: !param.fraction, min, max, initial };
  return { type: new foundry.data.fields.NumberField(field) };
}

/** A button in the settings window, whose code is loaded only when it is pressed. */
export function registerButton(key: string, label: string, icon: string, gmOnly: boolean, open: () => unknown): void {
  class Opener extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await open();
      return this;
    }
  }
  const labels = { name: `${label}.name`, label: `${label}.label`, hint: `${label}.hint` };
  settings().registerMenu(ID, key, { ...labels, icon: `fa-solid ${icon}`, type: Opener, restricted: gmOnly });
}

import type { ApplicationV2 } from "./api/application.ts";
import type { Actor, Collection, Combat, Data, Doc, DocumentClass, Message, Pack, Scene, User } from "./documents.ts";

export interface Setting {
  namespace: string;
  key: string;
  name?: string;
  hint?: string;
  scope?: string;
  config?: boolean;
  type?: unknown;
  choices?: Record<string, string>;
  range?: { min: number; max: number; step?: number };
  requiresReload?: boolean;
}

export interface SettingMenu {
  name?: string;
  label?: string;
  hint?: string;
  icon?: string;
  restricted?: boolean;
  type: new () => ApplicationV2;
}

export interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher(match: RegExpMatchArray, options: Data): Promise<HTMLElement | null> | HTMLElement | null;
  onRender?(element: HTMLElement): void;
}

export interface StatusEffect {
  id: string;
  name: string;
  img: string;
  hud?: boolean | { actorTypes?: string[] };
}

interface Game {
  ready: boolean;
  paused: boolean;
  release: { generation: number };
  system: { id: string; title: string; version: string };
  documentTypes: Record<string, string[]>;
  user: User;
  users: Collection<User>;
  actors: Collection<Actor>;
  items: Collection<Doc>;
  journal: Collection<Doc>;
  tables: Collection<Doc>;
  macros: Collection<Doc & { execute(): unknown }>;
  messages: Collection<Message>;
  combats: Collection<Combat>;
  scenes: Collection<Scene>;
  packs: Collection<Pack>;
  tooltip: unknown;
  togglePause?(paused: boolean, options: Data): unknown;
  i18n: { lang: string; localize(key: string): string; format(key: string, data: Data): string };
  socket: { on(name: string, listener: () => void): void };
  settings: {
    settings: Map<string, Setting>;
    menus: Map<string, SettingMenu>;
    get(namespace: string, key: string): unknown;
    set(namespace: string, key: string, value: unknown): Promise<unknown>;
  };
}

interface Client {
  game: Game;
  CONFIG: {
    ui: Record<string, new () => ApplicationV2>;
    statusEffects: StatusEffect[];
    TextEditor: { enrichers: Enricher[] };
    Dice: { rolls: (new (formula: string) => { toMessage(): Promise<unknown> })[] };
  };
  Hooks: {
    on<Args extends unknown[]>(name: string, listener: (...args: Args) => unknown): number;
    call(name: string, ...args: unknown[]): boolean;
    callAll(name: string, ...args: unknown[]): unknown;
  };
  foundry: {
    utils: { expandObject(flat: Data): Data; mergeObject(original: Data, other: unknown): Data };
  };
  fromUuid(uuid: string, options?: Data): Promise<Doc | null>;
}

/** The interface is a client of the public API, as a system is, so it reads the same globals. */
export const client = globalThis as unknown as Client;

export const localize = (key: string): string => client.game.i18n.localize(key);

export const isV14 = (): boolean => client.game.release.generation >= 14;

export function documentConfig(name: string) {
  type Config = { documentClass: DocumentClass; typeLabels?: Record<string, string> };
  return (client.CONFIG as unknown as Record<string, Config | undefined>)[name];
}

export function documentClass(name: string): DocumentClass {
  const config = documentConfig(name);
  if (!config) throw new Error(`The practice table has no ${name} documents.`);
  return config.documentClass;
}

export function typeLabel(documentName: string, type: string): string {
  const key = documentConfig(documentName)?.typeLabels?.[type] ?? `TYPES.${documentName}.${type}`;
  const label = localize(key);
  return label === key ? type : label;
}

/** `matters` picks the updates that count. */
export function onWrite(
  documentNames: string[],
  listener: () => unknown,
  matters: (document: Data, changes: Data) => boolean = () => true,
): void {
  for (const name of documentNames) {
    for (const action of ["create", "delete"]) client.Hooks.on(action + name, () => void listener());
    client.Hooks.on(
      `update${name}`,
      (document: Data, changes: Data) => void (matters(document, changes) && listener()),
    );
  }
}

import type { TypeDataModel } from "../common/data-model.ts";
import type { Data } from "../common/utils.ts";
import { Roll } from "./dice/index.ts";
import type { Document } from "./documents/document.ts";

export interface DocumentConfig extends Data {
  documentClass: typeof Document;
  dataModels: Record<string, typeof TypeDataModel>;
  typeLabels: Record<string, string>;
}

export interface StatusEffect extends Data {
  id: string;
  name: string;
  statuses?: string[];
}

/** Each kind of document adds its own entry, under its name. */
export const CONFIG = {
  debug: {},
  Dice: { rolls: [Roll], randomUniform: Math.random } as Data & { rolls: (typeof Roll)[] },
  TextEditor: { enrichers: [] },
  queries: {} as Record<string, (data: unknown, context: Data) => unknown>,
  sounds: { dice: "sounds/dice.wav", notification: "sounds/notify.wav" },
  specialStatusEffects: { DEFEATED: "dead", INVISIBLE: "invisible", BLIND: "blind" },
  statusEffects: [{ id: "dead", name: "Dead", img: "icons/svg/skull.svg" }] as StatusEffect[],
};

export function configOf(documentName: string): DocumentConfig {
  const config = Reflect.get(CONFIG, documentName) as DocumentConfig | undefined;
  if (!config?.documentClass) throw new Error(`The practice table has no ${documentName} documents.`);
  return config;
}

export const classOf = <Class = typeof Document>(documentName: string) => configOf(documentName).documentClass as Class;

const labelled = (...keys: string[]) => Object.fromEntries(keys.map((key) => [key, { label: key }]));

export function configureGeneration(generation: number): void {
  if (generation < 14) {
    CONFIG.Dice.rollModes = labelled("publicroll", "gmroll", "blindroll", "selfroll");
    configOf("ActiveEffect").legacyTransferral = true;
    return;
  }
  configOf("ChatMessage").modes = labelled("public", "gm", "blind", "self", "ic");
  const list = CONFIG.statusEffects;
  const keyed = new Proxy(list, { get: (_, key) => Reflect.get(list, key) ?? list.find(({ id }) => id === key) });
  Object.defineProperty(CONFIG, "statusEffects", {
    get: () => keyed,
    set(statuses: StatusEffect[]) {
      list.splice(0, list.length, ...statuses);
    },
  });
}

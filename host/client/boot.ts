import type { FromServer } from "../common/protocol.ts";
import { CONFIG, configOf, configureGeneration } from "./config.ts";
import { listen, send, welcome } from "./connection.ts";
import { configureDocuments, loadWorld } from "./documents/index.ts";
import { applyWrite } from "./documents/sync.ts";
import { game, isV14 } from "./game.ts";
import { installGlobals } from "./globals.ts";
import { Hooks } from "./hooks.ts";
import { Localization } from "./i18n.ts";
import { loadPacks } from "./packs.ts";
import { ClientSettings } from "./settings.ts";
import { canvas, configureInterface, mountInterface } from "./ui/index.ts";

const BUILDS: Record<number, number> = { 13: 351, 14: 367 };

function describeGame(): void {
  const { generation, manifest, userId, paused } = welcome;
  const build = BUILDS[generation] ?? 0;
  const release = { generation, build, version: `${generation}.${build}` };
  Object.assign(game, {
    release,
    data: { ...welcome.world },
    system: manifest,
    userId,
    paused,
    settings: new ClientSettings(),
  });
  const [key, initial] = isV14() ? ["messageMode", "public"] : ["rollMode", "publicroll"];
  game.settings.register("core", key, { type: String, default: initial });
  game.settings.register("core", "language", { type: String, default: "en" });
}

function loadStyles(folder: string): Promise<unknown> {
  const style = document.createElement("style");
  const imports = (game.system.styles ?? []).map((entry) => {
    const { src, layer = "system" } = typeof entry === "string" ? { src: entry } : entry;
    return `@import "${folder}${src}"${layer ? ` layer(${layer})` : ""};`;
  });
  style.textContent = imports.join("\n");
  document.head.append(style);
  return new Promise((resolve) => (style.onload = style.onerror = resolve));
}

function labelModels(): void {
  for (const [name, types] of Object.entries(game.documentTypes)) {
    const { dataModels, typeLabels } = configOf(name);
    for (const type of types) typeLabels[type] ??= `TYPES.${name}.${type}`;
    for (const model of Object.values(dataModels)) Localization.localizeDataModel(model);
  }
}

async function answer({ id, name, data, userId, timeout }: FromServer & { kind: "query" }): Promise<void> {
  try {
    const handler = CONFIG.queries[name];
    if (!handler) throw new Error(`The query "${name}" is not registered.`);
    const result = await handler(data, { timeout, ...(isV14() && { user: game.users.get(userId) }) });
    send({ kind: "answer", id, result });
  } catch (error) {
    send({ kind: "answer", id, error: (error as Error).message });
  }
}

function followServer(): void {
  listen({
    written: applyWrite,
    query: answer,
    answered: ({ result }) => result,
    paused: ({ paused, userId }) => game.togglePause(paused, { userId }),
    relayed: ({ name, args }) => game.socket.listeners(name).forEach((listener) => listener(...args)),
    presence({ userId, online }) {
      welcome.online = [...welcome.online.filter((id) => id !== userId), ...(online ? [userId] : [])];
      Hooks.callAll("userConnected", game.users.get(userId), online);
    },
  });
}

/** Foundry's order: the system's code, `init`, labels, documents, `setup`, the interface, `ready`. */
export async function boot(): Promise<void> {
  describeGame();
  configureDocuments();
  configureGeneration(game.release.generation);
  installGlobals();
  configureInterface();

  const { id, esmodules = [], languages } = game.system;
  const folder = `/systems/${id}/`;
  const labels = new Localization(String(game.settings.get("core", "language")));
  const loading = Promise.all([labels.initialize(languages, folder), loadStyles(folder)]);
  for (const path of esmodules) await import(/* @vite-ignore */ folder + path);
  Hooks.callAll("init");

  await loading;
  Object.assign(game.i18n, labels);
  labelModels();
  Hooks.callAll("i18nInit");

  loadPacks();
  loadWorld();
  Hooks.callAll("setup");

  await mountInterface();
  if (canvas.ready) Hooks.callAll("canvasReady", canvas);
  game.ready = true;
  Hooks.callAll("ready");
  followServer();
}

import type { Manifest } from "../common/protocol.ts";
import { Collection, type Data } from "../common/utils.ts";
import { send } from "./connection.ts";
import type { Actor } from "./documents/actor.ts";
import type { ChatMessage } from "./documents/chat-message.ts";
import type { Combats, Scenes, Users, WorldCollection } from "./documents/collections.ts";
import type { Document } from "./documents/document.ts";
import type { User } from "./documents/user.ts";
import { Hooks } from "./hooks.ts";
import { Localization } from "./i18n.ts";
import type { CompendiumCollection } from "./packs.ts";
import type { ClientSettings } from "./settings.ts";

type Listener = (...args: unknown[]) => unknown;

class Socket {
  #listeners: [string, Listener][] = [];

  on(name: string, listener: Listener): void {
    this.#listeners.push([name, listener]);
  }

  off(name: string, listener?: Listener): void {
    this.#listeners = this.#listeners.filter((each) => each[0] !== name || (listener && each[1] !== listener));
  }

  listeners(name: string): Listener[] {
    return this.#listeners.filter((each) => each[0] === name).map((each) => each[1]);
  }

  emit(name: string, ...args: unknown[]): void {
    send({ kind: "emit", name, args });
  }
}

/** A browser may refuse the clipboard, and then the older way is tried. */
async function copyPlainText(text: string): Promise<void> {
  await navigator.clipboard.writeText(text).catch(() => {
    const copy = (event: ClipboardEvent) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", copy);
    document.execCommand("copy");
    document.removeEventListener("copy", copy);
  });
}

/** As in Foundry, the world's collections and the user are not there until after the `init` hook. */
class Game {
  declare data: Data;
  declare userId: string;
  declare release: { generation: number; build: number; version: string };
  declare system: Manifest;
  declare documentTypes: Record<string, string[]>;
  declare settings: ClientSettings;
  declare users: Users;
  declare actors: WorldCollection<Actor>;
  declare messages: WorldCollection<ChatMessage>;
  declare scenes: Scenes;
  declare combats: Combats;

  ready = false;
  paused = false;
  _documentsReady = false;
  readonly view = "game";
  readonly world = { id: "practice", title: "Practice table" };
  readonly i18n = new Localization();
  readonly socket = new Socket();
  readonly modules = new Collection<Data>();
  readonly packs = Object.assign(new Collection<CompendiumCollection>(), {
    /** The table lists packs without folders, and asks each whether it is visible, so there is nothing to rebuild. */
    initializeTree(): void {},
  });
  readonly clipboard = { copyPlainText };
  readonly collections = new Collection<WorldCollection<Document>>();

  get version(): string {
    return this.release.version;
  }

  get user(): User {
    return (this.users?.get(this.userId) ?? null) as User;
  }

  get combat() {
    return this.combats.viewed;
  }

  logOut(): void {
    location.assign("/");
  }

  togglePause(paused = !this.paused, { broadcast = false, userId = this.userId } = {}): boolean {
    this.paused = paused;
    if (broadcast && this.user.isGM) send({ kind: "pause", paused });
    Hooks.callAll("pauseGame", paused, { broadcast, userId });
    return paused;
  }
}

export const game = new Game();

export const isV14 = (): boolean => game.release.generation >= 14;

import type { WebSocket } from "ws";
import { can, isGM } from "../common/permissions.ts";
import type { Fault, FromClient, FromServer, Stored, World } from "../common/protocol.ts";
import { Store } from "../common/store.ts";
import type { Asked, Logged } from "./log.ts";
import type { System } from "./system.ts";
import { vet } from "./vet.ts";
import { newId } from "./world.ts";

export type WriteDelay = number | ((write: Asked) => number | Promise<unknown>);

interface Page {
  id: string;
  userId: string;
  socket: WebSocket;
  /** How many more writes it may ask for before its connection is dropped. */
  writesLeft: number;
}

export interface SessionOptions {
  system: System;
  generation: number;
  world: World;
  faults: Fault[];
  writeDelay: WriteDelay;
  onChange(): void;
}

/** One world and the pages that are connected to it. */
export class Session {
  store: Store;
  writeDelay: WriteDelay;
  readonly writes: Logged[] = [];
  readonly #options: SessionOptions;
  readonly #pages = new Map<string, Page>();
  readonly #queries = new Map<string, (result: unknown, error?: string) => void>();
  #revision = 0;
  #paused = false;

  constructor(options: SessionOptions) {
    this.#options = options;
    this.writeDelay = options.writeDelay;
    this.store = new Store(options.world, options.faults);
  }

  get users(): Stored[] {
    return [...this.store.collection("User").values()];
  }

  admit(socket: WebSocket, userId: string): void {
    const { system, generation, faults } = this.#options;
    const page = { id: newId(), userId, socket, writesLeft: Infinity };
    if (!this.#online().includes(userId)) this.#broadcast({ kind: "presence", userId, online: true });
    this.#pages.set(page.id, page);
    const index = ({ _id, name, type, img, sort }: Stored) => ({ _id, name, type, img, sort });
    this.#send(page, {
      kind: "welcome",
      userId,
      pageId: page.id,
      generation,
      faults,
      manifest: system.manifest,
      world: this.store.toWorld(),
      indexes: Object.fromEntries([...system.packs].map(([name, documents]) => [name, documents.map(index)])),
      online: this.#online(),
      paused: this.#paused,
      revision: this.#revision,
    });
    socket.on("message", (text) => void this.#receive(page, String(text)).catch(() => this.#drop(page)));
    for (const event of ["close", "error"]) socket.on(event, () => this.#drop(page));
  }

  /** The page's next `count` writes land. It never hears of the last, and any after that are lost. */
  dropAfter(pageId: string, count: number): void {
    const page = this.#pages.get(pageId);
    if (!page) throw new Error(`No page with the id ${pageId} is connected.`);
    page.writesLeft = count;
  }

  reset(world: World): void {
    this.store = new Store(world, this.#options.faults);
    this.writes.length = 0;
    this.#paused = false;
    this.#broadcast({ kind: "reset" });
    this.#pages.clear();
    this.#options.onChange();
  }

  #online(): string[] {
    return [...new Set([...this.#pages.values()].map((page) => page.userId))];
  }

  #send(page: Page, message: FromServer): void {
    if (this.#pages.has(page.id)) page.socket.send(JSON.stringify(message));
  }

  #broadcast(message: FromServer, except?: Page): void {
    const text = JSON.stringify(message);
    for (const page of this.#pages.values()) if (page !== except) page.socket.send(text);
  }

  #drop(page: Page): void {
    if (!this.#pages.delete(page.id)) return;
    page.socket.close();
    if (!this.#online().includes(page.userId))
      this.#broadcast({ kind: "presence", userId: page.userId, online: false });
  }

  async #receive(page: Page, text: string): Promise<void> {
    const message = JSON.parse(text) as FromClient;
    const user = this.store.collection("User").get(page.userId);
    const { system, faults } = this.#options;
    if (!user || !this.#pages.has(page.id)) return;
    if (message.kind === "write") return this.#write(page, user, message);
    if (message.kind === "query") return this.#query(page, user, message);
    if (message.kind === "answer") return this.#queries.get(message.id)?.(message.result, message.error);
    if (message.kind === "pause" && isGM(user)) {
      this.#paused = message.paused;
      this.#broadcast({ kind: "paused", paused: message.paused, userId: user._id }, page);
    }
    if (message.kind === "emit" && system.manifest.socket && message.name === `system.${system.manifest.id}`) {
      const args = [message.args[0], ...(faults.includes("noSocketSender") ? [] : [user._id])];
      this.#broadcast(
        { kind: "relayed", name: message.name, args },
        faults.includes("socketEchoes") ? undefined : page,
      );
    }
  }

  #query(page: Page, user: Stored, { ticket, ...query }: FromClient & { kind: "query" }): void {
    const id = newId();
    const settle = (result: unknown, reason?: string) => {
      this.#queries.delete(id);
      this.#send(
        page,
        reason === undefined ? { kind: "answered", ticket, result } : { kind: "refused", ticket, reason },
      );
    };
    const asked = [...this.#pages.values()].filter(({ userId }) => userId === query.userId);
    if (!can(user, "QUERY_USER")) return settle(null, `User ${user.name} lacks permission to query users.`);
    if (!asked.length) return settle(null, `User [${query.userId}] is not active.`);
    this.#queries.set(id, settle);
    if (query.timeout) setTimeout(() => this.#queries.get(id)?.(null, "The query timed out."), query.timeout).unref();
    for (const each of asked) this.#send(each, { ...query, id, userId: user._id });
  }

  async #write(page: Page, user: Stored, { write, ticket, seen }: FromClient & { kind: "write" }): Promise<void> {
    const left = --page.writesLeft;
    if (left <= 0) this.#drop(page);
    if (left < 0) return;
    const { store, writeDelay } = this;
    const asked = { ...write, user: String(user.name), pageId: page.id, seen };
    const delay = await (typeof writeDelay === "function" ? writeDelay(asked) : writeDelay);
    if (typeof delay === "number" && delay > 0) await new Promise((resolve) => setTimeout(resolve, delay));
    if (store !== this.store) return;

    try {
      const { system, faults } = this.#options;
      const vetted = vet(store, user, write, { manifest: system.manifest, faults });
      store.apply(vetted);
      const revision = ++this.#revision;
      const written = { kind: "written", write: vetted, userId: user._id, revision } as const;
      this.writes.push({ ...asked, data: vetted.data, revision });
      this.#broadcast(written, page);
      this.#send(page, { ...written, ticket });
      this.#options.onChange();
    } catch (error) {
      const reason = (error as Error).message;
      this.writes.push({ ...asked, refused: reason });
      this.#send(page, { kind: "refused", ticket, reason });
    }
  }
}

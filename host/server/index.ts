import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { WebSocketServer } from "ws";
import { type Fault, FAULTS, type World } from "../common/protocol.ts";
import { clientScript } from "./bundle.ts";
import { fileRoute, reply, type Route } from "./files.ts";
import { inSequence, type Logged } from "./log.ts";
import { Session, type WriteDelay } from "./session.ts";
import { readSystem } from "./system.ts";
import { readWorld, saveWorld, type Seat, SEATS, type Seed, seedWorld } from "./world.ts";

export { type Fault, FAULTS, type Route, type Seed };
export { userId } from "./world.ts";

export interface HostOptions {
  /** A built package, with its system.json. */
  systemDir: string;
  generation?: 13 | 14;
  /** By default, any free one. */
  port?: number;
  /** Keeps the world between runs. */
  worldFile?: string;
  /** What a new world holds, and what a reset goes back to. */
  world?: Seed;
  users?: Seat[];
  /** Milliseconds before each write lands. A function may also return a promise, to hold a write back. */
  writeDelay?: WriteDelay;
  faults?: Fault[];
  /** More handlers, by exact path. */
  routes?: Record<string, Route>;
}

export interface Host {
  readonly url: string;
  /** Every write since the last `clearWrites`, in the order in which they landed or were refused. */
  readonly writes: readonly Logged[];
  clearWrites(): void;
  writesInSequence(): number;
  setWriteDelay(delay: WriteDelay): void;
  dropAfter(pageId: string, count: number): void;
  world(): World;
  reset(world?: Seed): void;
  close(): Promise<void>;
}

const SAVE_AFTER = 500;

/** Anyone who reaches the table may take the GM's seat, so it answers only its own pages on this machine. */
function isOwnPage({ headers: { host = "", origin } }: IncomingMessage): boolean {
  return /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) && (!origin || origin === `http://${host}`);
}

const addressOf = (request: IncomingMessage) => new URL(`http://localhost/${request.url?.slice(1)}`);

const json =
  (value: () => unknown): Route =>
  (_request, response) =>
    reply(response, 200, "application/json", JSON.stringify(value()));

export async function startHost(options: HostOptions): Promise<Host> {
  const { systemDir, generation = 14, port = 0, worldFile, users = SEATS, writeDelay = 0, faults = [] } = options;
  if (![13, 14].includes(generation)) throw new Error(`The host stands in for v13 or v14, not v${generation}.`);
  const unknown = faults.find((fault) => !(fault in FAULTS));
  if (unknown) throw new Error(`There is no fault "${unknown}". There are ${Object.keys(FAULTS).join(", ")}.`);
  const [system, script] = await Promise.all([readSystem(systemDir), clientScript()]);

  let saving: NodeJS.Timeout | undefined;
  const save = () => {
    clearTimeout(saving);
    saving = undefined;
    try {
      if (worldFile) saveWorld(worldFile, session.store.toWorld());
    } catch (error) {
      console.error(`The world was not saved to ${worldFile}. ${(error as Error).message}`);
    }
  };
  const onChange = () => void (saving ??= setTimeout(save, SAVE_AFTER));
  const fresh = (seed = options.world ?? {}) => seedWorld(seed, users);
  const world = (worldFile && readWorld(worldFile, users)) || fresh();
  const session = new Session({ system, generation, world, faults, writeDelay, onChange });

  const files = fileRoute(system.manifest.id, systemDir);
  const routes: Record<string, Route> = {
    "/host/client.js": (_request, response) => reply(response, 200, "text/javascript", script),
    "/host/users": json(() => session.users.map(({ name, role }) => ({ name, role }))),
    "/host/reset": (request, response) => {
      if (request.method !== "POST") return reply(response, 405, "text/plain", "A reset must be posted.");
      reply(response, 200, "text/plain", "");
      session.reset(fresh());
    },
    ...Object.fromEntries([...system.packs].map(([name, documents]) => [`/host/packs/${name}`, json(() => documents)])),
    ...options.routes,
  };
  const server = createServer(async (request, response) => {
    if (!isOwnPage(request))
      return reply(response, 403, "text/plain", "The practice table answers only its own pages.");
    try {
      await (routes[addressOf(request).pathname] ?? files)(request, response);
    } catch (error) {
      if (response.headersSent) response.end();
      else reply(response, 500, "text/plain", (error as Error).message);
    }
  });
  const sockets = new WebSocketServer({ noServer: true });
  server.on("upgrade", (request, stream, head) => {
    if (!isOwnPage(request)) return stream.destroy();
    sockets.handleUpgrade(request, stream, head, (socket) => {
      const user = session.users.find(({ name }) => name === addressOf(request).searchParams.get("user"));
      if (user) session.admit(socket, user._id);
      else socket.close();
    });
  });
  await once(server.listen(port, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    writes: session.writes,
    clearWrites: () => void (session.writes.length = 0),
    writesInSequence: () => inSequence(session.writes),
    setWriteDelay: (delay) => void (session.writeDelay = delay),
    dropAfter: (pageId, count) => session.dropAfter(pageId, count),
    world: () => session.store.toWorld(),
    reset: (seed) => session.reset(fresh(seed)),
    async close() {
      for (const socket of sockets.clients) socket.terminate();
      if (saving) save();
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}

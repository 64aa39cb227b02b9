import type { FromClient, FromServer, Welcome, Write } from "../common/protocol.ts";
import { Store } from "../common/store.ts";

type Listeners = { [Kind in FromServer["kind"]]?: (message: FromServer & { kind: Kind }) => unknown };

const waiting = new Map<number, { resolve(value: unknown): void; reject(error: Error): void }>();
let socket: WebSocket;
let tickets = 0;
let revision = 0;
let listeners: Listeners | undefined;
const early: FromServer[] = [];

/** Both are set by `connect`, before any of the system's code runs. */
export let welcome: Welcome;
export let store: Store;

export const send = (message: FromClient): void => socket.send(JSON.stringify(message));

/** Settles with what the listener makes of the server's answer. It never settles once the connection is lost. */
export function ask<Result>(message: (ticket: number) => FromClient): Promise<Result> {
  const ticket = ++tickets;
  send(message(ticket));
  return new Promise((resolve, reject) => waiting.set(ticket, { resolve: resolve as () => void, reject }));
}

export const askToWrite = <Result>(write: Write): Promise<Result> =>
  ask((ticket) => ({ kind: "write", write, ticket, seen: revision }));

function receive(message: FromServer): void {
  if (message.kind === "reset") return location.reload();
  if (!listeners) return void early.push(message);
  const ticket = ("ticket" in message && message.ticket) || 0;
  const asker = waiting.get(ticket);
  waiting.delete(ticket);
  if (message.kind === "refused") return asker?.reject(new Error(message.reason));
  if (message.kind === "written") revision = message.revision;
  const result = (listeners[message.kind] as ((message: FromServer) => unknown) | undefined)?.(message);
  asker?.resolve(result);
}

/** Messages are held back until there are documents for them to change. */
export function listen(given: Listeners): void {
  listeners = given;
  for (const message of early.splice(0)) receive(message);
}

export function connect(userName: string, onLost: () => void): Promise<void> {
  socket = new WebSocket(`ws://${location.host}/?user=${encodeURIComponent(userName)}`);
  return new Promise((resolve, reject) => {
    socket.onclose = () => (welcome ? onLost() : reject(new Error(`There is no seat named "${userName}".`)));
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data) as FromServer;
      if (message.kind !== "welcome") return receive(message);
      welcome = message;
      store = new Store(message.world, message.faults);
      revision = message.revision;
      resolve();
    };
  });
}

import { isRecord } from "../engine/changes.ts";
import { ID } from "./id.ts";

type Listener = (data: unknown, sender: User.Implementation) => void;

const CHANNEL = `system.${ID}`;
const listeners = new Map<unknown, Listener>();

/** Reaches every other client. */
export function emit(topic: string, data: unknown = null): void {
  game.socket.emit(CHANNEL, { topic, data });
}

/** The data is whatever another client chose to send. Only the sender, whom the server names, can be trusted. */
export const listen = (topic: string, listener: Listener): void => void listeners.set(topic, listener);

export function openSocket(): void {
  game.socket.on(CHANNEL, (message: unknown, senderId: string) => {
    const sender = game.users.get(senderId);
    if (sender && isRecord(message)) listeners.get(message.topic)?.(message.data, sender);
  });
}

/** Whether this user's client is the one that resolves exchanges. It may be one of several tabs. */
export const isActiveGM = (): boolean => game.users.activeGM?.id === game.user.id;

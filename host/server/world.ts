import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { isData, withIds } from "../common/patch.ts";
import { COLLECTIONS, type Data, type World } from "../common/protocol.ts";

export interface Seat extends Data {
  name: string;
  /** 1 is a player, 2 a trusted player, 3 an assistant GM and 4 a GM. */
  role: number;
}

/** Documents may leave out ids and defaults. Settings may be given as `{ "namespace.key": value }`. */
export type Seed = { [Key in keyof World]?: Key extends "settings" ? Data | Data[] : Data[] };

export const SEATS: Seat[] = [
  { name: "GM", role: 4 },
  { name: "Assistant", role: 3 },
  ...[1, 2, 3, 4].map((number) => ({ name: `Player ${number}`, role: 1 })),
];

export const newId = (): string => randomBytes(8).toString("hex");

/** A seat's id follows from its name, so that a seed can give it ownership. */
export const userId = (name: string): string =>
  name
    .replace(/[^a-z0-9]/gi, (letter) => (letter === " " ? "" : letter.charCodeAt(0).toString(36)))
    .padEnd(16, "x")
    .slice(-16);

export function seedWorld(seed: Seed, seats: Seat[]): World {
  const known: string[] = Object.values(COLLECTIONS);
  const stray = Object.keys(seed).find((key) => !known.includes(key));
  if (stray) throw new Error(`A world has no "${stray}". It has ${known.join(", ")}.`);

  const { settings = [], messages = [] } = seed;
  const filled: Record<string, Data[] | undefined> = {
    users: seats.map((seat) => ({ _id: userId(seat.name), ...seat })),
    scenes: [{ name: "Scene", active: true }],
    ...seed,
    messages: messages.map((message, index) => ({ timestamp: Date.now() - messages.length + index, ...message })),
    settings: Array.isArray(settings)
      ? settings
      : Object.entries(settings).map(([key, value]) => ({ key, value: JSON.stringify(value) })),
  };
  const entries = Object.entries(COLLECTIONS).map(([documentName, key]) => [
    key,
    (filled[key] ?? []).map((data) => withIds(documentName, data, newId)),
  ]);
  return JSON.parse(JSON.stringify(Object.fromEntries(entries))) as World;
}

export function readWorld(file: string, seats: Seat[]): World | undefined {
  if (!existsSync(file)) return undefined;
  try {
    const saved: unknown = JSON.parse(readFileSync(file, "utf8").replace(/^\uFEFF/, ""));
    if (!isData(saved)) throw new Error("It does not hold an object.");
    return seedWorld(saved, seats);
  } catch (cause) {
    const advice = "The file is unchanged: mend it, or move it away to start again.";
    throw new Error(`${file} is not a saved world. ${(cause as Error).message} ${advice}`, { cause });
  }
}

/** Goes through a second file, so that a crash never leaves half a world. */
export function saveWorld(file: string, world: World): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.part`, JSON.stringify(world));
  renameSync(`${file}.part`, file);
}

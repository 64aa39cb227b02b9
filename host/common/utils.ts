export * from "./merge.ts";
export * from "./objects.ts";
export { Collection } from "./collection.ts";

const ID_CHARACTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

export function randomID(length = 16): string {
  const draws = crypto.getRandomValues(new Uint32Array(length));
  return Array.from(draws, (draw) => ID_CHARACTERS[draw % ID_CHARACTERS.length]).join("");
}

export const isValidId = (id: unknown): id is string => typeof id === "string" && /^[A-Za-z0-9]{16}$/.test(id);

export function debounce<Args extends unknown[]>(callback: (...args: Args) => unknown, delay: number) {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return function (this: unknown, ...args: Args): void {
    clearTimeout(timer);
    timer = setTimeout(() => callback.apply(this, args), delay);
  };
}

/** Calls once per `delay` at most, at its end, with the latest arguments. */
export function throttle<Args extends unknown[]>(callback: (...args: Args) => unknown, delay: number) {
  let latest: Args | undefined;
  return function (this: unknown, ...args: Args): void {
    const waiting = latest;
    latest = args;
    if (waiting) return;
    setTimeout(() => {
      const due = latest as Args;
      latest = undefined;
      callback.apply(this, due);
    }, delay);
  };
}

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

export const escapeHTML = (value: unknown): string => String(value).replace(/[&<>"']/g, (mark) => ENTITIES[mark] ?? "");

/** Whether `version` is later than `than`. Parts compare as numbers where both are numbers. */
export function isNewerVersion(version: string | number, than: string | number): boolean {
  const others = String(than).split(".");
  for (const [index, part] of String(version).split(".").entries()) {
    const other = others[index];
    if (other === undefined) return true;
    const difference = Number(part) - Number(other);
    if (Number.isNaN(difference) ? part !== other : difference) return difference ? difference > 0 : part > other;
  }
  return false;
}

export interface ResolvedUuid {
  uuid: string;
  /** The pack or world collection, once there is a game. */
  collection?: unknown;
  /** The pack's id. Not part of Foundry's result. */
  pack?: string;
  type?: string;
  id?: string;
  primaryType?: string;
  primaryId?: string;
  documentType?: string;
  documentId?: string;
  /** Names and ids in turn, below the primary document. */
  embedded: string[];
}

interface Relative {
  uuid: string;
  documentName: string;
  parent?: Relative | null;
}

/** ".id" names a sibling, and ".Name.id" a child. */
function absolute(uuid: string, relative: Relative): string {
  if (uuid.split(".").length % 2) return relative.uuid + uuid;
  return relative.uuid.replace(/\.[^.]+$/, "") + uuid;
}

export function parseUuid(given: unknown, { relative }: { relative?: Relative } = {}): ResolvedUuid | null {
  if (typeof given !== "string" || !given) return null;
  const uuid = given.startsWith(".") && relative ? absolute(given, relative) : given;
  const parts = uuid.split(".");
  const pack = parts[0] === "Compendium" ? parts.splice(0, 3).slice(1).join(".") : undefined;
  if (!parts.length || parts.length % 2 || parts.includes("")) return null;
  const [documentType = "", documentId, ...embedded] = parts;
  const [type, id] = parts.slice(-2);
  const { game } = globalThis as { game?: Partial<Record<"packs" | "collections", Map<string, unknown>>> };
  const collection = pack ? game?.packs?.get(pack) : game?.collections?.get(documentType);
  const primary = embedded.length ? { primaryType: documentType, primaryId: documentId } : {};
  return { uuid, collection, pack, type, id, documentType, documentId, embedded, ...primary };
}

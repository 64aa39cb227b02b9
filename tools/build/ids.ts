import { createHash } from "node:crypto";

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

/** A Foundry document id that depends only on its parts, so links to it survive every rebuild. */
export function stableId(...parts: (string | number)[]): string {
  const bytes = createHash("sha256").update(parts.join("/")).digest().subarray(0, 16);
  return Array.from(bytes, (byte) => ALPHABET[byte % ALPHABET.length]).join("");
}

export const isId = (id: unknown): id is string => typeof id === "string" && /^[A-Za-z0-9]{16}$/.test(id);

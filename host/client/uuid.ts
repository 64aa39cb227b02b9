import { parseUuid } from "../common/utils.ts";
import type { Document } from "./documents/document.ts";
import { game } from "./game.ts";

interface Options {
  relative?: Document;
  invalid?: boolean;
  strict?: boolean;
}

export function descend(
  from: Document | null | undefined,
  [name, id, ...rest]: string[],
  invalid = false,
): Document | null {
  if (!from || !name || !id) return from ?? null;
  return descend(from.getEmbeddedDocument(name, id, { invalid }), rest, invalid);
}

/** Gives only the index entry of a compendium document that has not been loaded. */
export function fromUuidSync(uuid: unknown, { relative, invalid, strict = true }: Options = {}): Document | null {
  const parsed = parseUuid(uuid, { relative });
  if (!parsed) return null;
  const { pack: packId, documentType = "", documentId = "", embedded } = parsed;
  if (!packId) return descend(game.collections.get(documentType)?.get(documentId, { invalid }), embedded, invalid);
  if (embedded.length && strict) throw new Error(`${parsed.uuid} is embedded in a compendium, so it must be awaited.`);
  const pack = embedded.length ? undefined : game.packs.get(packId);
  const entry = pack?.index.get(documentId);
  return pack?.get(documentId) ?? (entry ? ({ ...entry, pack: packId } as unknown as Document) : null);
}

export async function fromUuid(uuid: unknown, options: Options = {}): Promise<Document | null> {
  const parsed = parseUuid(uuid, options);
  if (!parsed?.pack) return fromUuidSync(uuid, options);
  return descend(await game.packs.get(parsed.pack)?.getDocument(parsed.documentId ?? ""), parsed.embedded);
}

import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { ClassicLevel } from "classic-level";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { packPath, type Pack } from "./manifest.ts";
import { EMBEDDED, type Identified } from "./sources.ts";

const COLLECTIONS: Record<string, string> = {
  Actor: "actors",
  Item: "items",
  JournalEntry: "journal",
  Macro: "macros",
  RollTable: "tables",
};

/** Gives a document and all that it embeds their database keys, such as `!actors.items!<actor id>.<item id>`. */
function assignKeys(document: Identified, collections: string, ids: string): string[] {
  const key = `!${collections}!${ids}`;
  document["_key"] = key;
  const embedded = EMBEDDED.flatMap((name) =>
    ((document[name] ?? []) as Identified[]).flatMap((child) =>
      assignKeys(child, `${collections}.${name}`, `${ids}.${child._id}`),
    ),
  );
  return [key, ...embedded];
}

async function countEntries(folder: string): Promise<number> {
  const database = new ClassicLevel(folder);
  const keys = await database.keys().all();
  await database.close();
  return keys.length;
}

/** Compiles a pack from its documents, keyed by source file. The CLI can skip one silently, so they are counted. */
export async function writePack(pack: Pack, documents: Map<string, Identified>, outDir: string): Promise<void> {
  const collection = COLLECTIONS[pack.type];
  if (!collection) throw new Error(`system.json: the build cannot compile ${pack.name}, a pack of type ${pack.type}.`);
  const destination = join(outDir, packPath(pack));
  const staging = mkdtempSync(join(tmpdir(), "velvet-dice-pack-"));
  const owners = new Map<string, string>();
  try {
    for (const [file, source] of documents) {
      const document = structuredClone(source);
      for (const key of assignKeys(document, collection, document._id)) {
        if (owners.has(key)) throw new Error(`${file}: ${key} is also used in ${owners.get(key)}.`);
        owners.set(key, file);
      }
      writeFileSync(join(staging, `${owners.size}.json`), JSON.stringify(document));
    }
    await compilePack(staging, destination);
  } finally {
    rmSync(staging, { recursive: true });
  }

  const count = await countEntries(destination);
  if (count !== owners.size) throw new Error(`The pack ${pack.name} holds ${count} of ${owners.size} documents.`);
  // LevelDB's lock and its diary of this build are not data.
  for (const name of ["LOCK", "LOG", "LOG.old"]) rmSync(join(destination, name), { force: true });
}

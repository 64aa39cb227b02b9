import { ClassicLevel } from "classic-level";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { embeddedIn } from "../common/patch.ts";
import { COLLECTIONS, type Manifest, type Stored } from "../common/protocol.ts";

export interface System {
  manifest: Manifest;
  packs: Map<string, Stored[]>;
}

/** LevelDB writes to any folder that it opens, and locks it, so a copy is read. */
async function readEntries(folder: string): Promise<Map<string, Stored>> {
  const copy = mkdtempSync(join(tmpdir(), "host-pack-"));
  try {
    cpSync(folder, copy, { recursive: true });
    const database = new ClassicLevel<string, Stored>(copy, { valueEncoding: "json", createIfMissing: false });
    const entries = await database.iterator().all();
    await database.close();
    return new Map(entries);
  } finally {
    rmSync(copy, { recursive: true, force: true });
  }
}

/** A stored document lists the ids of what it embeds, and each of those has an entry of its own. */
async function readPack(folder: string, type: string): Promise<Stored[]> {
  const entries = await readEntries(folder);
  const assemble = (documentName: string, collections: string, ids: string): Stored => {
    const data = entries.get(`!${collections}!${ids}`);
    if (!data) throw new Error(`The pack in ${folder} lacks the entry !${collections}!${ids}.`);
    for (const [childName, field] of embeddedIn(documentName)) {
      const children = (data[field] ?? []) as string[];
      data[field] = children.map((id) => assemble(childName, `${collections}.${field}`, `${ids}.${id}`));
    }
    return data;
  };
  const collection = COLLECTIONS[type as keyof typeof COLLECTIONS];
  const roots = [...entries].filter(([key]) => key.startsWith(`!${collection}!`));
  return roots.map(([, { _id }]) => assemble(type, collection, _id));
}

export async function readSystem(folder: string): Promise<System> {
  const file = join(folder, "system.json");
  if (!existsSync(file)) throw new Error(`${folder} is not a built system: it has no system.json.`);
  const manifest = JSON.parse(readFileSync(file, "utf8")) as Manifest;
  const packs = (manifest.packs ?? []).map(
    async ({ name, type, path = `packs/${name}` }) => [name, await readPack(join(folder, path), type)] as const,
  );
  return { manifest, packs: new Map(await Promise.all(packs)) };
}

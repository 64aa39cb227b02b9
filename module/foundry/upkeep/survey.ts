import { isRecord } from "../../engine/changes.ts";
import { say } from "../../engine/text.ts";
import { word } from "../viewer.ts";
import type { Note } from "./repair.ts";
import { type Data, type Kind, listOf, type Plan, revised, revisedDelta } from "./revise.ts";

/** The world's data as the server sent it. */
export type StoredWorld = Readonly<Record<"actors" | "items" | "scenes", unknown>>;

export interface Writable {
  readonly items?: Shelf;
  readonly tokens?: Shelf;
  update(data: object, operation: object): Promise<unknown>;
}

interface Shelf {
  get(id: string): Writable | undefined;
  getInvalid(id: string, options: { strict: false }): Writable | undefined;
}

type Pack = foundry.documents.collections.CompendiumCollection.Any;

/** One document to look at. */
export interface Job {
  readonly where: string;
  readonly pack?: Pack;
  /** The fields to replace, or null. */
  revise(plan: Plan, note: Note): Data | null;
  find(): Promise<Writable | undefined>;
}

type Place = Omit<Job, "revise">;

function on(shelf: unknown, { _id }: Data): Writable | undefined {
  const documents = shelf as Shelf | undefined;
  return documents?.get(String(_id)) ?? documents?.getInvalid(String(_id), { strict: false });
}

const inside = (parent: Place, shelf: "items" | "tokens", source: Data): Place => ({
  ...parent,
  where: `${parent.where} › ${String(source.name)}`,
  find: async () => on((await parent.find())?.[shelf], source),
});

function jobsOf(kind: Kind, source: Data, place: Place): Job[] {
  const revise: Job["revise"] = (plan, note) => {
    const result = revised(plan, kind, source, note);
    return result === source ? null : { system: result.system, flags: result.flags };
  };
  const items = listOf(source.items).flatMap((item) => jobsOf("Item", item, inside(place, "items", item)));
  return [{ ...place, revise }, ...items];
}

function tokenJobs(scene: Data, place: Place, types: ReadonlyMap<unknown, unknown>): Job[] {
  // A linked token keeps its differences, and shows them again once unlinked.
  return listOf(scene.tokens).map((token) => ({
    ...inside(place, "tokens", token),
    revise(plan, note) {
      if (!isRecord(token.delta)) return null;
      const delta = revisedDelta(plan, token.delta, types.get(token.actorId), note);
      return delta === token.delta ? null : { delta };
    },
  }));
}

const EMBEDDED: Readonly<Record<string, readonly string[]>> = { Actor: ["items"], Item: [], Scene: ["tokens"] };

/** An index holds values as they are stored, while a loaded document has been cleaned. */
async function storedIn(pack: Pack): Promise<Data[]> {
  const embedded = EMBEDDED[pack.documentName] ?? [];
  const fields = pack.documentName === "Scene" ? embedded : ["type", "system", "flags", ...embedded];
  const entries = structuredClone([...(await pack.getIndex({ fields } as never))]) as Data[];
  for (const entry of entries) {
    const lacking = embedded.filter((name) => !Array.isArray(entry[name]) || !entry[name].every(isRecord));
    const loaded = lacking.length ? ((await pack.getDocument(String(entry._id)))?.toObject() as Data | undefined) : {};
    for (const name of lacking) entry[name] = loaded?.[name];
  }
  return entries;
}

/** Every actor, item, token and card of the world and of its own compendia. */
export async function survey(world: StoredWorld): Promise<Job[]> {
  const types = new Map(listOf(world.actors).map(({ _id, type }) => [_id, type]));
  const jobs = (kind: string, source: Data, place: Place) =>
    kind === "Scene" ? tokenJobs(source, place, types) : jobsOf(kind as Kind, source, place);
  const inWorld = (kind: string, sources: unknown, shelf: unknown) =>
    listOf(sources).flatMap((source) => {
      const where = String(source.name ?? word(say("UPKEEP.card", { id: String(source._id) })));
      return jobs(kind, source, { where, find: async () => on(shelf, source) });
    });
  const found = [
    inWorld("Actor", world.actors, game.actors),
    inWorld("Item", world.items, game.items),
    inWorld("Scene", world.scenes, game.scenes),
    inWorld(
      "ChatMessage",
      game.messages.map((message) => message.toObject()),
      game.messages,
    ),
  ];
  for (const pack of game.packs) {
    if (pack.metadata.packageType !== "world" || !(pack.documentName in EMBEDDED)) continue;
    for (const source of await storedIn(pack)) {
      const find = async () =>
        ((await pack.getDocument(String(source._id))) as Writable | undefined) ?? on(pack, source);
      found.push(jobs(pack.documentName, source, { where: `${pack.title} › ${String(source.name)}`, pack, find }));
    }
  }
  return found.flat();
}

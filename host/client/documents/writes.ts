import { DataModel } from "../../common/data-model.ts";
import type { Action, Stored } from "../../common/protocol.ts";
import { applyDiff, type Data, deepClone, expandObject, isEmpty } from "../../common/utils.ts";
import { askToWrite, welcome } from "../connection.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { notifications } from "../ui/notifications.ts";
import type { Document } from "./document.ts";
import { toWire } from "./wire.ts";

export interface Operation extends Data {
  parent?: Document | null;
  pack?: string | null;
}

type Class = typeof Document;

/** Where documents are kept: in a parent, else in a pack, else in the world. */
export interface Place {
  parent: Document | null;
  pack: string | null;
}

const siblingsIn = ({ parent, pack }: Place, documentName: string) =>
  parent ? parent._collectionOf(documentName) : pack ? game.packs.get(pack) : game.collections.get(documentName);

export function findDocument(documentName: string, id: string, place: Place): Document | undefined {
  const options = { invalid: true };
  return (
    place.parent?.getEmbeddedDocument(documentName, id, options) ?? siblingsIn(place, documentName)?.get(id, options)
  );
}

function existing({ documentName }: Class, id: unknown, place: Place): Document {
  const document = findDocument(documentName, String(id), place);
  if (!document) throw new Error(`${documentName} "${id}" does not exist.`);
  return document;
}

async function split({ parent = null, pack: named, ...options }: Operation, defaults: Data = {}) {
  const pack = named ?? parent?.pack ?? null;
  if (pack && game.packs.get(pack)?.locked !== false) throw new Error(`The compendium ${pack} is locked.`);
  if (pack && !parent) await game.packs.get(pack)?.getDocuments();
  return {
    place: { parent, pack },
    options: { render: true, modifiedTime: Date.now(), ...defaults, ...options } as Data,
  };
}

/** Invalid data shows a notice and is skipped. The caller learns of it only from the result. */
function orNotice<Result>(attempt: () => Result): Result | undefined {
  try {
    return attempt();
  } catch (error) {
    notifications.error(error as Error);
    return undefined;
  }
}

function hooksAllow(hook: string, document: Document, options: Data, ...data: Data[]): boolean {
  return Boolean(options.noHook) || Hooks.call(hook + document.documentName, document, ...data, options, game.userId);
}

async function submit(action: Action, { documentName }: Class, { parent, pack }: Place, data: Data[], options: Data) {
  if (!data.length) return [];
  const parentUuid = parent?.uuid ?? (pack && `Compendium.${pack}`);
  const write = { action, documentName, parentUuid, data: data as Stored[], options };
  return askToWrite<Document[]>(write).catch((error: Error) => {
    notifications.error(error, { console: false });
    throw error;
  });
}

export async function createDocuments(Class: Class, list: object[], operation: Operation): Promise<Document[]> {
  const { place, options } = await split(operation);
  const documents: Document[] = [];
  for (const given of list) {
    const data = given instanceof DataModel ? given.toObject() : expandObject(deepClone(given));
    const document = orNotice(
      () => new Class({ ...deepClone(data), ...(!options.keepId && { _id: null }) }, { ...place }),
    );
    if (!document || (await document._preCreate(data, options, game.user)) === false) continue;
    if (hooksAllow("preCreate", document, options, data)) documents.push(document);
  }
  if ((await Class._preCreateOperation(documents, options, game.user)) === false) return [];
  const sources = documents.map((document) => document.toObject());
  for (const { ownership } of place.parent ? [] : sources) if (ownership) (ownership as Data)[game.userId] ??= 3;
  return submit("create", Class, place, sources, options);
}

export async function updateDocuments(Class: Class, updates: Data[], operation: Operation): Promise<Document[]> {
  const { place, options } = await split(operation, { diff: true, recursive: true });
  const [documents, data]: [Document[], Data[]] = [[], []];
  for (const update of updates) {
    const document = existing(Class, update._id, place);
    const changes = expandObject(deepClone(update));
    if ((await document._preUpdate(changes, options, game.user)) === false) continue;
    if (!hooksAllow("preUpdate", document, options, changes)) continue;
    const recursive = options.recursive !== false;
    const diff = orNotice(() => document.updateSource(changes, { dryRun: true, recursive }));
    if (!diff || (options.diff && isEmpty(diff) && !welcome.faults.includes("emptyDiffFires"))) continue;
    const revised = applyDiff(document.toObject(), diff);
    const sent = options.diff ? toWire(diff, revised) : toWire(changes, revised, recursive);
    documents.push(document);
    data.push({ ...sent, _id: document.id });
  }
  if ((await Class._preUpdateOperation(documents, options, game.user)) === false) return [];
  return submit("update", Class, place, data, options);
}

export async function deleteDocuments(Class: Class, ids: string[], operation: Operation): Promise<Document[]> {
  const { place, options } = await split(operation);
  const siblings = siblingsIn(place, Class.documentName);
  const documents: Document[] = [];
  for (const id of options.deleteAll ? [...(siblings?.keys() ?? [])] : ids) {
    const document = existing(Class, id, place);
    if ((await document._preDelete(options, game.user)) === false) continue;
    if (hooksAllow("preDelete", document, options)) documents.push(document);
  }
  if ((await Class._preDeleteOperation(documents, options, game.user)) === false) return [];
  const data = documents.map(({ _id }) => ({ _id }));
  return submit("delete", Class, place, data, options);
}

import { EMBEDDED, type FromServer, type Write } from "../../common/protocol.ts";
import type { Data } from "../../common/utils.ts";
import { store } from "../connection.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import type { WorldPack } from "../packs.ts";
import { descend } from "../uuid.ts";
import type { Document } from "./document.ts";
import { fromWire } from "./wire.ts";
import { findDocument, type Place } from "./writes.ts";

const VERBS = { create: "Create", update: "Update", delete: "Delete" } as const;

function guarded(callback: () => void): void {
  try {
    callback();
  } catch (error) {
    Hooks.onError("write", error as Error);
  }
}

/** Brings the world documents that a write touched, and the token actors made from them, into line with the store. */
function followStore({ documentName, data }: Write, { parent, pack }: Place): void {
  let root = parent;
  while (root?.parent) root = root.parent;
  const rootName = root?.documentName ?? documentName;
  const holder = pack ? (game.packs.get(pack) as WorldPack) : game.collections.get(rootName);
  for (const { _id } of root ? [root] : data) holder?._follow(_id);
  if (rootName !== "Actor" && rootName !== "Scene") return;
  if (documentName === "Actor" && parent) game.actors._follow(data[0]?._id ?? "");
  for (const scene of game.scenes) for (const token of scene.tokens) token._followActor();
}

function placeOf(parentUuid: string | null): Place {
  const [, pack = null, below = ""] = /^(?:Compendium\.(world\.[^.]+)\.?)?(.*)$/.exec(parentUuid ?? "") ?? [];
  const [name = "", id = "", ...embedded] = below.split(".");
  if (!below) return { parent: null, pack };
  if (pack) (game.packs.get(pack) as WorldPack)._follow(id);
  return { parent: descend(findDocument(name, id, { parent: null, pack }), embedded, true), pack };
}

function closeSheets(document: Document): void {
  for (const app of Object.values(document.apps)) void app.close();
  for (const children of Object.values(document.collections)) children.forEach(closeSheets);
}

function announce({ action, options }: Write, document: Document, changes: Data, userId: string): void {
  const verb = VERBS[action];
  if (verb === "Delete") {
    guarded(() => document._onDelete(options, userId));
    closeSheets(document);
  } else guarded(() => document[`_on${verb}`](changes, options, userId));
  const data = verb === "Update" ? [changes] : [];
  Hooks.callAll(action + document.documentName, document, ...data, options, userId);
  if (verb === "Update" && options.render !== false) {
    document.render(false, { renderContext: action + document.documentName, renderData: changes });
  }
  if (verb === "Create" && options.renderSheet && userId === game.userId) void document.sheet.render({ force: true });
}

/** Applies a write that the server has made, on every page alike. Returns the documents that it touched. */
export function applyWrite({ write, userId }: FromServer & { kind: "written" }): Document[] {
  const { action, documentName, parentUuid, data, options } = write;
  const place = placeOf(parentUuid);
  const { parent } = place;
  const findAll = () => data.map(({ _id }) => findDocument(documentName, _id, place));
  const doomed = action === "delete" ? findAll() : undefined;
  store.apply(write);
  followStore(write, place);

  const touched = (doomed ?? findAll()).flatMap((document, index) =>
    document ? [{ document, changes: fromWire(data[index] ?? {}) }] : [],
  );
  const documents = touched.map(({ document }) => document);
  for (const { document, changes } of touched) announce(write, document, changes, userId);

  const field = EMBEDDED[parent?.documentName ?? ""]?.[documentName];
  const details = touched.map(({ document, changes }) => (doomed ? document.id : changes));
  for (let above = field ? parent : null; above; above = above.parent) {
    const ancestor = above;
    guarded(() =>
      ancestor[`_on${VERBS[action]}DescendantDocuments`](parent, field, documents, details, options, userId),
    );
    if (options.render !== false) ancestor.render(false, { renderContext: action + field, renderData: details });
  }
  return documents;
}

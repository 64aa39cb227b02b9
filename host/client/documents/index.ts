import { COLLECTIONS } from "../../common/protocol.ts";
import { CONFIG, configOf } from "../config.ts";
import { store } from "../connection.ts";
import { game, isV14 } from "../game.ts";
import { ActiveEffect, ActiveEffectTypeDataModel } from "./active-effect.ts";
import { Actor } from "./actor.ts";
import { ChatMessage } from "./chat-message.ts";
import { Combats, Scenes, Users, WorldCollection } from "./collections.ts";
import { Combat } from "./combat.ts";
import { Combatant } from "./combatant.ts";
import type { Document } from "./document.ts";
import { Item } from "./item.ts";
import { Folder, JournalEntry, JournalEntryPage, Macro, Setting } from "./plain.ts";
import { RollTable, TableResult } from "./roll-table.ts";
import { Scene, TokenDocument } from "./token.ts";
import { User } from "./user.ts";

export const documents = {
  ActiveEffect,
  Actor,
  ChatMessage,
  Combat,
  Combatant,
  Folder,
  Item,
  JournalEntry,
  JournalEntryPage,
  Macro,
  RollTable,
  Scene,
  Setting,
  TableResult,
  TokenDocument,
  User,
};

const SPECIAL: Record<string, new (documentName: string) => WorldCollection<Document>> = {
  User: Users,
  Scene: Scenes,
  Combat: Combats,
};

export function configureDocuments(): void {
  game.documentTypes = {};
  for (const documentClass of Object.values(documents)) {
    const { documentName } = documentClass;
    Object.assign(CONFIG, { [documentName]: { documentClass, dataModels: {}, typeLabels: {}, typeIcons: {} } });
    game.documentTypes[documentName] = ["base", ...Object.keys(game.system.documentTypes?.[documentName] ?? {})];
  }
  configOf("Actor").trackableAttributes = {};
  configOf("Combat").initiative = { formula: null, decimals: 2 };
  if (isV14()) configOf("ActiveEffect").dataModels.base = ActiveEffectTypeDataModel;
}

/** Every document exists before any is prepared, because one may read another. */
export function loadWorld(): void {
  for (const [documentName, key] of Object.entries(COLLECTIONS)) {
    if (documentName === "Compendium") continue;
    const collection = new (SPECIAL[documentName] ?? WorldCollection)(documentName);
    game.collections.set(documentName, collection);
    if (documentName !== "Setting") Object.assign(game, { [key]: collection });
    for (const id of store.collection(documentName).keys()) collection._follow(id);
    // Foundry cleans this data in place, so what the server sent is gone by now.
    game.data[key] = collection.map(({ _source }) => _source);
  }
  game._documentsReady = true;
  for (const collection of game.collections) for (const document of collection) document._safePrepareData();
}

export type Data = Record<string, unknown>;

/** A document as the server holds it. It is never changed in place, so an unchanged one keeps its identity. */
export type Stored = Data & { _id: string };

export type Action = "create" | "update" | "delete";

/** In an update's data, the key `-=k` deletes `k` and `==k` replaces it whole. */
export interface Write {
  action: Action;
  documentName: string;
  parentUuid: string | null;
  data: Stored[];
  options: Data;
}

/** The world's collections, by the name of the document that each holds. */
export const COLLECTIONS = {
  User: "users",
  Setting: "settings",
  Folder: "folders",
  Actor: "actors",
  Item: "items",
  Scene: "scenes",
  Combat: "combats",
  ChatMessage: "messages",
  JournalEntry: "journal",
  Macro: "macros",
  RollTable: "tables",
  /** The world's own packs: a name, label and type, with the documents embedded. */
  Compendium: "packs",
} as const;

export type World = Partial<Record<(typeof COLLECTIONS)[keyof typeof COLLECTIONS], Stored[]>>;

/** The field that holds each kind of embedded document, by the name of its parent. */
export const EMBEDDED: Record<string, Record<string, string> | undefined> = {
  Actor: { Item: "items", ActiveEffect: "effects" },
  Item: { ActiveEffect: "effects" },
  Scene: { Token: "tokens" },
  Combat: { Combatant: "combatants" },
  JournalEntry: { JournalEntryPage: "pages" },
  RollTable: { TableResult: "results" },
  Compendium: { Actor: "actors", Item: "items", Scene: "scenes", JournalEntry: "journal", RollTable: "tables" },
};

/** Each breaks one thing that we assume of Foundry and could not verify, so that a check for it can be seen to fail. */
export const FAULTS = {
  keepIdOverwrites: "Creating a document under an id that is taken replaces it.",
  noSocketSender: "A socket message arrives without its sender's id.",
  socketEchoes: "The sender of a socket message gets a copy.",
  arraysMerge: "An update to an array keeps the entries beyond its end.",
  emptyDiffFires: "An update that changes nothing is still written.",
  anyoneEditsMessages: "Any user may update any chat message.",
  noLastModifiedBy: "The server does not record who last wrote a document.",
  optionsDropped: "The options of a write do not reach the hooks that follow it.",
  deltaWritesBase: "A write to an unlinked token's actor goes to the base actor.",
  settingsMerge: "Writing an object to a setting merges it into the old one.",
  effectsAfterDerived: "Active Effects apply after derived data.",
} as const;

export type Fault = keyof typeof FAULTS;

export interface PackMetadata {
  name: string;
  label: string;
  type: string;
  path?: string;
  ownership?: Record<string, string>;
  flags?: Data;
}

export interface Manifest {
  id: string;
  title: string;
  version: string;
  esmodules?: string[];
  styles?: (string | { src: string; layer?: string | null })[];
  languages?: { lang: string; path: string }[];
  documentTypes?: Record<string, Record<string, { htmlFields?: string[]; gmOnlyFields?: string[] }>>;
  packs?: PackMetadata[];
  socket?: boolean;
  grid?: Data;
  initiative?: string;
  primaryTokenAttribute?: string;
  secondaryTokenAttribute?: string;
}

export interface Welcome {
  kind: "welcome";
  userId: string;
  pageId: string;
  generation: number;
  manifest: Manifest;
  world: World;
  indexes: Record<string, Stored[]>;
  online: string[];
  paused: boolean;
  faults: Fault[];
  revision: number;
}

/** `userId` is the other party: whom to ask, or who is asking. */
export interface Query {
  userId: string;
  name: string;
  data: unknown;
  timeout?: number;
}

export type FromServer =
  | Welcome
  /** Only the page that asked for the write gets its `ticket`. */
  | { kind: "written"; write: Write; userId: string; revision: number; ticket?: number }
  | { kind: "refused"; ticket: number; reason: string }
  | { kind: "relayed"; name: string; args: unknown[] }
  | { kind: "presence"; userId: string; online: boolean }
  | { kind: "paused"; paused: boolean; userId: string }
  | ({ kind: "query"; id: string } & Query)
  | { kind: "answered"; ticket: number; result: unknown }
  | { kind: "reset" };

export type FromClient =
  /** `seen` is the last revision that the page knew of when it asked. */
  | { kind: "write"; write: Write; ticket: number; seen: number }
  | { kind: "emit"; name: string; args: unknown[] }
  | ({ kind: "query"; ticket: number } & Query)
  | { kind: "answer"; id: string; result?: unknown; error?: string }
  | { kind: "pause"; paused: boolean };

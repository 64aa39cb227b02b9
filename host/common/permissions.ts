import { dataIn, plainKey } from "./patch.ts";
import type { Action, Data, Stored } from "./protocol.ts";
import type { Step, Store } from "./store.ts";

const [PLAYER, TRUSTED, ASSISTANT, GAMEMASTER] = [1, 2, 3, 4];
const [INHERIT, NONE, OWNER] = [-1, 0, 3];

/** The least role that has each permission in a new world. */
const LEAST_ROLE: Record<string, number> = {
  ACTOR_CREATE: ASSISTANT,
  FILES_BROWSE: TRUSTED,
  FILES_UPLOAD: ASSISTANT,
  ITEM_CREATE: ASSISTANT,
  JOURNAL_CREATE: TRUSTED,
  MACRO_SCRIPT: PLAYER,
  MANUAL_ROLLS: TRUSTED,
  MESSAGE_WHISPER: PLAYER,
  QUERY_USER: PLAYER,
  SETTINGS_MODIFY: ASSISTANT,
  TOKEN_CONFIGURE: TRUSTED,
  TOKEN_CREATE: ASSISTANT,
  TOKEN_DELETE: ASSISTANT,
};

const TO_CREATE: Record<string, string> = {
  Actor: "ACTOR_CREATE",
  Item: "ITEM_CREATE",
  JournalEntry: "JOURNAL_CREATE",
};

export const isGM = (user: Data): boolean => Number(user.role) >= ASSISTANT;

export function can(user: Data, permission: string): boolean {
  const granted = dataIn(user.permissions)[permission];
  if (user.role === GAMEMASTER) return true;
  return typeof granted === "boolean" ? granted : Number(user.role) >= (LEAST_ROLE[permission] ?? GAMEMASTER);
}

function combatantActor(store: Store, { sceneId, tokenId, actorId }: Data): Stored | undefined {
  const scene = store.collection("Scene").get(String(sceneId));
  const token = scene && store.find({ documentName: "Scene", data: scene }, "Token", String(tokenId));
  return token ? store.actorOf(token) : store.collection("Actor").get(String(actorId));
}

/** A user's ownership of the document at the end of a path, leaving aside that a GM owns everything. */
export function levelOf(store: Store, user: Stored, path: Step[]): number {
  const step = path.at(-1);
  if (!step) return NONE;
  const { documentName, data } = step;
  const ofActor = (actor?: Stored) => (actor ? levelOf(store, user, [{ documentName: "Actor", data: actor }]) : NONE);
  if (documentName === "Token") return ofActor(store.actorOf(data));
  if (documentName === "Combatant") return ofActor(combatantActor(store, data));
  if (documentName === "User") return data._id === user._id ? OWNER : NONE;
  if (documentName === "Setting") return data.user === user._id ? OWNER : NONE;
  if (data.author === user._id) return OWNER;
  const inherits = path.length > 1 && documentName !== "Actor";
  const ownership = inherits && documentName !== "JournalEntryPage" ? {} : dataIn(data.ownership);
  const level = Number(ownership[user._id] ?? ownership.default ?? INHERIT);
  if (level !== INHERIT) return level;
  return inherits ? levelOf(store, user, path.slice(0, -1)) : NONE;
}

/** Whether a user may write the document at the end of a path. */
export function mayWrite(store: Store, user: Stored, action: Action, path: Step[], changes: Data = {}): boolean {
  const { documentName, data } = path.at(-1) as Step;
  const keys = Object.keys(action === "update" ? changes : {}).map(plainKey);
  const only = (...allowed: string[]) => keys.every((key) => key === "_id" || allowed.includes(key));
  const owns = levelOf(store, user, path) === OWNER;
  if (documentName === "User" && Number({ ...data, ...changes }.role) > Number(user.role)) return false;
  if (documentName === "Setting") return (owns && only("value")) || can(user, "SETTINGS_MODIFY");
  if (path[0]?.documentName === "Compendium") return isGM(user) && (path.length === 1 || !path[0].data.locked);
  if (isGM(user)) return true;
  if (keys.includes("author") || keys.includes("ownership")) return false;

  switch (documentName) {
    case "User":
      return action === "update" && owns && only("hotbar", "flags", "character", "color", "avatar", "pronouns");
    case "Combat":
      return action === "update" && only("round", "turn");
    case "Combatant":
      return owns && action !== "delete" && only("initiative", "flags", "defeated", "system");
    case "Token":
      return owns && (action === "update" || can(user, `TOKEN_${action.toUpperCase()}`));
    case "ChatMessage":
      return owns || (action === "update" && store.faults.includes("anyoneEditsMessages"));
    case "Macro":
      return owns && (data.type !== "script" || can(user, "MACRO_SCRIPT"));
    default:
      if (path.length > 1) return owns;
      return action === "create" ? can(user, TO_CREATE[documentName] ?? "") : owns && action === "update";
  }
}

import type { ApplicationV2 } from "./api/application.ts";

export type Data = Record<string, unknown>;

export interface Collection<T> {
  contents: T[];
  get(id: string): T | undefined;
}

/** What the interface needs of any document. */
export interface Doc {
  id: string;
  uuid: string;
  name: string;
  documentName: string;
  type?: string;
  img?: string;
  sort?: number;
  pack?: string | null;
  parent: Doc | null;
  ownership?: Record<string, number>;
  isOwner: boolean;
  visible: boolean;
  apps: Record<string, ApplicationV2>;
  sheet: ApplicationV2 | null;
  schema: { fields: Data };
  _source: Data;
  toObject(): Data;
  validate(options: Data): unknown;
  testUserPermission(user: User, level: number | string): boolean;
  update(changes: Data, options?: Data): Promise<unknown>;
  delete(): Promise<unknown>;
  createEmbeddedDocuments(name: string, data: Data[], options?: Data): Promise<Doc[]>;
  updateEmbeddedDocuments(name: string, changes: Data[]): Promise<Doc[]>;
}

export interface DocumentClass {
  documentName: string;
  create(data: Data, options?: Data): Promise<Doc | undefined>;
  deleteDocuments(ids: string[], options?: Data): Promise<unknown>;
  createDialog(data?: Data, createOptions?: Data, options?: Data): Promise<Doc | null | undefined>;
}

export interface User extends Doc {
  isGM: boolean;
  active: boolean;
  character?: Actor | null;
  hotbar?: Record<string, string>;
  targets: Set<unknown>;
  can(permission: string): boolean;
}

export interface Effect extends Doc {
  disabled: boolean;
  description?: string;
  statuses: Set<string>;
}

export interface Actor extends Doc {
  items: Collection<Doc>;
  effects: Collection<Effect>;
  token: Token | null;
  statuses: Set<string>;
  temporaryEffects: Effect[];
  getTokenDocument(data: Data, options?: Data): Promise<Token>;
  toggleStatusEffect(id: string, options: Data): Promise<unknown>;
  modifyTokenAttribute(attribute: string, value: number, isDelta: boolean, isBar: boolean): Promise<unknown>;
}

export interface Bar {
  type: "bar" | "value";
  attribute: string;
  value: number;
  max?: number;
  editable?: boolean;
}

export interface Token extends Doc {
  actor: Actor | null;
  actorId: string | null;
  hidden: boolean;
  disposition: number;
  displayBars?: number;
  x: number;
  y: number;
  texture: { src: string | null };
  inCombat: boolean;
  getBarAttribute(name: string): Bar | null;
  toggleCombatant(): Promise<unknown>;
}

export interface Scene extends Doc {
  active: boolean;
  grid?: { size: number };
  tokens: Collection<Token>;
  activate(): Promise<unknown>;
}

export interface Combatant extends Doc {
  actor: Actor | null;
  hidden: boolean;
  isDefeated: boolean;
  initiative: number | null;
}

export interface Combat extends Doc {
  active: boolean;
  scene: Scene | null;
  round: number;
  turn: number | null;
  turns: Combatant[];
  combatant?: Combatant | null;
}

export interface Message extends Doc {
  timestamp: number;
  renderHTML(): Promise<HTMLElement>;
}

export interface Pack {
  collection: string;
  documentName: string;
  title: string;
  visible: boolean;
  locked: boolean;
  getDocuments(): Promise<Doc[]>;
}

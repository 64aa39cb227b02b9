import type { TableState } from "../engine/state.ts";
import type { Pending } from "./exchange/card.ts";
import { setting } from "./settings.ts";

/** What outlives the chat log. Only an exchange writes it. */
export interface TableRecord {
  /** The number of the last exchange written here. */
  readonly seq: number;
  /** The request ids of the latest exchanges, ending with that one's. */
  readonly handled: readonly string[];
  /** Each game keeps its own, so that switching games loses nothing. */
  readonly tables: Readonly<Record<string, TableState>>;
  /** The exchange that started the latest encounter. Offers on earlier cards have lapsed. */
  readonly opened: number;
  readonly pending: readonly Pending[];
}

export const record = setting<TableRecord>(
  "record",
  { seq: 0, handled: [], tables: {}, opened: 0, pending: [] },
  { scope: "world" },
);

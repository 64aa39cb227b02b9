import { same } from "../engine/changes.ts";
import type { Id } from "../engine/state.ts";
import { BLANK } from "../games/maze-escape/rules/blanks.ts";
import type { Step } from "../games/maze-escape/rules/parts.ts";
import { type Affliction, DEFAULT_OPTIONS, type Fighter, type MazeItem } from "../games/maze-escape/rules/state.ts";
import type { Advance, MazeOptions, MazeTable } from "../games/maze-escape/rules/state.ts";
import type { Immunity, Stat, Status } from "../games/maze-escape/rules/terms.ts";
import { NO_EFFECT, type Section } from "./fields.ts";

/** An item remembers which shipped one it is a copy of, if any. */
export type Row = MazeItem & { readonly source?: string; readonly about?: string };

/** The compendium's items, by key. The build fills it in. */
declare const SHIPPED: Readonly<Record<string, Row>>;

export const shipped = (key = ""): Row | undefined => (Object.hasOwn(SHIPPED, key) ? SHIPPED[key] : undefined);

/** What a sheet knows of another fighter: whether the two are engaged, and the other's statuses that depend on it. */
export interface Tie extends Pick<Fighter, "id" | "name" | "type" | "side"> {
  readonly engaged: boolean;
  readonly statuses: readonly Affliction[];
}

/** All that one sheet brings to an exchange. */
export interface Party {
  readonly fighter: Fighter;
  readonly ties: readonly Tie[];
  readonly table: Pick<MazeTable, "round" | "begun" | "ambushed">;
  readonly options: MazeOptions;
}

/** Everything on one sheet. */
export interface Seat extends Party {
  /** The chat buttons that it has lately obeyed. */
  readonly seen: readonly Id[];
  readonly form: {
    readonly ally: boolean;
    readonly immune: Readonly<Record<Immunity, boolean>>;
    readonly modifier: number;
    readonly check: Step["kind"];
    readonly piece: string;
    readonly status: Status;
    readonly levels: string;
    readonly gain: Advance["gain"];
    readonly up: Readonly<Record<Stat, number>>;
    readonly skill: string;
    readonly pick: string;
  };
}

/** A sheet can change its kind, so it keeps the fields of both. */
export const ANY_FIGHTER = { ...BLANK.monster, ...BLANK.character };

export const NEW_SEAT: Seat = {
  fighter: ANY_FIGHTER,
  ties: [],
  table: { round: 1, begun: false, ambushed: false },
  options: DEFAULT_OPTIONS,
  seen: [],
  form: {
    ally: false,
    immune: { physical: false, persuasion: false, sex: false },
    modifier: 0,
    check: "plain",
    piece: "any",
    status: "restrained",
    levels: "",
    gain: "stats",
    up: { physique: 0, intellect: 0, sexuality: 0 },
    skill: "",
    pick: "",
  },
};

/** What the rules keep and nobody types. It is stored as JSON, in the attribute `memory`. */
export const REMEMBERED = [
  ...["statuses", "used", "created", "advances", "pregnancy", "persuaders", "allianceTried"].map(
    (key) => `fighter.${key}`,
  ),
  "table.begun",
  "ties",
  "seen",
];

const TYPES = { weapons: "weapon", clothes: "clothing", gear: "gear", skills: "skill" } as const;

export const newRow = (section: Section) => ({ ...BLANK[TYPES[section]], effect: NO_EFFECT });

export const sectionOf = ({ type }: MazeItem): Section =>
  (Object.keys(TYPES) as Section[]).find((section) => TYPES[section] === type) ?? "skills";

const baseOf = ({ source, type }: Row) => shipped(source) ?? BLANK[type];

const unlike = (value: object, base: object, ...kept: string[]) =>
  Object.fromEntries(
    Object.entries(value).filter(([key, each]) => kept.includes(key) || !same(each, base[key as never])),
  );

/** Leaves out whatever every sheet knows already, to keep chat buttons short. `whole` puts it back. */
export function slim({ fighter, ties, table, options }: Party): Party {
  const items = fighter.items.map((item) => unlike(item, baseOf(item), "source", "type"));
  return {
    fighter: unlike({ ...fighter, items }, ANY_FIGHTER),
    ties,
    table,
    options: unlike(options, DEFAULT_OPTIONS),
  } as never;
}

export function whole({ fighter, options, ...rest }: Party): Party {
  const items = (fighter.items ?? []).map((item) => ({ ...baseOf(item), ...item }));
  return {
    ...rest,
    fighter: { ...ANY_FIGHTER, ...fighter, items } as Fighter,
    options: { ...DEFAULT_OPTIONS, ...options },
  };
}

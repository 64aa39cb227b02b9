import type { Intent, Params } from "../engine/intent.ts";
import type { Rules } from "../engine/rules.ts";
import type { GameTypes, Scene } from "../engine/state.ts";
import type { Text } from "../engine/text.ts";
import type { ActorModel, ItemModel } from "./models.ts";

/** A status that the token HUD offers. Toggling it there sends the game's `setStatus` with `status` and `active`. */
export interface StatusKind {
  readonly id: string;
  readonly label: string;
  readonly img: string;
  readonly topics?: readonly string[];
}

/** The part of a game that every world loads. It should pull in no more than its models need. */
export interface Game {
  readonly id: string;
  /** The root of its labels, which has at least `name` and `pitch`. */
  readonly labels: string;
  readonly img: string;
  readonly actors: Readonly<Record<string, typeof ActorModel>>;
  readonly items: Readonly<Record<string, typeof ItemModel>>;
  readonly statuses: readonly StatusKind[];
  /** Each becomes a world setting, named by `<label>.name` and explained by `<label>.hint`. */
  readonly options: Params;
  load(): Promise<Kit>;
}

/** A button that sends an intent. It is disabled with the rules' reason, and shows its odds, without being told to. */
export interface Button {
  readonly intent: Intent;
  /** By default the action's title. */
  readonly label?: string | Text;
  /** Font Awesome's name, such as "fa-hand-fist". */
  readonly icon?: string;
  readonly hint?: string | Text;
  /** Shows only the icon. */
  readonly compact?: boolean;
  /** Stands out as the main thing to do. */
  readonly primary?: boolean;
  /** Left out while the rules refuse it, in place of being disabled. */
  readonly onlyIfLegal?: boolean;
}

/** A number in play. Editing it sends the game's `adjust` with `pool` and the new `value`. */
export interface Pool {
  /** For a token bar, the name of its field in the data model. */
  readonly id: string;
  readonly label: string;
  readonly value: number;
  readonly max?: number;
  /** Whether more of it is good, bad or neither, which gives its colour. */
  readonly tone: "good" | "bad" | "plain";
}

/** A status that an actor has now. */
export interface Badge {
  /** That of a StatusKind, which then also shows on the token. */
  readonly id?: string;
  readonly label: string | Text;
  /** Stacks, turns left or a level. */
  readonly count?: number;
  readonly hint?: string | Text;
  readonly topics?: readonly string[];
}

/** An actor at a glance, for the tracker, the top of its sheet, its token and a forum post. */
export interface Summary {
  readonly pools: readonly Pool[];
  readonly badges: readonly Badge[];
  /** Why they are out of the encounter. */
  readonly out?: string | Text | null;
  /** A label key. The tracker groups neighbours that share one. */
  readonly side?: string;
}

/** A window of the game's own, opened from the tracker. */
export interface Tool {
  readonly label: string;
  readonly icon: string;
  readonly gmOnly?: boolean;
  open(): unknown;
}

export type Shipped = readonly [pack: string, name: string];

export type SheetClass = new (...args: never[]) => { readonly document: object };

/** The part of a game that only its own worlds load. */
export interface Kit<G extends GameTypes = GameTypes> {
  readonly rules: Rules<G>;
  /** By type. */
  readonly sheets: Readonly<Record<"Actor" | "Item", Readonly<Record<string, SheetClass>>>>;
  /** Handlebars partials by name, as paths below templates/. */
  readonly partials?: Readonly<Record<string, string>>;
  summary(actor: G["actor"], scene: Scene<G>): Summary;
  /** An actor's lasting numbers, for a forum post. */
  profile(actor: G["actor"], scene: Scene<G>): readonly { label: string | Text; value: number | Text }[];
  /** Buttons on an actor's tracker row. Each viewer sees those that they may send. */
  rowButtons?(actor: G["actor"], scene: Scene<G>): readonly Button[];
  /** Buttons below the tracker's rows, in or out of an encounter. */
  tableButtons?(scene: Scene<G>): readonly Button[];
  /** Lines above the tracker's rows, such as a clock. */
  facts?(scene: Scene<G>): readonly Text[];
  readonly tools?: readonly Tool[];
  /** Turns a journal link, such as `@Velvet[check physique 10]`, into a button's intent for the user's actor. */
  link?(
    words: readonly string[],
  ): { readonly label: Text; readonly action: string; readonly args: Intent["args"] } | null;
  /** For the welcome: the type of a player's character, the rules journal's pack, and a first encounter. */
  readonly starter: {
    readonly playerType: string;
    readonly journal: string;
    /** By pack and name: ready-made characters for players who have none, and those whom they meet. */
    readonly ready: readonly Shipped[];
    readonly others: readonly Shipped[];
  };
}

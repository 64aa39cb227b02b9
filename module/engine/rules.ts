import type { Intent, Params } from "./intent.ts";
import type { Play } from "./play.ts";
import type { GameTypes, Id, Json, Scene } from "./state.ts";
import type { Text } from "./text.ts";

export interface Action<G extends GameTypes = GameTypes> {
  /** The label key of its button and card. */
  readonly label: string;
  /** Who may send it: the actor's owner, only the GM for an actor, or only the GM with no actor. */
  readonly by: "owner" | "gmForActor" | "gm";
  /** It changes nothing but its actor, so its owner can take it with no GM online. */
  readonly solo?: boolean;
  /** Its sender must own its targets too. */
  readonly ownTargets?: boolean;
  /** A title in place of the label, such as a skill's name. */
  title?(scene: Scene<G>, intent: Intent): Text;
  /** The least and most targets that it takes. None by default. */
  targets?(scene: Scene<G>, intent: Intent): readonly [number, number];
  /** Whom it is aimed at when nobody was chosen, such as the whole party for a rest. */
  defaultTargets?(scene: Scene<G>, intent: Intent): readonly Id[];
  /** Whether it spends the actor's turn. */
  takesTurn?(scene: Scene<G>, intent: Intent): boolean;
  topics?(scene: Scene<G>, intent: Intent): readonly string[];
  /** Called before the arguments are validated, and perhaps before targets are chosen. */
  params?(scene: Scene<G>, intent: Intent): Params;
  /** Why the actor cannot take it against anyone. Arguments are valid by now, but targets may be still to choose. */
  refusal?(scene: Scene<G>, intent: Intent): Text | null;
  /** Why it cannot be aimed at this one. Those with no reason are offered as the legal targets. */
  targetRefusal?(scene: Scene<G>, intent: Intent, target: G["actor"]): Text | null;
  /** Never refuses. What it returns is the exchange's result. */
  run(play: Play<G>, intent: Intent): Json | void;
  /** Whether a result is a success for the actor. An action that has this shows its odds. */
  wins?(result: Json, intent: Intent): boolean;
}

/** For an action's `targets`. */
export const oneTarget = (): readonly [number, number] => [1, 1];

/** For an action's `takesTurn`. */
export const always = (): boolean => true;

/** A game's part in running an encounter. The engine keeps the roster, the round and whose turn it is. */
export interface Turns<G extends GameTypes = GameTypes> {
  /** Encounters start in free order, for a game without turns. */
  readonly free?: boolean;
  /** Lower ranks act first. The GM's order decides within a rank. */
  rank?(scene: Scene<G>, actor: G["actor"]): number;
  /** Why a turn is skipped, or true to skip it without a note. Its `endTurn` still runs. */
  skip?(scene: Scene<G>, actor: G["actor"]): Text | boolean;
  /** Why the encounter is decided, or null. Turns then stop, and the GM is offered `endEncounter`. */
  over?(scene: Scene<G>): Text | null;
  /** Why this encounter has no turns or rounds, so that no clock moves in it, or null. */
  timeless?(scene: Scene<G>): Text | null;
  start?(play: Play<G>): void;
  /** Not called in free order. */
  startTurn?(play: Play<G>, actor: G["actor"]): void;
  endTurn?(play: Play<G>, actor: G["actor"]): void;
  endRound?(play: Play<G>): void;
  /** Called after joining the roster, and before leaving it. */
  join?(play: Play<G>, actor: G["actor"]): void;
  leave?(play: Play<G>, actor: G["actor"]): void;
}

/** Something about an actor whose possible values after an action are worth a chart. */
export interface Gauge<G extends GameTypes = GameTypes> {
  readonly label: string;
  /** A number, or a label key for a state such as being out. Null where it does not apply. */
  read(actor: G["actor"], scene: Scene<G>): number | string | null;
}

export interface Rules<G extends GameTypes = GameTypes> {
  /** A new world's table. */
  readonly table: G["table"];
  /** Includes `encounterActions(turns)`, and an `endEncounter` of the GM's that calls `closeEncounter`. */
  readonly actions: Readonly<Record<string, Action<G>>>;
  readonly turns: Turns<G>;
  readonly gauges: readonly Gauge<G>[];
}

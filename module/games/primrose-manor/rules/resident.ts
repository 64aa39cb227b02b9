import { unlessBuilt } from "../../../engine/building.ts";
import type { Intent, Param } from "../../../engine/intent.ts";
import { actorIn, type Id } from "../../../engine/state.ts";
import { nameOf, say, type Text } from "../../../engine/text.ts";
import { emptySlots } from "./slots.ts";
import { type Attribute, ATTRIBUTES, type ManorScene, PIECES, type Resident, RESIDENT_TYPE } from "./types.ts";
import { LEDGER_LENGTH, USUAL_RATING } from "./types.ts";

export const keyed = <Key extends string, Value>(keys: readonly Key[], value: (key: Key) => Value) =>
  Object.fromEntries(keys.map((key) => [key, value(key)])) as Record<Key, Value>;

/** P1 */
export const startingFavor = (affection: number): number => 2 * affection;

/** P1 */
export const spiritOf = ({ attributes }: Pick<Resident, "attributes">): number => 10 * attributes.will;

/** P2 */
export const raiseCost = (actor: Resident, attribute: Attribute): number => 10 * (actor.attributes[attribute] + 1);

export const attributeLabel = (attribute: Attribute): Text => say(`PRIMROSE.attribute.${attribute}`);

export const actorOf = (scene: ManorScene, intent: Intent): Resident => actorIn(scene, intent.actor);

export const targetOf = (scene: ManorScene, intent: Intent): Resident => actorIn(scene, intent.targets[0]);

/** A sentence about one character. */
export const about = (key: string, actor: { readonly id: Id }, data?: Text["data"]): Text =>
  say(`PRIMROSE.${key}`, { name: nameOf(actor), ...data });

export const unlessInPlay = (actor: Resident): Text | null =>
  actor.retired ? about("refuse.retired", actor) : unlessBuilt(actor);

export const unlessServant = (actor: Resident): Text | null =>
  unlessInPlay(actor) ?? (actor.role === "master" ? say("PRIMROSE.refuse.servantsOnly") : null);

export const unlessMaid = (actor: Resident): Text | null =>
  unlessInPlay(actor) ?? (actor.role === "maid" ? null : about("refuse.maidsOnly", actor));

export const unlessAnother = (intent: Intent, target: Resident): Text | null =>
  target.id === intent.actor ? say("PRIMROSE.refuse.self") : unlessInPlay(target);

export const wholeNumber = (name: string, min: number, max: number, initial: number, ask?: Param["ask"]): Param => ({
  kind: "number",
  label: `PRIMROSE.param.${name}`,
  min,
  max,
  initial,
  ...(ask && { ask }),
});

export const newResident = (id: Id, name: string): Resident => ({
  id,
  name,
  type: RESIDENT_TYPE,
  topics: [],
  items: [],
  role: "maid",
  building: true,
  npc: false,
  away: false,
  attributes: keyed(ATTRIBUTES, () => USUAL_RATING),
  favor: 0,
  ledger: emptySlots(LEDGER_LENGTH),
  stress: 0,
  explosion: "",
  exploding: false,
  strained: false,
  stalemate: null,
  uniform: keyed(PIECES, () => "worn"),
  cooking: false,
  seducedBy: [],
  chance: 0,
  victories: 0,
  retired: false,
  successor: null,
});

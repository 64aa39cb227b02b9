import { buildingActions, unlessBuilt, unlessSpent } from "../../../engine/building.ts";
import { flagArg, numberArg, optionsOf } from "../../../engine/intent.ts";
import type { Play } from "../../../engine/play.ts";
import type { Action } from "../../../engine/rules.ts";
import { actorIn } from "../../../engine/state.ts";
import { nameOf, say, secret, type Text } from "../../../engine/text.ts";
import { ADDITIONAL, type Additional, type Attribute, ATTRIBUTES, BASIC, type Character } from "./state.ts";
import { DRIVES, MAX_GLORY, type Saga, type SagaScene } from "./state.ts";

export const isPlayer = (actor: Character): boolean => actor.type === "sagaPc";

const pointsIn = (actor: Character, attributes: readonly Attribute[]): number =>
  attributes.reduce((sum, attribute) => sum + actor.attributes[attribute], 0);

/** S1 */
export const pointsLeft = (scene: SagaScene, actor: Character): number =>
  scene.options.budget - pointsIn(actor, ATTRIBUTES);

/** S2 */
export const startingGlory = (actor: Character): number => Math.round(pointsIn(actor, BASIC) / 10);

export const gloryOf = (actor: Character): number => actor.glory ?? startingGlory(actor);

export const driveOf = (actor: Character): Additional | null => (actor.people ? DRIVES[actor.people] : null);

/** S3: the Primary Drive comes first. */
export function choicesOf(actor: Character): [Additional, ...Additional[]] {
  const first = driveOf(actor) ?? ADDITIONAL[0];
  return [first, ...ADDITIONAL.filter((attribute) => attribute !== first)];
}

export function setGlory(play: Play<Saga>, actor: Character, glory: number): void {
  const [before, after] = [gloryOf(actor), Math.min(glory, MAX_GLORY)];
  play.set(actor, "glory", after);
  if (after !== before) play.tell({ type: "change", who: actor.id, label: "SAGA.glory", before, after });
}

export function setOut(play: Play<Saga>, actor: Character, out: boolean): void {
  play.set(actor, "out", out);
  play.note(say(out ? "SAGA.note.out" : "SAGA.note.back", { name: nameOf(actor) }));
}

/** Why a character can take no part in a conflict. */
export const unableToContend = (actor: Character): Text | null =>
  unlessBuilt(actor) ?? (actor.out ? say("SAGA.note.out", { name: nameOf(actor) }) : null);

export const characterActions: Record<string, Action<Saga>> = {
  ...buildingActions<Saga>({
    lacks: (scene, actor) => (actor.people ? unlessSpent(pointsLeft(scene, actor)) : say("SAGA.refuse.noPeople")),
    finished(play, actor) {
      play.set(actor, "glory", gloryOf(actor));
      play.note(say("SAGA.note.starts", { glory: secret(gloryOf(actor), actor) }));
    },
    reopened(play, actor) {
      if (actor.glory === startingGlory(actor)) play.set(actor, "glory", null);
    },
  }),
  /** Glory is the score of a game between the players, so only the GM sets it by hand. */
  adjust: {
    label: "SAGA.action.adjust",
    by: "gmForActor",
    params: () => ({
      pool: { kind: "choice", label: "SAGA.param.pool", options: [{ value: "glory", label: "SAGA.glory" }] },
      value: { kind: "number", label: "SAGA.glory", min: 0, max: MAX_GLORY },
    }),
    run: (play, intent) => setGlory(play, actorIn(play.scene, intent.actor), numberArg(intent, "value")),
  },
  setStatus: {
    label: "SAGA.action.setStatus",
    by: "gmForActor",
    params: () => ({
      status: { kind: "choice", label: "SAGA.param.status", options: optionsOf(["out"], "SAGA.status") },
      active: { kind: "flag", label: "SAGA.param.active" },
    }),
    run: (play, intent) => setOut(play, actorIn(play.scene, intent.actor), flagArg(intent, "active")),
  },
};

import type { Intent } from "../../../engine/intent.ts";
import { always, oneTarget } from "../../../engine/rules.ts";
import { actorIn, barred, fighters } from "../../../engine/state.ts";
import { nameOf, say, type Text } from "../../../engine/text.ts";
import { LINE } from "../../../engine/vet.ts";
import { type Gate, isExhausted, isOpen, isPc, OPENS_AT } from "./character.ts";
import { type Character, remember, type TemptationAction, type TemptationScene } from "./state.ts";

export const unlessFit = (actor: Character): Text | null =>
  isExhausted(actor) ? say("TEMPTATION.refuse.exhausted", { name: nameOf(actor) }) : null;

export const unlessOther = (intent: Intent, target: Character): Text | null =>
  target.id === intent.actor ? say("TEMPTATION.refuse.self") : null;

/** T10 */
export const unlessOpen = (actor: Character, gate: Gate): Text | null =>
  isOpen(actor, gate) ? null : say("TEMPTATION.refuse.closed", OPENS_AT[gate]);

/** An NPC who can do nothing but resist has not agreed to be touched. */
export const contactTopics = (target?: Character): string[] =>
  !target || isOpen(target, "middle") ? ["sex"] : ["sex", "nonConsent"];

export interface Move extends Omit<TemptationAction, "label" | "by"> {
  readonly gate?: Gate;
  readonly npcOnly?: boolean;
}

/** An action that spends a turn of an encounter. */
export function move(id: string, { gate = "low", npcOnly, ...action }: Move): TemptationAction {
  return {
    label: `TEMPTATION.action.${id}`,
    by: "owner",
    takesTurn: always,
    ...action,
    refusal(scene, intent) {
      const actor = actorIn(scene, intent.actor);
      if (npcOnly && isPc(actor)) return say("TEMPTATION.refuse.npcOnly");
      return unlessFit(actor) ?? unlessOpen(actor, gate) ?? action.refusal?.(scene, intent) ?? null;
    },
    run(play, intent) {
      const actor = actorIn(play.scene, intent.actor);
      // T8: in free order, acting again is the only sign that their next turn has come.
      if (actor.encounter.focus === "held") remember(play, actor, { focus: "none" });
      return action.run(play, intent);
    },
  };
}

export const pairOf = (scene: TemptationScene, intent: Intent): [Character, Character] => [
  actorIn(scene, intent.actor),
  actorIn(scene, intent.targets[0]),
];

/** A move aimed at one partner. Both then count as taking part, even if they are not on the tracker. */
export const partnerMove = (id: string, action: Move): TemptationAction =>
  move(id, {
    ...action,
    targets: oneTarget,
    defaultTargets(scene, { actor }) {
      const present = fighters(scene).map(({ id }) => id);
      return present.length === 2 && present.includes(actor ?? "") ? present.filter((id) => id !== actor) : [];
    },
    targetRefusal(scene, intent, target) {
      if (barred(scene, action.topics?.(scene, { ...intent, targets: [target.id] }) ?? [])) return LINE;
      return unlessOther(intent, target) ?? unlessFit(target) ?? action.targetRefusal?.(scene, intent, target) ?? null;
    },
    run(play, intent) {
      for (const each of pairOf(play.scene, intent)) remember(play, each, { engaged: true });
      return action.run(play, intent);
    },
  });

export const touchTopics = (scene: TemptationScene, intent: Intent): string[] =>
  contactTopics(scene.find(intent.targets[0] ?? ""));

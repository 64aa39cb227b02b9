import { flagArg } from "./intent.ts";
import type { Play } from "./play.ts";
import type { Action } from "./rules.ts";
import { actorIn, type ActorState, type GameTypes, type Scene } from "./state.ts";
import { nameOf, say, type Text } from "./text.ts";

interface Buildable extends ActorState {
  /** Still being made, so their owner may edit their lasting numbers. */
  readonly building: boolean;
}

export interface Builder<G extends GameTypes> {
  /** What a character still needs before play, or null. */
  lacks(scene: Scene<G>, actor: G["actor"]): Text | null;
  finished?(play: Play<G>, actor: G["actor"]): void;
  reopened?(play: Play<G>, actor: G["actor"]): void;
}

export const unlessBuilt = (actor: Buildable): Text | null =>
  actor.building ? say("BUILD.unfinished", { name: nameOf(actor) }) : null;

/** Why a budget with this many points left is not exactly spent. */
export const unlessSpent = (left: number): Text | null =>
  left ? say(left > 0 ? "BUILD.under" : "BUILD.over", { points: Math.abs(left) }) : null;

/** `finish` for a character's owner, and the GM's `setBuilding`, which reopens one or passes it as it stands. */
export function buildingActions<G extends GameTypes & { actor: Buildable }>(
  builder: Builder<G>,
): Record<"finish" | "setBuilding", Action<G>> {
  function setBuilding(play: Play<G>, actor: G["actor"], building: boolean): void {
    play.set(actor, "building", building);
    play.note(unlessBuilt(actor) ?? say("BUILD.ready", { name: nameOf(actor) }));
    builder[building ? "reopened" : "finished"]?.(play, actor);
  }
  return {
    finish: {
      label: "BUILD.finish",
      by: "owner",
      solo: true,
      refusal(scene, intent) {
        const actor = actorIn(scene, intent.actor);
        return actor.building ? builder.lacks(scene, actor) : say("BUILD.finished");
      },
      run: (play, intent) => setBuilding(play, actorIn(play.scene, intent.actor), false),
    },
    setBuilding: {
      label: "BUILD.waive",
      by: "gmForActor",
      title: (_scene, intent) => say(flagArg(intent, "active") ? "BUILD.reopen" : "BUILD.waive"),
      params: () => ({ active: { kind: "flag", label: "BUILD.reopen" } }),
      run: (play, intent) => setBuilding(play, actorIn(play.scene, intent.actor), flagArg(intent, "active")),
    },
  };
}

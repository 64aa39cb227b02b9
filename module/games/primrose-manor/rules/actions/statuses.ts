import { flagArg, type Intent, optionsOf, textArg } from "../../../../engine/intent.ts";
import { say, type Text } from "../../../../engine/text.ts";
import { appoint, demote, explode, fillVacancy, headOf, isHead, leaveQueue, seducersOf } from "../household.ts";
import { about, actorOf, unlessInPlay, unlessMaid, unlessServant } from "../resident.ts";
import { endExplosion, strain } from "../stress.ts";
import { type ManorAction, type ManorPlay, type ManorScene, type Resident, SEDUCTION_TOPICS } from "../types.ts";
import { retire } from "./victory.ts";

interface Status {
  readonly topics?: readonly string[];
  has(scene: ManorScene, actor: Resident): boolean;
  /** Why the GM cannot put it on. */
  refusal(scene: ManorScene, actor: Resident): Text | null;
  start?(play: ManorPlay, actor: Resident): void;
  end(play: ManorPlay, actor: Resident): void;
}

export const STATUSES = {
  exploding: {
    has: (_scene, actor) => actor.exploding,
    refusal: (_scene, actor) =>
      actor.role === "butler" ? say("PRIMROSE.refuse.butlerExplosion") : unlessInPlay(actor),
    start: explode,
    end: endExplosion,
  },
  strained: {
    has: (_scene, actor) => actor.strained,
    refusal: (scene, actor) => (isHead(scene, actor) ? null : say("PRIMROSE.refuse.headOnly")),
    start: strain,
    end: endExplosion,
  },
  head: {
    has: isHead,
    refusal: (_scene, actor) => unlessMaid(actor) ?? (actor.favor > 0 ? null : about("refuse.headFavor", actor)),
    start(play, maid) {
      const head = headOf(play.scene);
      if (head) demote(play, head);
      appoint(play, maid);
    },
    end(play, head) {
      demote(play, head);
      fillVacancy(play);
    },
  },
  queued: {
    has: (scene, actor) => scene.table.queue.includes(actor.id),
    refusal: (scene, actor) => unlessMaid(actor) ?? (isHead(scene, actor) ? about("refuse.alreadyHead", actor) : null),
    start(play, maid) {
      play.set(play.scene.table, "queue", [...play.scene.table.queue, maid.id]);
      play.note(about("note.queued", maid));
      fillVacancy(play);
    },
    end(play, maid) {
      leaveQueue(play, maid);
      play.note(about("note.unqueued", maid));
    },
  },
  seduced: {
    topics: SEDUCTION_TOPICS,
    has: (scene, actor) => seducersOf(scene, actor).length > 0,
    refusal: () => say("PRIMROSE.refuse.needsSeducer"),
    end(play, actor) {
      play.set(actor, "seducedBy", []);
      play.note(about("note.freed", actor));
    },
  },
  retired: {
    has: (_scene, actor) => actor.retired,
    refusal: (_scene, actor) => unlessServant(actor),
    start: retire,
    end(play, actor) {
      play.set(actor, "retired", false);
      play.note(about("note.returns", actor));
    },
  },
} satisfies Record<string, Status>;

export type StatusId = keyof typeof STATUSES;
export const STATUS_IDS = Object.keys(STATUSES) as StatusId[];

export const statusOf = (id: StatusId): Status => STATUSES[id];

const chosen = (intent: Intent) => statusOf(textArg<StatusId>(intent, "status"));

export const setStatus: ManorAction = {
  label: "PRIMROSE.action.setStatus",
  by: "gmForActor",
  topics: (_scene, intent) => chosen(intent)?.topics ?? [],
  params: () => ({
    status: { kind: "choice", label: "PRIMROSE.param.status", options: optionsOf(STATUS_IDS, "PRIMROSE.status") },
    active: { kind: "flag", label: "PRIMROSE.param.active", initial: true },
  }),
  refusal(scene, intent) {
    const [actor, active] = [actorOf(scene, intent), flagArg(intent, "active")];
    if (chosen(intent).has(scene, actor) === active) return say("PRIMROSE.refuse.unchanged");
    return active ? chosen(intent).refusal(scene, actor) : null;
  },
  run: (play, intent) =>
    chosen(intent)[flagArg(intent, "active") ? "start" : "end"]?.(play, actorOf(play.scene, intent)),
};

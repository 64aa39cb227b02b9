import { intend } from "../../engine/intent.ts";
import { barred } from "../../engine/state.ts";
import { nameOf, plain, say } from "../../engine/text.ts";
import type { Badge, Button, Pool, Summary } from "../../foundry/game.ts";
import { STATUS_IDS, type StatusId, statusOf } from "./rules/actions/statuses.ts";
import { CONCEPTION_TOPICS } from "./rules/actions/victory.ts";
import { queueOf, seducersOf } from "./rules/household.ts";
import { attributeLabel, spiritOf } from "./rules/resident.ts";
import { ATTRIBUTES, type ManorScene, type Resident } from "./rules/types.ts";
import { UNIFORM_TOPICS, uniformPenalty } from "./rules/uniform.ts";

function badgesOf(actor: Resident, scene: ManorScene): Badge[] {
  const details: Partial<Record<StatusId, Partial<Badge>>> = {
    exploding: actor.explosion ? { hint: plain(actor.explosion) } : {},
    strained: { hint: "PRIMROSE.badge.strained" },
    head: { hint: "PRIMROSE.badge.head" },
    queued: { count: queueOf(scene).findIndex(({ id }) => id === actor.id) + 1 },
    seduced: { label: say("PRIMROSE.badge.seduced", { seducers: seducersOf(scene, actor).map(nameOf) }) },
  };
  const penalty = uniformPenalty(scene, actor);
  const statuses = STATUS_IDS.filter((id) => statusOf(id).has(scene, actor));
  return [
    ...statuses.map((id) => ({ id, label: `PRIMROSE.status.${id}`, topics: statusOf(id).topics, ...details[id] })),
    actor.stalemate && { label: say("PRIMROSE.badge.stalemate", { attribute: attributeLabel(actor.stalemate) }) },
    penalty > 0 && { label: say("PRIMROSE.badge.uniform", { penalty }), topics: UNIFORM_TOPICS },
    actor.away && { label: "PRIMROSE.badge.away" },
  ].flatMap((badge) => badge || []);
}

export function summary(actor: Resident, scene: ManorScene): Summary {
  if (actor.building) return { pools: [], badges: [] };
  const favor: Pool = { id: "favor", label: "PRIMROSE.favor", value: actor.favor, tone: "plain" };
  const stress: Pool = {
    id: "stress",
    label: "PRIMROSE.stress",
    value: actor.stress,
    max: spiritOf(actor),
    tone: "bad",
  };
  return { pools: actor.role === "master" ? [stress] : [favor, stress], badges: badgesOf(actor, scene) };
}

export function profile(actor: Resident, scene: ManorScene) {
  const servant = actor.role !== "master";
  return [
    { label: "PRIMROSE.param.role", value: say(`PRIMROSE.role.${actor.role}`) },
    ...ATTRIBUTES.map((attribute) => ({ label: attributeLabel(attribute), value: actor.attributes[attribute] })),
    ...(servant ? [{ label: "PRIMROSE.victories", value: actor.victories }] : []),
    ...(servant && !barred(scene, CONCEPTION_TOPICS)
      ? [{ label: "PRIMROSE.chance", value: say("PRIMROSE.sheet.percent", { chance: actor.chance }) }]
      : []),
  ];
}

const statusButton = ({ id }: Resident, status: StatusId, active: boolean, icon: string): Button => ({
  intent: intend("setStatus", id, [], { status, active }),
  label: `PRIMROSE.${active ? "start" : "end"}.${status}`,
  icon,
  onlyIfLegal: true,
});

/** What the GM can do to someone. */
export const gmButtons = (actor: Resident): Button[] => [
  ...Object.entries({ award: "fa-thumbs-up", penalise: "fa-thumbs-down", giveStress: "fa-bolt" })
    .filter(([action]) => actor.role !== "master" || action === "giveStress")
    .map(([action, icon]) => ({ intent: intend(action, null, [actor.id]), icon })),
  statusButton(actor, "exploding", false, "fa-mug-hot"),
  statusButton(actor, "strained", false, "fa-mug-hot"),
];

export const moveButtons = ({ id }: Resident): Button[] =>
  Object.entries({ task: "fa-broom", combat: "fa-hand-fist", seduce: "fa-heart" }).map(([action, icon]) => ({
    intent: intend(action, id),
    icon,
  }));

export const postButtons = (actor: Resident): Button[] => [
  statusButton(actor, "head", true, "fa-key"),
  statusButton(actor, "head", false, "fa-arrow-down"),
  statusButton(actor, "queued", true, "fa-hourglass-start"),
  statusButton(actor, "queued", false, "fa-hourglass-end"),
];

import { barred } from "../../../engine/state.ts";
import { about } from "./resident.ts";
import { say, type Text } from "../../../engine/text.ts";
import { type ManorPlay, type ManorScene, type Resident, SEDUCTION_TOPICS } from "./types.ts";

const ENCOUNTER_ROWS = 6;

export const household = (scene: ManorScene): Resident[] =>
  scene.everyone().filter((actor) => !actor.building && !actor.retired && !actor.away && !barred(scene, actor.topics));

export const masterOf = (scene: ManorScene): Resident | undefined =>
  household(scene).find((actor) => actor.role === "master");

/** P11 */
export const unlessMasterCalm = (scene: ManorScene): Text | null =>
  masterOf(scene)?.exploding ? say("PRIMROSE.refuse.masterExploding") : null;

export const servants = (scene: ManorScene): Resident[] =>
  household(scene)
    .filter((actor) => actor.role !== "master")
    .sort((a, b) => a.name.localeCompare(b.name, "en"));

/** P12. It is empty without a Master. */
export function encounterTable(scene: ManorScene): Resident[] {
  const master = masterOf(scene);
  if (!master) return [];
  const names = [master, ...servants(scene)];
  return Array.from({ length: Math.max(ENCOUNTER_ROWS, names.length) }, (_, row) => names[row] ?? master);
}

export const seducersOf = (scene: ManorScene, actor: Resident): Resident[] =>
  barred(scene, SEDUCTION_TOPICS)
    ? []
    : actor.seducedBy.flatMap((id) => scene.find(id) ?? []).filter((seducer) => !seducer.retired);

export const hasSeduced = (scene: ManorScene, seducer: string | null, target: Resident): boolean =>
  seducersOf(scene, target).some(({ id }) => id === seducer);

const servesAsMaid = (actor: Resident | undefined): actor is Resident => actor?.role === "maid" && !actor.retired;

export function headOf(scene: ManorScene): Resident | undefined {
  const head = scene.table.head === null ? undefined : scene.find(scene.table.head);
  return servesAsMaid(head) ? head : undefined;
}

export const isHead = (scene: ManorScene, actor: Resident): boolean =>
  scene.table.head === actor.id && servesAsMaid(actor);

export const queueOf = (scene: ManorScene): Resident[] =>
  scene.table.queue.map((id) => scene.find(id)).filter(servesAsMaid);

export function leaveQueue(play: ManorPlay, actor: Resident): void {
  const { table } = play.scene;
  const others = table.queue.filter((id) => id !== actor.id);
  play.set(table, "queue", others);
}

export function appoint(play: ManorPlay, maid: Resident): void {
  leaveQueue(play, maid);
  play.set(play.scene.table, "head", maid.id);
  play.note(about("note.appointed", maid), "win");
}

/** P21: a vacant post goes to the first in the queue who would not be demoted at once. */
export function fillVacancy(play: ManorPlay): void {
  const next = headOf(play.scene) ? undefined : queueOf(play.scene).find((maid) => maid.favor > 0);
  if (next) appoint(play, next);
}

export function explode(play: ManorPlay, actor: Resident): void {
  play.set(actor, "strained", false);
  play.set(actor, "exploding", true);
  play.note(about(actor.explosion ? "note.explodesAs" : "note.explodes", actor, { how: actor.explosion }), "loss");
}

/** P19: only the Head Maid can hold an Explosion back, so it breaks out when she loses the post. */
export function demote(play: ManorPlay, head: Resident): void {
  play.set(play.scene.table, "head", null);
  play.note(about("note.demoted", head), "loss");
  if (head.strained) explode(play, head);
}

import { belongs } from "../current.ts";
import { liveScene, stateOf } from "../scene.ts";
import { Viewer } from "../viewer.ts";
import { actorPost, rosterPost } from "./actors.ts";
import { cardPost, encounterMessages } from "./cards.ts";
import { type Format, type Section, write } from "./markup.ts";

export type Subject =
  | { readonly message: ChatMessage.Implementation }
  | { readonly actor: Actor.Implementation }
  /** The latest encounter, which needs no Combat document. */
  | { readonly combat: unknown };

function sectionsOf(subject: Subject, user: User.Implementation | null): Section[] {
  if ("message" in subject) return cardPost(subject.message, user);
  const [scene, viewer] = [liveScene(), new Viewer(user)];
  if ("actor" in subject) return belongs(subject.actor) ? actorPost(stateOf(subject.actor), scene, viewer) : [];
  return [...encounterMessages().flatMap((message) => cardPost(message, user)), ...rosterPost(scene, viewer)];
}

/** Whom this user may write a post for, beside the public. */
export const audiences = (): User.Implementation[] =>
  game.users.filter((user) => user.isSelf || (game.user.isGM && !user.isGM));

/** What an audience may see of something, as a post. Null is the public. */
export function postOf(subject: Subject, format: Format, audience: User.Implementation | null = null): string {
  return write(sectionsOf(subject, audiences().find((user) => user === audience) ?? null), format);
}

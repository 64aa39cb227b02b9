import type { Id } from "../engine/state.ts";
import { actorOf } from "./state.ts";

/** An actor as those who cannot open its sheet know it. */
export interface Face {
  readonly id: Id;
  readonly name: string;
  readonly hidden?: true;
  /** On a card of the GM's preparations: no player had come across them yet. */
  readonly unmet?: true;
}

export const sceneTokens = (): TokenDocument.Implementation[] =>
  (game.scenes.viewed ?? game.scenes.active)?.tokens.contents ?? [];

export function tokensOf(actor: Actor.Implementation | undefined): TokenDocument.Implementation[] {
  if (actor?.token) return [actor.token];
  return actor ? sceneTokens().filter((token) => token.actorLink && token.actorId === actor.id) : [];
}

/** Copies that share a name are numbered, so that a card can tell them apart. */
function tokenName(token: TokenDocument.Implementation): string {
  const twins = token.actorLink ? [] : (token.parent?.tokens.filter(({ name }) => name === token.name) ?? []);
  return twins.length > 1 ? `${token.name} ${twins.indexOf(token) + 1}` : token.name;
}

export function faceOf(id: Id): Face | undefined {
  const actor = actorOf(id);
  if (!actor) return undefined;
  if (actor.hasPlayerOwner && !actor.token) return { id, name: actor.name };
  const tokens = tokensOf(actor);
  const name = tokens[0] ? tokenName(tokens[0]) : actor.prototypeToken.name || actor.name;
  return tokens.length && tokens.every((token) => token.hidden) ? { id, name, hidden: true } : { id, name };
}

/** No player may see the actor's sheet, and it has no token on the scene that they are shown. */
export function isOffstage(actor: Actor.Implementation): boolean {
  const known = game.users.some((user) => !user.isGM && actor.testUserPermission(user, "LIMITED"));
  return !known && !tokensOf(actor).some(({ parent }) => parent?.active);
}

/** The token's picture, since a portrait would give a disguise away. */
export function pictureOf(actor: Actor.Implementation): string {
  return (!actor.hasPlayerOwner && (tokensOf(actor)[0] ?? actor.prototypeToken).texture.src) || (actor.img ?? "");
}

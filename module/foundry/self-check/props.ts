import { valueAt } from "../../engine/changes.ts";
import { kit } from "../current.ts";
import { ID } from "../id.ts";
import { word } from "../viewer.ts";

const flags = () => ({ [ID]: { selfCheck: true } });

/** Something on a temporary document that a check may write to. */
export const PROBE = `flags.${ID}.probe`;

function made<Made>(document: Made | undefined): Made {
  if (!document) throw new Error(word("SELF_CHECK.unmade"));
  return document;
}

const named = () => ({ name: word("SELF_CHECK.temporary"), flags: flags() });

/** Makes temporary documents. Each is flagged, so that a later run removes what a closed page left behind. */
export const props = {
  async actor(data: object = {}): Promise<Actor.Implementation> {
    return made(await Actor.implementation.create({ ...named(), type: kit().starter.playerType, ...data } as never));
  },

  /** The actors of two unlinked tokens, on a scene that nobody is shown. */
  async copiesOf(actor: Actor.Implementation): Promise<[Actor.Implementation, Actor.Implementation]> {
    const token = () => ({ name: actor.name, actorId: actor.id, actorLink: false });
    const data = { ...named(), active: false, navigation: false, tokens: [token(), token()] };
    const scene = made<Scene.Implementation>(await Scene.implementation.create(data as never));
    const [first, second] = scene.tokens.contents;
    return [made(first?.actor ?? undefined), made(second?.actor ?? undefined)];
  },

  async message(data: object = {}): Promise<ChatMessage.Implementation> {
    const whispered = { content: named().name, flags: flags(), whisper: [game.user.id], ...data };
    return made(await ChatMessage.implementation.create(whispered as never, { keepId: "_id" in data }));
  },

  /** A player who exists only on this page. */
  player: (): User.Implementation =>
    new User.implementation({ _id: foundry.utils.randomID(), name: named().name, role: CONST.USER_ROLES.PLAYER }),
};

export type Props = typeof props;

export async function clearProps(): Promise<void> {
  const documents = [...game.messages, ...game.scenes, ...game.actors] as { flags: object; delete(): unknown }[];
  for (const each of documents) if (valueAt(each.flags, `${ID}.selfCheck`)) await each.delete();
}

import { intend } from "../../engine/intent.ts";
import { submit } from "../controls/press.ts";
import { belongs, kit } from "../current.ts";
import type { Shipped } from "../game.ts";
import { ID } from "../id.ts";
import { liveScene, stateOf, tableState } from "../scene.ts";
import { sceneTokens } from "../tokens.ts";

type Data = { readonly type: string } & Record<string, unknown>;

export const packNamed = (name: string) => game.packs.get(`${ID}.${name}`);

const players = () => game.users.filter((user) => !user.isGM);

const characterOf = (user: User.Implementation) =>
  [user.character, ...game.actors].find(
    (actor) =>
      actor && belongs(actor) && actor.type === kit().starter.playerType && actor.testUserPermission(user, "OWNER"),
  );

async function create(data: Data, owner?: User.Implementation) {
  const ownership = owner ? { [owner.id ?? ""]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } : {};
  const actor = await Actor.implementation.create({ ...data, ownership } as never);
  if (actor) await owner?.update({ character: actor.id });
  return actor;
}

/** One that the world already has and who is not out, by preference on the map. */
function existing({ name, type }: Data): Actor.Implementation | undefined {
  const actor = game.actors.find((each) => each.name === name && each.type === type);
  const found = actor && (sceneTokens().find(({ actorId }) => actorId === actor.id)?.actor ?? actor);
  return found && !kit().summary(stateOf(found), liveScene()).out ? found : undefined;
}

/** Gives how many it made. */
export async function makeCharacters(): Promise<number> {
  const lacking = players().filter((user) => !characterOf(user));
  for (const user of lacking) await create({ name: user.name, type: kit().starter.playerType }, user);
  return lacking.length;
}

export async function shippedData(shipped: readonly Shipped[]): Promise<Data[]> {
  const found = shipped.map(async ([pack, name]) => {
    const [actor] = ((await packNamed(pack)?.getDocuments({ name })) ?? []).filter((each) => each.name === name);
    if (!(actor instanceof Actor)) return [];
    const { _id, ...data } = actor.toObject();
    return [{ ...data, _stats: { compendiumSource: actor.uuid } }];
  });
  return (await Promise.all(found)).flat();
}

/** After a change of game, leaves a scene and characters of the old one for those of the new, where the world has any. */
export async function settleIn(): Promise<void> {
  const played = ({ tokens }: Scene.Implementation) => tokens.some(({ actor }) => !!actor && belongs(actor));
  const { active } = game.scenes;
  if (active?.tokens.size && !played(active)) await game.scenes.find(played)?.activate();
  for (const user of players()) {
    const own = characterOf(user);
    if (own && user.character && !belongs(user.character)) await user.update({ character: own.id });
  }
}

/** Brings in the game's first cast, with the players' own characters in place of the ready-made ones where there are any. */
export async function setUpEncounter(): Promise<void> {
  if (tableState().roster.length) return;
  const [ready, others] = await Promise.all([shippedData(kit().starter.ready), shippedData(kit().starter.others)]);
  const fighters = [];
  for (const user of players()) {
    const spare = characterOf(user) ? undefined : ready.shift();
    fighters.push(spare ? await create(spare, user) : characterOf(user));
  }
  for (const data of [...(players().length ? [] : ready.slice(0, 2)), ...others])
    fighters.push(existing(data) ?? (await create(data)));
  const targets = [...new Set(fighters.flatMap((actor) => actor?.uuid ?? []))];
  await submit({ kind: "act", intent: intend("join", null, targets) });
}

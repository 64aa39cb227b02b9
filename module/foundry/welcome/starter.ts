import { intend } from "../../engine/intent.ts";
import { submit } from "../controls/press.ts";
import { belongs, kit } from "../current.ts";
import { ID } from "../id.ts";
import { tableState } from "../scene.ts";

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

/** Gives how many it made. */
export async function makeCharacters(): Promise<number> {
  const lacking = players().filter((user) => !characterOf(user));
  for (const user of lacking) await create({ name: user.name, type: kit().starter.playerType }, user);
  return lacking.length;
}

export async function castData(): Promise<Data[]> {
  const found = kit().starter.cast.map(async ({ pack, name }) => {
    const [actor] = ((await packNamed(pack)?.getDocuments({ name })) ?? []).filter((each) => each.name === name);
    if (!(actor instanceof Actor)) return [];
    const { _id, ...data } = actor.toObject();
    return [{ ...data, _stats: { compendiumSource: actor.uuid } }];
  });
  return (await Promise.all(found)).flat();
}

/** Brings in the game's first cast, with the players' own characters in place of the ready-made ones where there are any. */
export async function setUpEncounter(): Promise<void> {
  if (tableState().roster.length) return;
  const cast = await castData();
  const ready = cast.filter(({ type }) => type === kit().starter.playerType);
  const others = cast.filter((data) => !ready.includes(data));
  const fighters = [];
  for (const user of players()) {
    const spare = characterOf(user) ? undefined : ready.shift();
    fighters.push(spare ? await create(spare, user) : characterOf(user));
  }
  for (const data of [...(players().length ? [] : ready), ...others]) fighters.push(await create(data));
  const targets = [...new Set(fighters.flatMap((actor) => actor?.uuid ?? []))];
  await submit({ kind: "act", intent: intend("join", null, targets) });
}

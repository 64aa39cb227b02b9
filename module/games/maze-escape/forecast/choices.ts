import { barred, type Id } from "../../../engine/state.ts";
import { belongs } from "../../../foundry/current.ts";
import { stateOf } from "../../../foundry/scene.ts";
import { actorOf } from "../../../foundry/state.ts";
import { faceOf } from "../../../foundry/tokens.ts";
import { word } from "../../../foundry/viewer.ts";
import type { Fighter, MazeScene } from "../rules/state.ts";

interface Choice {
  readonly id: Id;
  readonly name: string;
}

const byName = (a: Choice, b: Choice) => a.name.localeCompare(b.name);

/** Who can be added to a forecast: the world's actors, then those of each compendium. */
export async function choicesIn(scene: MazeScene): Promise<{ label: string; choices: Choice[] }[]> {
  const own = game.actors.filter((actor) => belongs(actor) && !barred(scene, stateOf(actor).topics));
  const packs = game.packs.filter((pack) => pack.documentName === "Actor" && pack.visible);
  const packed = packs.map(async (pack) => ({
    label: pack.title,
    actors: (await pack.getIndex()).contents as unknown as Actor.Implementation[],
  }));
  return [{ label: word("FORECAST.world"), actors: own }, ...(await Promise.all(packed))]
    .map(({ label, actors }) => ({
      label,
      choices: actors
        .filter(belongs)
        .map(({ uuid, name }) => ({ id: uuid, name }))
        .sort(byName),
    }))
    .filter(({ choices }) => choices.length);
}

/** A fighter of the world or of a compendium. A token's copy has the token's name. */
export async function fighterAt(id: Id): Promise<Fighter | undefined> {
  const actor: unknown = actorOf(id) ?? (await fromUuid(id as never));
  if (!(actor instanceof Actor) || !belongs(actor)) return undefined;
  return { ...(stateOf(actor) as Fighter), name: (actor.token && faceOf(id)?.name) || actor.name };
}

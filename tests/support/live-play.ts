import type { Page } from "playwright-core";
import type { Random } from "../../module/engine/dice.ts";
import { sceneOf } from "../../module/engine/state.ts";
import { vet } from "../../module/engine/vet.ts";
import { stableId } from "../../tools/build/ids.ts";
import { practiceWorld } from "../../tools/practice.ts";
import { vocabularyOf } from "../../tools/replay/games.ts";
import { builtSystem } from "./build.ts";
import { randomIntent } from "./random-play.ts";
import { userId } from "./table.ts";

/** A game's practice scene for the test seats. Players 1 and 3 share one character, and 2 and 4 the other. */
export function sampleWorld(game: string) {
  const { users, actors, scenes } = practiceWorld(builtSystem());
  const scene = scenes.find(({ _id }) => _id === stableId("practice", game));
  const owners = (actor) =>
    users
      .slice(1)
      .flatMap(({ _id }, index) => (actor.ownership[_id] ? [`Player ${index + 1}`, `Player ${index + 3}`] : []));
  const cast = actors.filter(({ _id }) => scene.tokens.some(({ actorId }) => actorId === _id));
  const seated = cast.map((actor) => ({
    ...actor,
    ownership: Object.fromEntries(owners(actor).map((name) => [userId(name), 3])),
  }));
  const ids = scene.tokens.map(
    ({ _id, actorId, actorLink }) => `${actorLink ? "" : `Scene.${scene._id}.Token.${_id}.`}Actor.${actorId}`,
  );
  const ownersOf = (id: string) => owners(cast.find(({ _id }) => id?.endsWith(_id)) ?? { ownership: {} });
  return { world: { actors: seated, scenes: [{ ...scene, active: true }] }, ids, ownersOf };
}

/** The table and some actors, as one page's rules see them. */
export const snapshotOn = (page: Page, ids: string[]) =>
  page.evaluate((all) => ({ table: game.system.api.table(), actors: all.map((id) => game.system.api.actor(id)) }), ids);

/** An intent that the GM could play in that snapshot. Half of them are moves with odds, where there are any. */
export async function legalIntent(game: string, snapshot, random: Random) {
  const { rules, options } = await vocabularyOf(game);
  const scene = sceneOf({ ...snapshot, options });
  const rolled = random() < 0.5;
  for (let tries = 0; ; tries++) {
    const intent = randomIntent({ rules }, scene, random);
    const action = rules.actions[intent.action];
    if ((!rolled || action.wins || tries > 300) && !vet(rules, scene, intent, { gm: true }).refusal)
      return { intent, action };
  }
}

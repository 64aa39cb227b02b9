import { valueAt } from "../engine/changes.ts";
import { barred, type Id, type Scene } from "../engine/state.ts";
import { turnOrder } from "../engine/turns.ts";
import { currentGame, kit } from "./current.ts";
import { ID } from "./id.ts";
import { liveScene } from "./scene.ts";
import { actorOf } from "./state.ts";
import { tokensOf } from "./tokens.ts";

/** Marks a write as the mirror's own, so that it is not taken for a user's wish. */
const MIRRORING = { velvetMirror: true, turnEvents: false };
const mirroring = () => ({ ...MIRRORING }) as never;

export const isMirroring = (operation: object): boolean => "velvetMirror" in operation;

export const isMirror = ({ flags }: { flags: object }): boolean => !!valueAt(flags, `${ID}.mirror`);

/** Token icons are empty Active Effects that follow the statuses in an actor's data. */
async function mirrorStatuses(scene: Scene, id: Id): Promise<void> {
  const [actor, state] = [actorOf(id), scene.find(id)];
  if (!actor || !state) return;
  const badges = kit()
    .summary(state, scene)
    .badges.filter((badge) => !barred(scene, badge.topics ?? []));
  const wanted = new Set(
    currentGame()
      .statuses.map((kind) => kind.id)
      .filter((kind) => badges.some((badge) => badge.id === kind)),
  );
  const ours = actor.effects.filter(isMirror);
  const stale = ours.filter((effect) => !wanted.delete([...effect.statuses][0] ?? "")).map((effect) => effect.id ?? "");
  const effects = await Promise.all([...wanted].map((kind) => ActiveEffect.implementation.fromStatusEffect(kind)));
  await Promise.all([
    stale.length && actor.deleteEmbeddedDocuments("ActiveEffect", stale),
    effects.length &&
      actor.createEmbeddedDocuments(
        "ActiveEffect",
        effects.map((effect) => effect.toObject()),
      ),
  ]);
}

function combatantData(id: Id, initiative: number) {
  const actor = actorOf(id);
  const [token] = tokensOf(actor);
  const placed = token ? { tokenId: token.id, sceneId: token.parent?.id, hidden: token.hidden } : {};
  return { actorId: token?.actorId ?? actor?.id, initiative, ...placed };
}

/** The Combat document follows the roster and the turn, for token markers and for modules. */
async function mirrorCombat(scene: Scene): Promise<unknown> {
  const order = turnOrder(kit().rules.turns, scene).map((actor) => actor.id);
  const combat = game.combats.active ?? game.combats.contents[0];
  if (!order.length) return combat?.combatants.size && combat.delete(mirroring());
  const clock = {
    round: scene.table.round,
    turn: scene.table.turn ? Math.max(0, order.indexOf(scene.table.turn)) : null,
  };
  const initiative = (id: Id) => order.length - order.indexOf(id);
  if (!combat) {
    const combatants = order.map((id) => combatantData(id, initiative(id)));
    return Combat.implementation.create({ scene: null, active: true, combatants, ...clock } as never, mirroring());
  }

  const missing = new Set(order);
  const gone: string[] = [];
  const moved: object[] = [];
  for (const { id: _id, actor, initiative: was } of combat.combatants) {
    const id = actor?.uuid ?? "";
    if (!missing.delete(id)) gone.push(_id ?? "");
    else if (was !== initiative(id)) moved.push({ _id, initiative: initiative(id) });
  }
  const added = [...missing].map((id) => combatantData(id, initiative(id)));
  await Promise.all([
    gone.length && combat.deleteEmbeddedDocuments("Combatant", gone, mirroring()),
    moved.length && combat.updateEmbeddedDocuments("Combatant", moved as never[], mirroring()),
    added.length && combat.createEmbeddedDocuments("Combatant", added as never[], mirroring()),
  ]);
  return (combat.round !== clock.round || combat.turn !== clock.turn) && combat.update(clock, mirroring());
}

/** Nothing is ever read back from a mirror, so a write that loses a race is dropped, and mended by the next. */
export async function mirror(scene: Scene, changed: readonly Id[]): Promise<void> {
  await Promise.allSettled([mirrorCombat(scene), ...changed.map((id) => mirrorStatuses(scene, id))]);
}

/** For after a time in which statuses may have changed unmirrored: with no GM online, or by a new line. */
export function mirrorEverything(): Promise<void> {
  const scene = liveScene();
  return mirror(
    scene,
    scene.everyone().map((actor) => actor.id),
  );
}

import type { Intent } from "../../engine/intent.ts";
import type { Action } from "../../engine/rules.ts";
import { type ActorState, fighters, type Id, type Scene } from "../../engine/state.ts";
import { targetRange, targetRefusal } from "../../engine/vet.ts";
import { kit } from "../current.ts";
import { redraw } from "../redraw.ts";
import { tableState } from "../scene.ts";
import { actorOf } from "../state.ts";
import { tokensOf } from "../tokens.ts";
import { Viewer } from "../viewer.ts";

/** Targets that have no token on the map. Only a tracker row shows one, so it goes with its row. */
const tokenless = new Set<Id>();

export function chosenTargets(): Id[] {
  for (const id of tokenless) if (!tableState().roster.includes(id)) tokenless.delete(id);
  return [...new Set([...[...game.user.targets].flatMap((token) => token.actor?.uuid ?? []), ...tokenless])];
}

export function toggleTarget(id: Id, keepOthers: boolean): void {
  const aim = !chosenTargets().includes(id);
  if (!keepOthers) {
    tokenless.clear();
    for (const other of Array.from(game.user.targets)) other.setTarget(false, { releaseOthers: false });
  }
  const token = tokensOf(actorOf(id))[0]?.object;
  if (token) token.setTarget(aim, { releaseOthers: false });
  else tokenless[aim ? "add" : "delete"](id);
  redraw();
}

export function followTargets(): void {
  Hooks.on("targetToken", (user, _token, targeted) => {
    if (user.id !== game.user.id) return;
    if (targeted) tokenless.clear();
    redraw();
  });
}

/** Those that the user could pick. In an encounter, outsiders are offered only when nobody in it will do. */
export function legalTargets(scene: Scene, action: Action, intent: Intent): ActorState[] {
  const viewer = new Viewer();
  const within = ({ id }: ActorState) => (action.ownTargets ? viewer.owns(id) : viewer.sees(id));
  const legal = (actor: ActorState) => within(actor) && !targetRefusal(action, scene, intent, actor);
  const involved = !action.ownTargets && scene.table.roster.includes(intent.actor ?? "");
  const near = involved ? fighters(scene).filter(legal) : [];
  if (near.length || (involved && scene.table.round)) return near;
  return scene.everyone().filter((actor) => viewer.knows(actor.id) && legal(actor));
}

/** Whether an intent that would fall on its own actor could be aimed at someone else. */
export function couldAimAway(scene: Scene, action: Action, intent: Intent): boolean {
  const [min, max] = targetRange(action, scene, intent);
  if (min || max !== 1 || intent.targets.length) return false;
  const legal = legalTargets(scene, action, intent);
  return legal.length > 1 && legal.some(({ id }) => id === intent.actor);
}

/** Aims an intent at the user's targets. One left over from earlier, or meant for another kind of action, is passed over. */
export function aimed(scene: Scene, action: Action, intent: Intent): Intent {
  const [min, max] = targetRange(action, scene, intent);
  if (intent.targets.length || !max) return intent;
  if (max > 1 && action.defaultTargets?.(scene, intent).length) return intent;
  const meant = (target: ActorState) =>
    !targetRefusal(action, scene, intent, target) ||
    (min > 0 && intent.actor !== null && intent.actor !== target.id && !kit().summary(target, scene).out);
  const targets = chosenTargets().filter((id) => {
    const target = scene.find(id);
    return target && meant(target);
  });
  return targets.length > max ? intent : { ...intent, targets };
}

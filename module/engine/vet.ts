import { type Arg, initialOf, type Intent, misfit } from "./intent.ts";
import type { Action, Rules } from "./rules.ts";
import { barred, type GameTypes, type Scene } from "./state.ts";
import { nameOf, say, type Text } from "./text.ts";

export type Vetted<G extends GameTypes = GameTypes> =
  { readonly refusal: Text } | { readonly refusal: null; readonly action: Action<G>; readonly intent: Intent };

export interface Leave {
  /** The GM may act out of turn, and alone may take the GM's actions. */
  readonly gm: boolean;
  /** Too few targets are no reason to refuse, because they are about to be chosen. */
  readonly untargeted?: boolean;
}

export const actionOf = <G extends GameTypes>(rules: Rules<G>, name: string): Action<G> | undefined =>
  Object.hasOwn(rules.actions, name) ? rules.actions[name] : undefined;

export const targetRange = <G extends GameTypes>(action: Action<G>, scene: Scene<G>, intent: Intent) =>
  action.targets?.(scene, intent) ?? ([0, 0] as const);

export const titleOf = <G extends GameTypes>(action: Action<G>, scene: Scene<G>, intent: Intent): Text =>
  action.title?.(scene, intent) ?? say(action.label);

/** The refusal of anything that a line rules out. Menus leave such actions out altogether. */
export const LINE = say("VD.refuse.line");

/** The action's topics, with its actor's if it is a move of theirs in play. */
export function topicsOf<G extends GameTypes>(action: Action<G>, scene: Scene<G>, intent: Intent): string[] {
  const actor = intent.actor && action.takesTurn?.(scene, intent) ? scene.find(intent.actor) : undefined;
  return [...(action.topics?.(scene, intent) ?? []), ...(actor?.topics ?? [])];
}

export function targetRefusal<G extends GameTypes>(
  action: Action<G>,
  scene: Scene<G>,
  intent: Intent,
  target: G["actor"],
): Text | null {
  if (intent.actor && barred(scene, target.topics)) return LINE;
  return action.targetRefusal?.(scene, intent, target) ?? null;
}

function senderRefusal<G extends GameTypes>(action: Action<G>, scene: Scene<G>, intent: Intent, gm: boolean) {
  if (action.by !== "owner" && !gm) return say("VD.refuse.gmOnly");
  if ((action.by === "gm") !== (intent.actor === null))
    return say(`VD.refuse.${intent.actor ? "hasActor" : "noActor"}`);
  const named = intent.actor ? [intent.actor, ...intent.targets] : intent.targets;
  if (named.some((id) => !scene.find(id))) return say("VD.refuse.gone");
  return new Set(intent.targets).size < intent.targets.length ? say("VD.refuse.targetTwice") : null;
}

function turnRefusal<G extends GameTypes>(action: Action<G>, scene: Scene<G>, intent: Intent) {
  const { turn, roster } = scene.table;
  if (turn === null || turn === intent.actor || !action.takesTurn?.(scene, intent)) return null;
  const involved = [intent.actor, ...intent.targets].some((id) => id && roster.includes(id));
  return involved ? say("VD.refuse.outOfTurn", { name: nameOf({ id: turn }) }) : null;
}

function targetsRefusal<G extends GameTypes>(action: Action<G>, scene: Scene<G>, intent: Intent, leave: Leave) {
  const [min, max] = targetRange(action, scene, intent);
  if (intent.targets.length > max) return say("VD.refuse.tooManyTargets", { max });
  if (intent.targets.length < min && !leave.untargeted) return say("VD.refuse.tooFewTargets", { min });
  for (const id of intent.targets) {
    const target = scene.find(id);
    const refusal = target && targetRefusal(action, scene, intent, target);
    if (refusal) return refusal;
  }
  return null;
}

/** Gives the reason to refuse an intent, or the intent ready to run, with its defaults filled in. */
export function vet<G extends GameTypes>(rules: Rules<G>, scene: Scene<G>, given: Intent, leave: Leave): Vetted<G> {
  const action = actionOf(rules, given.action);
  if (!action) return { refusal: say("VD.refuse.unknownAction", { action: given.action }) };
  const early = senderRefusal(action, scene, given, leave.gm);
  if (early) return { refusal: early };

  const targets = given.targets.length ? given.targets : (action.defaultTargets?.(scene, given) ?? []);
  const params = action.params?.(scene, { ...given, targets }) ?? {};
  const unknown = Object.keys(given.args).find((name) => !Object.hasOwn(params, name));
  if (unknown !== undefined) return { refusal: say("VD.refuse.unknownArg", { name: unknown }) };
  const args: Record<string, Arg> = {};
  for (const [name, param] of Object.entries(params)) {
    const refusal = misfit(param, (args[name] = given.args[name] ?? initialOf(param)));
    if (refusal) return { refusal };
  }

  const intent = { ...given, targets, args };
  const refusal =
    (barred(scene, topicsOf(action, scene, intent)) ? LINE : null) ??
    action.refusal?.(scene, intent) ??
    (leave.gm ? null : turnRefusal(action, scene, intent)) ??
    targetsRefusal(action, scene, intent, leave);
  return refusal ? { refusal } : { refusal, action, intent };
}

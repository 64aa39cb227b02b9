import { type Intent, involvedIn } from "../../engine/intent.ts";
import type { Action } from "../../engine/rules.ts";
import { type Id, isInPlay, type Scene } from "../../engine/state.ts";
import { say, type Text } from "../../engine/text.ts";
import { actionOf, LINE, targetRange, vet, type Vetted } from "../../engine/vet.ts";
import { kit } from "../current.ts";
import { busy } from "../exchange/pending.ts";
import { held } from "../holds.ts";
import { chanceOf } from "../odds/index.ts";
import { options } from "../options.ts";
import { SourceNeeded } from "../scene.ts";
import { Viewer } from "../viewer.ts";
import { askedParams, samplesOf } from "./params.ts";
import { aimed, legalTargets } from "./targets.ts";

export function maySend(intent: Intent, viewer = new Viewer()): boolean {
  return viewer.isGM || (actionOf(kit().rules, intent.action)?.by === "owner" && viewer.owns(intent.actor));
}

/** The verdict that the GM's client would give now. It is only advice: that client decides. */
export function foresee(scene: Scene, intent: Intent, untargeted = false): Vetted {
  const vetted = vet(kit().rules, scene, intent, { gm: game.user.isGM, untargeted });
  if (vetted.refusal === LINE) return vetted;
  const refusal = held() ?? (maySend(intent) || !intent.actor ? null : say("VD.refuse.notYours")) ?? busy(intent.actor);
  return refusal ? { refusal } : vetted;
}

/** What a click would come to: a refusal, an intent that needs a dialog first, or one that is ready. */
export type Prospect =
  | { readonly refusal: Text }
  | { readonly refusal: null; readonly action: Action; readonly intent: Intent; readonly open: boolean };

function prospect(scene: Scene, action: Action, given: Intent): Prospect {
  const intent = aimed(scene, action, given);
  const asked = Object.entries(askedParams(scene, action, intent));
  const vetted = foresee(scene, intent, true);
  if (vetted.refusal) {
    // The defaults may be all that is wrong.
    const tries = asked.flatMap(([name, param]) =>
      samplesOf(param).map((value) => ({ ...intent.args, [name]: value })),
    );
    const curable = tries.some((args) => !foresee(scene, { ...intent, args }, true).refusal);
    return curable ? { refusal: null, action, intent, open: true } : vetted;
  }
  const lacksTargets = vetted.intent.targets.length < targetRange(action, scene, intent)[0];
  const fighting = isInPlay(scene.table, intent.actor ?? "");
  if (lacksTargets && fighting && !asked.length && !legalTargets(scene, action, vetted.intent).length) {
    return { refusal: say("VD.refuse.noTargets") };
  }
  return { refusal: null, action, intent, open: lacksTargets || asked.length > 0 };
}

export function prospectOf(scene: Scene, intent: Intent): Prospect {
  const action = actionOf(kit().rules, intent.action);
  if (!action || (intent.actor && !scene.find(intent.actor))) return foresee(scene, intent) as Prospect;
  try {
    return prospect(scene, action, intent);
  } catch (error) {
    if (!(error instanceof SourceNeeded)) throw error;
    return { refusal: null, action, intent, open: Object.keys(askedParams(scene, action, intent)).length > 0 };
  }
}

export interface Odds {
  readonly action: Action;
  readonly intent: Intent;
  readonly chance: number;
}

/** The chance of an intent, unless it would give away the numbers of someone whom the user cannot observe. */
export function oddsOf(scene: Scene, given: Intent): Odds | null {
  if (!actionOf(kit().rules, given.action)?.wins) return null;
  const vetted = vet(kit().rules, scene, given, { gm: true });
  if (vetted.refusal) return null;
  const { action, intent } = vetted;
  const viewer = new Viewer();
  const open = (id: Id) => viewer.observes(id) || (options.openOdds.get() && viewer.sees(id));
  if (!involvedIn(intent).every(open)) return null;
  // With no targets named, only the rule knows whom it reads.
  const read = new Set<Id>();
  const watched = intent.targets.length ? scene : { ...scene, find: (id: Id) => (read.add(id), scene.find(id)) };
  const chance = chanceOf(watched, action, intent);
  return chance !== null && [...read].every(open) ? { action, intent, chance } : null;
}

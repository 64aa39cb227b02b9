import { canShow, formula } from "../../engine/dice.ts";
import { type Intent, LIMITS } from "../../engine/intent.ts";
import { type Answer, type Kept, keptSupply, type Outcome, resolve, take } from "../../engine/resolve.ts";
import type { Scene } from "../../engine/state.ts";
import { say, type Text } from "../../engine/text.ts";
import { titleOf, topicsOf, vet } from "../../engine/vet.ts";
import { kit } from "../current.ts";
import { throwDice, type VelvetRoll } from "../rolls.ts";
import { withSources } from "../scene.ts";
import type { Typed } from "./request.ts";

export interface Run {
  readonly outcome: Exclude<Outcome, { status: "needsDice" }>;
  readonly kept: readonly Kept[];
  /** Those thrown just now, which everyone who sees the card may watch. */
  readonly rolls: readonly VelvetRoll[];
  readonly title: Text;
  readonly topics: readonly string[];
}

export interface Sofar {
  readonly kept: readonly Kept[];
  readonly answers: readonly Answer[];
}

function describe(scene: Scene, given: Intent, gm: boolean): Pick<Run, "title" | "topics"> {
  const vetted = vet(kit().rules, scene, given, { gm });
  if (vetted.refusal) return { title: say("VD.card.calledOff"), topics: [] };
  const { action, intent } = vetted;
  return { title: titleOf(action, scene, intent), topics: topicsOf(action, scene, intent) };
}

/** The table's runner: it runs a rule again each time that it asks for dice, which Foundry then rolls. */
export async function runIntent(
  intent: Intent,
  sender: User.Implementation,
  sofar: Sofar,
  typed: readonly Typed[] = [],
): Promise<Run> {
  const kept = [...sofar.kept];
  const unused = [...typed];
  for (const { typed: used, sum } of kept) if (used) take(unused, (each) => each.sum === sum);
  const rolls: VelvetRoll[] = [];
  const sources = new Map();
  const finish = async (outcome: Run["outcome"]) => {
    const described = await withSources(sender, (scene) => describe(scene, intent, sender.isGM), sources);
    return { outcome, kept, rolls, ...described };
  };
  const attempt = (scene: Scene) => resolve(kit().rules, scene, intent, keptSupply(kept, sofar.answers), sender.isGM);

  for (;;) {
    const outcome = await withSources(sender, attempt, sources);
    if (outcome.status !== "needsDice") return finish(outcome);
    const { who, dice, gmOnly } = outcome.request;
    if (dice.count > LIMITS.dice || dice.faces > LIMITS.faces) {
      return finish({ status: "refused", refusal: say("VD.refuse.tooManyDice", { max: LIMITS.dice }) });
    }
    const given = take(unused, (each) => each.who === undefined || each.who === who);
    if (given && !canShow(dice, given.sum)) {
      return finish({ status: "refused", refusal: say("VD.refuse.typed", { sum: given.sum, dice: formula(dice) }) });
    }
    if (given) {
      kept.push({ who, formula: formula(dice), sum: given.sum, typed: true });
      continue;
    }
    const thrown = await throwDice(outcome.request);
    kept.push(thrown.kept);
    if (!gmOnly) rolls.push(thrown.roll);
  }
}

import type { Option } from "../../../engine/events.ts";
import { type Intent, optionsOf, type Param, type Params, textArg } from "../../../engine/intent.ts";
import { barred } from "../../../engine/state.ts";
import { nameOf, say, type Text } from "../../../engine/text.ts";
import { unlessAffords } from "./favor.ts";
import { about, actorOf, attributeLabel, unlessAnother, unlessInPlay } from "./resident.ts";
import { type Approach, APPROACH_PARAMS, approachOf, type Boost, boostRefusal } from "./roll.ts";
import { payBoost, rollScore, scoreOf } from "./roll.ts";
import { changeStress } from "./stress.ts";
import { type Attribute, ATTRIBUTES, type ManorPlay, type ManorScene, type Resident } from "./types.ts";

export type ContestKind = "combat" | "seduce";

export interface Entrant extends Approach {
  readonly rating: number;
  readonly total: number;
}

export const FIGHT_TOPICS = ["violence"];

/** P6: Athletics in combat is a physical fight, so a line on violence leaves the other five. */
const attributesFor = (scene: ManorScene, kind: ContestKind): readonly Attribute[] =>
  kind === "combat" && barred(scene, FIGHT_TOPICS) ? ATTRIBUTES.filter((each) => each !== "athletics") : ATTRIBUTES;

/** P7. The strongest comes first. */
const openTo = (actor: Resident, attributes: readonly Attribute[]): Attribute[] =>
  attributes.filter((each) => each !== actor.stalemate).sort((a, b) => actor.attributes[b] - actor.attributes[a]);

/** `resist` only puts an attribute first among the targets' options, which is the one that the odds assume. */
export function contestParams(
  scene: ManorScene,
  intent: Intent,
  kind: ContestKind,
  usual?: readonly Attribute[],
): Params {
  const attributes = attributesFor(scene, kind);
  const options = optionsOf(attributes, "PRIMROSE.attribute");
  const [initial = "will"] = openTo(actorOf(scene, intent), usual ?? attributes);
  const best = { value: "best", label: "PRIMROSE.param.best" };
  const resist: Param = { kind: "choice", label: "PRIMROSE.param.resist", options: [best, ...options], ask: "shift" };
  return {
    attribute: { kind: "choice", label: "PRIMROSE.param.attribute", options, initial, ask: "always" },
    ...APPROACH_PARAMS,
    resist,
  };
}

const unlessFresh = (actor: Resident, attribute: string): Text | null =>
  actor.stalemate === attribute
    ? about("refuse.stalemate", actor, { attribute: attributeLabel(actor.stalemate) })
    : null;

export function contestRefusal(scene: ManorScene, intent: Intent): Text | null {
  const approach = approachOf(actorOf(scene, intent), intent);
  return unlessInPlay(approach.actor) ?? unlessFresh(approach.actor, approach.attribute) ?? boostRefusal(approach);
}

export const rivalRefusal = (intent: Intent, target: Resident): Text | null =>
  unlessAnother(intent, target) ?? unlessFresh(target, textArg(intent, "resist"));

/** P5, P6, P8: a target picks an attribute, with a boost if they wish, or gives in. */
export function askApproach(play: ManorPlay, intent: Intent, actor: Resident, kind: ContestKind): Approach | null {
  const open = openTo(actor, attributesFor(play.scene, kind));
  const first = open.find((each) => each === textArg(intent, "resist")) ?? open[0] ?? "will";
  const option = (attribute: Attribute) => ({ value: attribute, label: attributeLabel(attribute) });
  const others = ATTRIBUTES.filter((each) => each !== first && open.includes(each)).map(option);
  const ask = <Extra extends string>(prompt: string, extras: Option<Extra>[]) =>
    play.ask<Attribute | Extra>({
      who: actor.id,
      prompt: about(`ask.${prompt}`, actor, {
        rival: nameOf(actorOf(play.scene, intent)),
        attribute: attributeLabel(textArg<Attribute>(intent, "attribute")),
      }),
      options: [option(first), ...others, ...extras],
    });
  const boosts: Exclude<Boost, "none">[] = unlessAffords(actor) ? [] : ["die", "attribute"];
  const answer = ask(kind, optionsOf([...boosts, "giveIn" as const], "PRIMROSE.answer"));
  if (answer === "giveIn") return null;
  if (answer !== "die" && answer !== "attribute") return { actor, attribute: answer, boost: "none", modifier: 0 };
  return { actor, attribute: ask<never>("boosted", []), boost: answer, modifier: 0 };
}

export function giveIn(play: ManorPlay, actor: Resident, why = "givesIn"): void {
  play.set(actor, "stalemate", null);
  play.note(about(`note.${why}`, actor));
}

/** P6, P7: everyone rolls. Gives the winner and the losers, or null after a stalemate. */
export function rollContest(play: ManorPlay, intent: Intent, approaches: readonly Approach[], kind: ContestKind) {
  for (const approach of approaches) payBoost(play, approach);
  const rivals = approaches.map(({ actor }) => actor);
  const entrants = approaches.map((approach): Entrant => {
    const score = scoreOf(play.scene, approach, kind, rivals);
    return { ...approach, rating: score.rating, total: rollScore(play, approach.actor, score, kind).total };
  });
  const highest = Math.max(...entrants.map(({ total }) => total));
  const [winner, tied] = entrants.filter(({ total }) => total === highest);
  for (const { actor, attribute } of entrants) play.set(actor, "stalemate", tied ? attribute : null);
  if (winner && !tied) return { winner, losers: entrants.filter((each) => each !== winner) };

  play.note(say("PRIMROSE.note.stalemate"), "neutral");
  const again = { ...intent, targets: rivals.slice(1).map(({ id }) => id), args: {} };
  play.tell({ type: "offer", intent: again, label: say("PRIMROSE.offer.again") });
  return null;
}

/** P6 */
export function sufferLoss(play: ManorPlay, loser: Entrant, winner: Entrant): void {
  changeStress(play, loser.actor, Math.floor(winner.total / Math.max(1, loser.rating)));
}

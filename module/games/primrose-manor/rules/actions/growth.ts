import { buildingActions } from "../../../../engine/building.ts";
import { numberArg, optionsOf, textArg } from "../../../../engine/intent.ts";
import { say, secret } from "../../../../engine/text.ts";
import { changeFavor, unlessAffords } from "../favor.ts";
import { about, actorOf, attributeLabel, raiseCost, startingFavor, unlessMaid, wholeNumber } from "../resident.ts";
import { calm as spendOnCalm } from "../stress.ts";
import { type Attribute, ATTRIBUTES, type Manor, type ManorAction, MOST } from "../types.ts";

/** P1: finishes creation. Favor that was gained or lost before it is kept. */
const hire: ManorAction = {
  ...buildingActions<Manor>({
    lacks: () => null,
    finished(play, actor) {
      if (actor.role !== "master") changeFavor(play, actor, startingFavor(actor.attributes.affection), "start");
    },
  }).finish,
  label: "PRIMROSE.action.hire",
};

/** P2 */
const raise: ManorAction = {
  label: "PRIMROSE.action.raise",
  by: "owner",
  solo: true,
  params: () => ({
    what: {
      kind: "choice",
      label: "PRIMROSE.param.attribute",
      options: optionsOf(ATTRIBUTES, "PRIMROSE.attribute"),
      ask: "always",
    },
  }),
  refusal(scene, intent) {
    const [actor, attribute] = [actorOf(scene, intent), textArg<Attribute>(intent, "what")];
    if (actor.attributes[attribute] >= MOST.attribute) return say("PRIMROSE.refuse.highest", { max: MOST.attribute });
    return unlessAffords(actor, raiseCost(actor, attribute));
  },
  run(play, intent) {
    const [actor, attribute] = [actorOf(play.scene, intent), textArg<Attribute>(intent, "what")];
    const [before, cost] = [actor.attributes[attribute], raiseCost(actor, attribute)];
    play.set(actor, "attributes", { ...actor.attributes, [attribute]: before + 1 });
    play.tell({ type: "change", who: actor.id, label: attributeLabel(attribute), before, after: before + 1 });
    changeFavor(play, actor, -cost, "raise");
  },
};

/** P10 */
const calm: ManorAction = {
  label: "PRIMROSE.action.calm",
  by: "owner",
  solo: true,
  params(scene, intent) {
    const { stress, favor } = actorOf(scene, intent);
    return { amount: wholeNumber("calm", 1, MOST.pool, Math.max(1, Math.min(stress, favor, MOST.pool)), "always") };
  },
  refusal(scene, intent) {
    const [actor, amount] = [actorOf(scene, intent), numberArg(intent, "amount")];
    const tooMuch = about(actor.stress ? "refuse.lessStress" : "refuse.noStress", actor, {
      stress: secret(actor.stress, actor),
    });
    return unlessMaid(actor) ?? (amount > actor.stress ? tooMuch : unlessAffords(actor, amount));
  },
  run: (play, intent) => spendOnCalm(play, actorOf(play.scene, intent), numberArg(intent, "amount")),
};

export const growthActions = { hire, raise, calm };

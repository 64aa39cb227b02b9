import { intend } from "../../../engine/intent.ts";
import { say, type Text } from "../../../engine/text.ts";
import { Viewer } from "../../../foundry/viewer.ts";
import { titleOfObjective } from "../rules/actions/objectives.ts";
import { attributeLabel, raiseCost } from "../rules/resident.ts";
import { scoreOf } from "../rules/roll.ts";
import { filled } from "../rules/slots.ts";
import { ATTRIBUTES, type ManorScene, PIECES, type Power, type Resident } from "../rules/types.ts";
import { costumeOf, isUnderwear, penaltyOf, uniformPenalty, wearsOf } from "../rules/uniform.ts";

export const attributeViews = (scene: ManorScene, actor: Resident) =>
  ATTRIBUTES.map((attribute) => {
    const { total } = scoreOf(scene, { actor, attribute, boost: "none", modifier: 0 }, "task");
    return {
      attribute,
      label: attributeLabel(attribute),
      rating: actor.attributes[attribute],
      range: say("PRIMROSE.sheet.range", { low: total(1), high: total(6) }),
      roll: { intent: intend("roll", actor.id, [], { attribute }) },
      raise: say("PRIMROSE.sheet.raise", {
        attribute: attributeLabel(attribute),
        to: actor.attributes[attribute] + 1,
        cost: raiseCost(actor, attribute),
      }),
    };
  });

/** Open ones first. */
export const objectiveViews = ({ table }: ManorScene) =>
  filled(table.objectives)
    .map(([slot, objective]) => ({ ...objective, slot, title: titleOfObjective(objective) }))
    .sort((a, b) => Number(a.done) - Number(b.done));

export const uniformView = (scene: ManorScene, actor: Resident) => ({
  costume: costumeOf(scene, actor),
  penalty: uniformPenalty(scene, actor),
  pieces: PIECES.map((piece) => ({
    piece,
    state: actor.uniform[piece],
    penalty: penaltyOf(actor, piece),
    change: intend("wear", actor.id, [], { piece }),
    options: wearsOf(piece).map((value) => ({
      value,
      label: value === "none" && isUnderwear(piece) ? "PRIMROSE.sheet.neverWorn" : `PRIMROSE.wear.${value}`,
    })),
  })),
});

export function effectOf(power: Power): Text {
  const bonuses = (["dieBonus", "attributeBonus"] as const)
    .filter((field) => power[field])
    .map((field) => say(`PRIMROSE.effect.${field}`, { by: new Viewer().signed(power[field]) }));
  if (!bonuses.length) return say("PRIMROSE.effect.none");
  const [attribute, rolls] = [say(`PRIMROSE.attribute.${power.attribute}`), say(`PRIMROSE.rolls.${power.rolls}`)];
  return say("PRIMROSE.effect.whole", { bonuses, attribute, rolls });
}

import { flagArg, type Intent, numberArg, optionsOf, type Param, textArg } from "../../../../engine/intent.ts";
import { plain, say, type Text } from "../../../../engine/text.ts";
import { attributeLabel, wholeNumber } from "../resident.ts";
import { filled } from "../slots.ts";
import { type Attribute, ATTRIBUTES, type ManorAction, type ManorPlay, type ManorScene } from "../types.ts";
import { MOST, type Objective, USUAL_TARGET } from "../types.ts";

export const BOARD_SIZE = 24;
const NAME_LENGTH = 120;
const NONE = "none";

export function objectiveOf({ table }: ManorScene, intent: Intent): Objective | null {
  const slot = textArg(intent, "objective");
  return Object.hasOwn(table.objectives, slot) ? (table.objectives[slot] ?? null) : null;
}

export const objectiveParam = ({ table }: ManorScene): Param => ({
  kind: "choice",
  label: "PRIMROSE.param.objective",
  options: [
    { value: NONE, label: "PRIMROSE.param.noObjective" },
    ...filled(table.objectives).map(([value, objective]) => ({ value, label: titleOfObjective(objective) })),
  ],
});

export const unlessOpen = (scene: ManorScene, intent: Intent): Text | null =>
  objectiveOf(scene, intent)?.done ? say("PRIMROSE.refuse.objectiveDone") : null;

export const unlessChosen = (scene: ManorScene, intent: Intent): Text | null =>
  objectiveOf(scene, intent) ? null : say("PRIMROSE.refuse.noObjective");

export function putObjective(play: ManorPlay, slot: string, objective: Objective | null): void {
  const { table } = play.scene;
  play.set(table, "objectives", { ...table.objectives, [slot]: objective });
}

const freeSlot = ({ table }: ManorScene) => Object.keys(table.objectives).find((slot) => !table.objectives[slot]);

/** P4: adds an objective to the board, or rewrites the chosen one. */
const setObjective: ManorAction = {
  label: "PRIMROSE.action.setObjective",
  by: "gm",
  params(scene, intent) {
    const old = objectiveOf(scene, intent);
    return {
      objective: objectiveParam(scene),
      name: { kind: "text", label: "PRIMROSE.param.objectiveName", initial: old?.name ?? "", ask: "always" },
      attribute: {
        kind: "choice",
        label: "PRIMROSE.param.defaultAttribute",
        options: optionsOf(ATTRIBUTES, "PRIMROSE.attribute"),
        initial: old?.attribute ?? "skill",
        ask: "always",
      },
      against: wholeNumber("target", 1, MOST.target, old?.against ?? USUAL_TARGET, "always"),
      reward: wholeNumber("reward", 0, MOST.dice, old?.reward ?? 1, "always"),
      ...(old && { done: { kind: "flag", label: "PRIMROSE.param.done", initial: old.done, ask: "always" } }),
    };
  },
  refusal(scene, intent) {
    if (textArg(intent, "name").trim().length > NAME_LENGTH)
      return say("PRIMROSE.refuse.longName", { max: NAME_LENGTH });
    return objectiveOf(scene, intent) || freeSlot(scene) ? null : say("PRIMROSE.refuse.boardFull", { max: BOARD_SIZE });
  },
  run(play, intent) {
    const slot = objectiveOf(play.scene, intent) ? textArg(intent, "objective") : (freeSlot(play.scene) ?? "");
    const objective = {
      name: textArg(intent, "name").trim(),
      attribute: textArg<Attribute>(intent, "attribute"),
      against: numberArg(intent, "against"),
      reward: numberArg(intent, "reward"),
      done: flagArg(intent, "done"),
    };
    putObjective(play, slot, objective);
    const { attribute, against } = objective;
    play.note(
      say("PRIMROSE.note.objective", {
        objective: titleOfObjective(objective),
        attribute: attributeLabel(attribute),
        against,
      }),
    );
  },
};

/** An objective that was given no name goes by its attribute. */
export const titleOfObjective = ({ name, attribute }: Objective): Text =>
  name ? plain(name) : say("PRIMROSE.title.unnamed", { attribute: attributeLabel(attribute) });

const removeObjective: ManorAction = {
  label: "PRIMROSE.action.removeObjective",
  by: "gm",
  params: (scene) => ({ objective: objectiveParam(scene) }),
  refusal: unlessChosen,
  run(play, intent) {
    const objective = objectiveOf(play.scene, intent);
    if (objective) play.note(say("PRIMROSE.note.objectiveRemoved", { objective: titleOfObjective(objective) }));
    putObjective(play, textArg(intent, "objective"), null);
  },
};

export const objectiveActions = { setObjective, removeObjective };

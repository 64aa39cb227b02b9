import { several } from "../../../../engine/encounter.ts";
import { flagArg, type Intent, numberArg, optionsOf, type Params, textArg } from "../../../../engine/intent.ts";
import { actorIn, barred } from "../../../../engine/state.ts";
import { plain, say } from "../../../../engine/text.ts";
import { changeFavor, rollD6 } from "../favor.ts";
import { headOf, unlessMasterCalm } from "../household.ts";
import { about, unlessInPlay, unlessServant, wholeNumber } from "../resident.ts";
import { changeStress } from "../stress.ts";
import { type ManorAction, type ManorPlay, type ManorScene, MOST, type Resident } from "../types.ts";
import { objectiveOf, objectiveParam, putObjective, titleOfObjective, unlessChosen, unlessOpen } from "./objectives.ts";

/** P3, in d6. A deed with a range has an entry for each size. */
const DEEDS = {
  task: 1,
  laterSex: 1,
  romance: 2,
  goal2: 2,
  goal3: 3,
  firstSex2: 2,
  firstSex3: 3,
  firstSex4: 4,
  rescue3: 3,
  rescue4: 4,
  other: 0,
} as const;
type Deed = keyof typeof DEEDS;

const ALL_DEEDS = Object.keys(DEEDS) as Deed[];
const isSexual = (deed: Deed) => deed.includes("Sex");
/** P3: declining sex never costs Favor, so those deeds have no opposite. */
const CHASTE_DEEDS = ALL_DEEDS.filter((deed) => !isSexual(deed));

const targetsOf = (play: ManorPlay, intent: Intent) => intent.targets.map((id) => actorIn(play.scene, id));
const deedOf = (intent: Intent) => textArg<Deed>(intent, "deed");

const diceOf = (intent: Intent) =>
  DEEDS[deedOf(intent)] +
  numberArg(intent, "d6") +
  (flagArg(intent, "romance") && deedOf(intent) !== "romance" ? DEEDS.romance : 0);

const deedParams = (deeds: readonly Deed[], labels: string): Params => ({
  deed: { kind: "choice", label: "PRIMROSE.param.deed", options: optionsOf(deeds, labels), ask: "always" },
  d6: wholeNumber("extraDice", 0, MOST.dice, 0, "always"),
  amount: wholeNumber("extraAmount", 0, MOST.target, 0, "always"),
  note: { kind: "text", label: "PRIMROSE.param.note", ask: "always" },
});

const orderedParam = (scene: ManorScene): Params => ({
  ordered: { kind: "flag", label: "PRIMROSE.param.ordered", ...(headOf(scene) && { ask: "always" }) },
});

/** P18: her half is rounded down, and takes nothing from the servant's own amount. */
function settle(play: ManorPlay, servant: Resident, amount: number, shared: boolean, note: string): void {
  const head = headOf(play.scene);
  changeFavor(play, servant, amount, amount > 0 ? "award" : "penalty", note);
  const half = Math.trunc(amount / 2);
  if (!shared || !half || !head || head === servant) return;
  play.note(about("note.share", head));
  changeFavor(play, head, half, "share", note);
}

function judgeDeed(play: ManorPlay, intent: Intent, sign: 1 | -1): void {
  const note = textArg(intent, "note").trim();
  const label = `PRIMROSE.${sign > 0 ? "deed" : "misdeed"}.${deedOf(intent)}`;
  if (note) play.note(plain(note));
  for (const servant of targetsOf(play, intent)) {
    const amount = rollD6(play, null, diceOf(intent), label) + numberArg(intent, "amount");
    settle(play, servant, sign * amount, sign > 0 ? flagArg(intent, "ordered") : servant.role === "maid", note);
  }
}

const onServants = {
  by: "gm",
  targets: several,
  targetRefusal: (_scene, _intent, target) => unlessServant(target),
} satisfies Partial<ManorAction>;

const unlessSomething = (dice: number, intent: Intent) =>
  dice + numberArg(intent, "amount") ? null : say("PRIMROSE.refuse.noAmount");

/** P3, P11, P18 */
const award: ManorAction = {
  ...onServants,
  label: "PRIMROSE.action.award",
  topics: (_scene, intent) => (isSexual(deedOf(intent)) ? ["sex"] : []),
  params: (scene) => ({
    ...deedParams(barred(scene, ["sex"]) ? CHASTE_DEEDS : ALL_DEEDS, "PRIMROSE.deed"),
    romance: { kind: "flag", label: "PRIMROSE.param.romance", ask: "always" },
    ...orderedParam(scene),
  }),
  refusal: (scene, intent) => unlessMasterCalm(scene) ?? unlessSomething(diceOf(intent), intent),
  run: (play, intent) => judgeDeed(play, intent, 1),
};

/** P3, P18 */
const penalise: ManorAction = {
  ...onServants,
  label: "PRIMROSE.action.penalise",
  params: () => deedParams(CHASTE_DEEDS, "PRIMROSE.misdeed"),
  refusal: (_scene, intent) => unlessSomething(diceOf(intent), intent),
  run: (play, intent) => judgeDeed(play, intent, -1),
};

/** P4: pays an objective's reward, and marks it done. */
const reward: ManorAction = {
  ...onServants,
  label: "PRIMROSE.action.reward",
  params: (scene) => ({ objective: objectiveParam(scene), ...orderedParam(scene) }),
  refusal: (scene, intent) => unlessChosen(scene, intent) ?? unlessOpen(scene, intent) ?? unlessMasterCalm(scene),
  run(play, intent) {
    const objective = objectiveOf(play.scene, intent);
    if (!objective) return;
    putObjective(play, textArg(intent, "objective"), { ...objective, done: true });
    play.note(say("PRIMROSE.note.objectiveDone", { objective: titleOfObjective(objective) }), "win");
    for (const servant of targetsOf(play, intent)) {
      const amount = rollD6(play, null, objective.reward, "PRIMROSE.reason.award");
      settle(play, servant, amount, flagArg(intent, "ordered"), objective.name);
    }
  },
};

/** P4 */
const giveStress: ManorAction = {
  label: "PRIMROSE.action.giveStress",
  by: "gm",
  targets: several,
  params: () => ({
    d6: wholeNumber("d6", 0, MOST.dice, 1, "always"),
    amount: wholeNumber("extraAmount", 0, MOST.target, 0, "always"),
  }),
  refusal: (_scene, intent) => unlessSomething(numberArg(intent, "d6"), intent),
  targetRefusal: (_scene, _intent, target) => unlessInPlay(target),
  run(play, intent) {
    for (const target of targetsOf(play, intent)) {
      const rolled = rollD6(play, null, numberArg(intent, "d6"), "PRIMROSE.stress");
      changeStress(play, target, rolled + numberArg(intent, "amount"));
    }
  },
};

export const awardActions = { award, penalise, reward, giveStress };

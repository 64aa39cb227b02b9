import { d } from "../../../module/engine/dice.ts";
import { encounterActions } from "../../../module/engine/encounter.ts";
import { always, oneTarget } from "../../../module/engine/rules.ts";
import { actorIn, EMPTY_TABLE } from "../../../module/engine/state.ts";
import { intend } from "../../../module/engine/intent.ts";
import { say } from "../../../module/engine/text.ts";

const LABEL = "VD.plain";

export const die = (play, actor, dice = d(1, 6), bonus = 0) =>
  play.roll({ who: actor.id, label: LABEL, dice, terms: [{ label: LABEL, value: bonus }] });

const turns = {};

/** The smallest game that has a contest, a question and a refusal. */
export const toyRules = {
  table: EMPTY_TABLE,
  turns,
  gauges: [{ label: LABEL, read: (actor) => actor.hp }],
  actions: {
    ...encounterActions(turns),
    hit: {
      label: LABEL,
      by: "owner",
      targets: oneTarget,
      takesTurn: always,
      params: () => ({ bonus: { kind: "number", label: LABEL, min: 0, max: 3 } }),
      targetRefusal: (_scene, intent, target) => (target.hp && target.id !== intent.actor ? null : say(LABEL)),
      wins: (result, intent) => result === intent.actor,
      run(play, { actor, targets, args }) {
        const [attacker, target] = [actorIn(play.scene, actor), actorIn(play.scene, targets[0])];
        if (!play.contest(die(play, attacker, d(1, 6), args.bonus), die(play, target), [1])) return target.id;
        const options = ["take", "dodge"].map((value) => ({ value, label: LABEL }));
        if (target.nimble && play.ask({ who: target.id, prompt: say(LABEL), options }) === "dodge") {
          play.set(target, "nimble", false);
          if (play.band(die(play, target), [4])) return target.id;
        }
        play.set(target, "hp", target.hp - 1);
        return attacker.id;
      },
    },
    dodge: { label: LABEL, by: "owner", refusal: () => say(LABEL), run() {} },
  },
};

export const toyActor = (id, fields = {}) => ({
  id,
  name: id,
  type: "toy",
  topics: [],
  items: [],
  hp: 3,
  nimble: false,
  tags: ["a", "b"],
  ...fields,
});

export const toySnapshot = (...actors) => ({
  table: { ...EMPTY_TABLE, roster: actors.map(({ id }) => id), round: 1 },
  options: {},
  actors,
});

export const toyVocabulary = {
  rules: toyRules,
  options: {},
  castFields: ["hp", "nimble"],
  steps: { hit: ["target", "bonus"], dodge: [] },
  reactions: ["dodge"],
  actor: (id, name, fields) => toyActor(id, { name, ...fields }),
  intent: (step) => intend(step.do, step.actor, step.targets, step.fields),
  read: ({ hp, nimble, tags }) => ({ hp, nimble, tags }),
};

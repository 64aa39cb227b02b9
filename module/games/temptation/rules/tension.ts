import { d } from "../../../engine/dice.ts";
import { type Intent, numberArg, textArg } from "../../../engine/intent.ts";
import { oneTarget } from "../../../engine/rules.ts";
import { actorIn, fighters } from "../../../engine/state.ts";
import { plain, say, type Text } from "../../../engine/text.ts";
import { advance } from "../../../engine/turns.ts";
import { isPc } from "./character.ts";
import { AGAINST, beats, beatsNumber, halt, passed, verdict } from "./checks.ts";
import { pairOf, unlessOther } from "./move.ts";
import { remember, type TemptationAction, type TemptationPlay } from "./state.ts";
import { isOutOfTime, turns } from "./turns.ts";

/** T11 */
const hide: TemptationAction = {
  label: "TEMPTATION.action.hide",
  by: "owner",
  targets: oneTarget,
  wins: passed,
  targetRefusal: (_scene, intent, target) => unlessOther(intent, target),
  run(play, intent) {
    const [actor, observer] = pairOf(play.scene, intent);
    const hiding = beats(play, actor, "stealth", observer, "perception");
    remember(play, actor, { hiding });
    return verdict(hiding);
  },
};

/** On a d6, whose result is also the intruder's Perception. */
const INTERRUPTIONS = ["call", "footsteps", "knock", "staff", "friend", "rival"] as const;

function drawInterruption(play: TemptationPlay, intent: Intent): { what: Text; perception: number } {
  const own = textArg(intent, "text").trim();
  if (own) return { what: plain(own), perception: numberArg(intent, "perception") };
  const face = play.sum(play.roll({ who: null, label: "TEMPTATION.action.interrupt", dice: d(1, 6) }));
  return { what: say(`TEMPTATION.interruption.${INTERRUPTIONS[face - 1]}`), perception: face };
}

const answer = <Value extends string>(value: Value) => ({ value, label: `TEMPTATION.answer.${value}` });

/** T11 */
const interrupt: TemptationAction = {
  label: "TEMPTATION.action.interrupt",
  by: "gm",
  targets: oneTarget,
  defaultTargets(scene) {
    const pcs = fighters(scene).filter(isPc);
    return pcs.length === 1 ? pcs.map(({ id }) => id) : [];
  },
  params: () => ({
    text: { kind: "text", label: "TEMPTATION.param.interruption", ask: "shift" },
    perception: { ...AGAINST, label: "TEMPTATION.param.perception", initial: 3, ask: "shift" },
  }),
  run(play, intent) {
    const actor = actorIn(play.scene, intent.targets[0]);
    const { what, perception } = drawInterruption(play, intent);
    play.note(say("TEMPTATION.note.interruption", { what, perception }));
    const choice = play.ask({
      who: actor.id,
      prompt: say("TEMPTATION.ask.interruption"),
      options: [answer("stealth"), answer("deception"), answer("stop")],
    });
    if (choice === "stop") {
      halt(play, actor, "brokenOff");
      return choice;
    }
    const won = beatsNumber(play, actor, choice, perception);
    if (won) remember(play, actor, { hiding: choice === "stealth" });
    else halt(play, actor, "discovered");
    return verdict(won);
  },
};

/** T11 */
const turnLimit: TemptationAction = {
  label: "TEMPTATION.action.turnLimit",
  by: "gm",
  params: ({ table }) => ({
    turns: {
      kind: "number",
      label: "TEMPTATION.param.turns",
      min: 0,
      max: 999,
      initial: table.turnLimit,
      ask: "always",
    },
  }),
  run(play, intent) {
    const { table } = play.scene;
    const stalled = isOutOfTime(table) && table.turn !== null && table.acted.length === 0;
    const limit = numberArg(intent, "turns");
    play.set(table, "turnLimit", limit);
    play.note(limit ? say("TEMPTATION.note.turnLimit", { limit }) : say("TEMPTATION.note.noTurnLimit"));
    // The clock stopped between two rounds, with the turn still marked on whoever acted last.
    if (stalled) advance(play, turns);
  },
};

const resume: TemptationAction = {
  label: "TEMPTATION.action.resume",
  by: "gm",
  refusal: ({ table }) => (table.halted ? null : say("TEMPTATION.refuse.notHalted")),
  run(play) {
    play.set(play.scene.table, "halted", null);
    play.note(say("TEMPTATION.note.resume"));
  },
};

export const tensionActions = { hide, interrupt, turnLimit, resume };

import { intend, numberArg, optionsOf, textArg } from "../../../../engine/intent.ts";
import { always, oneTarget } from "../../../../engine/rules.ts";
import { fighters } from "../../../../engine/state.ts";
import { nameOf, plain, say } from "../../../../engine/text.ts";
import { closeEncounter } from "../../../../engine/turns.ts";
import { changeFavor } from "../favor.ts";
import { household, seducersOf } from "../household.ts";
import { about, actorOf, targetOf, unlessAnother, unlessInPlay, wholeNumber } from "../resident.ts";
import { changeStress } from "../stress.ts";
import { type ManorAction, MOST } from "../types.ts";
import { CONCEPTION_TOPICS } from "./victory.ts";

const POOLS = ["favor", "stress", "chance"] as const;
type PoolId = (typeof POOLS)[number];

const adjust: ManorAction = {
  label: "PRIMROSE.action.adjust",
  by: "owner",
  solo: true,
  topics: (_scene, intent) => (textArg(intent, "pool") === "chance" ? CONCEPTION_TOPICS : []),
  params: () => ({
    pool: { kind: "choice", label: "PRIMROSE.param.pool", options: optionsOf(POOLS, "PRIMROSE") },
    value: wholeNumber("value", -MOST.pool, MOST.pool, 0),
  }),
  run(play, intent) {
    const actor = actorOf(play.scene, intent);
    const [pool, value] = [textArg<PoolId>(intent, "pool"), numberArg(intent, "value")];
    if (pool === "favor") return changeFavor(play, actor, value - actor.favor, "adjust");
    if (pool === "stress") return changeStress(play, actor, value - actor.stress);
    const after = Math.min(MOST.chance, Math.max(0, value));
    play.tell({ type: "change", who: actor.id, label: "PRIMROSE.chance", before: actor.chance, after });
    play.set(actor, "chance", after);
  },
};

const other: ManorAction = {
  label: "PRIMROSE.action.other",
  by: "owner",
  solo: true,
  takesTurn: always,
  params: () => ({ text: { kind: "text", label: "PRIMROSE.param.text", ask: "always" } }),
  run(play, intent) {
    const text = textArg(intent, "text").trim();
    play.note(text ? plain(text) : about("note.other", actorOf(play.scene, intent)));
  },
};

/** P9: how much help shortens an Explosion is for the GM to say. */
const help: ManorAction = {
  label: "PRIMROSE.action.help",
  by: "owner",
  targets: oneTarget,
  takesTurn: always,
  refusal: (scene, intent) => unlessInPlay(actorOf(scene, intent)),
  targetRefusal: (_scene, intent, target) =>
    unlessAnother(intent, target) ??
    (target.exploding || target.strained ? null : about("refuse.notExploding", target)),
  run(play, intent) {
    const target = targetOf(play.scene, intent);
    play.note(about("note.helps", actorOf(play.scene, intent), { target: nameOf(target) }));
    const end = intend("setStatus", target.id, [], {
      status: target.strained ? "strained" : "exploding",
      active: false,
    });
    play.tell({ type: "offer", intent: end, label: say("PRIMROSE.offer.endExplosion") });
  },
};

/** Ends a scene, tracked or not: stalemates and cooking lapse, and P15's Stress is offered for each Seduction. */
const endEncounter: ManorAction = {
  label: "PRIMROSE.action.endEncounter",
  by: "gm",
  run(play) {
    const { scene } = play;
    const present = scene.table.roster.length ? fighters(scene) : household(scene);
    play.note(say("PRIMROSE.note.sceneEnds"), "neutral");
    for (const actor of new Set([...scene.everyone(), ...present])) {
      play.set(actor, "stalemate", null);
      play.set(actor, "cooking", false);
    }
    for (const actor of present.filter((each) => !each.retired)) {
      for (const seducer of seducersOf(scene, actor).filter((each) => present.includes(each))) {
        const label = about("offer.aftermath", actor, { seducer: nameOf(seducer) });
        play.tell({ type: "offer", intent: intend("aftermath", seducer.id, [actor.id]), label });
      }
    }
    closeEncounter(play);
  },
};

export const upkeepActions = { adjust, other, help, endEncounter };

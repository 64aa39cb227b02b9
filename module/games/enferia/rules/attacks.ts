import { unlessBuilt } from "../../../engine/building.ts";
import { d, NO_DICE } from "../../../engine/dice.ts";
import { bonusOf } from "../../../engine/events.ts";
import { type Intent, intend, numberArg, optionsOf, type Params, textArg } from "../../../engine/intent.ts";
import { type Action, always, oneTarget } from "../../../engine/rules.ts";
import { actorIn } from "../../../engine/state.ts";
import { nameOf, say, type Text } from "../../../engine/text.ts";
import { bestStat, defenseTerms, holderOf, isCombatant, isHelpless, isStrippable } from "./duelist.ts";
import { isStripped, statName, statOf, unableToAct, wornBy } from "./duelist.ts";
import { afflict, type EnferiaPlay, free, setEnergy, setEveryStat, setStat, setWorn } from "./effects.ts";
import { energyOf } from "./energy.ts";
import { type Duelist, type Enferia, type EnferiaScene, type Stat, STATS } from "./state.ts";

interface Hit {
  readonly attacker: Duelist;
  readonly target: Duelist;
  readonly result: number;
  readonly intent: Intent;
}

interface Attack {
  readonly topic: string;
  params?(scene: EnferiaScene, target: Duelist | undefined): Params;
  refusal(scene: EnferiaScene, intent: Intent, target: Duelist): Text | null;
  /** False for a hit that came to nothing. */
  hit(play: EnferiaPlay, hit: Hit): boolean | void;
}

function attackParams(scene: EnferiaScene, attacker: Duelist): Params {
  const best = bestStat(attacker);
  const combatant = isCombatant(attacker);
  const options = optionsOf(combatant ? STATS : [best], "ENFERIA.stat");
  const asked = combatant ? ({ ask: "always" } as const) : {};
  return {
    stat: { kind: "choice", label: "ENFERIA.param.stat", options, initial: best, ...asked },
    spend: { kind: "number", label: "ENFERIA.param.spend", min: 0, max: energyOf(scene.options, attacker), ...asked },
  };
}

/** E5, E8: the result of a hit, or null for a miss. */
function resultOf(play: EnferiaPlay, intent: Intent, attacker: Duelist, target: Duelist): number | null {
  const { scene } = play;
  if (isHelpless(target)) {
    play.note(say("ENFERIA.note.automatic", { name: nameOf(target) }));
    return scene.options.helplessResult;
  }
  const [stat, spend] = [textArg<Stat>(intent, "stat"), numberArg(intent, "spend")];
  const terms = [
    { label: statName(stat), value: statOf(attacker, stat) },
    ...(spend ? [{ label: "ENFERIA.energy", value: spend }] : []),
  ];
  const roll = play.roll({ who: attacker.id, label: "ENFERIA.attack", dice: d(1, 6), terms, kind: "contest" });
  const defense = play.roll({
    who: target.id,
    label: "ENFERIA.defense",
    dice: NO_DICE,
    terms: defenseTerms(scene, target, stat),
    kind: "contest",
  });
  const result = play.sum(roll) + bonusOf(roll.request) - bonusOf(defense.request);
  const hits = play.contest(roll, defense, [scene.options.leastHit]);
  setEnergy(play, attacker, energyOf(scene.options, attacker) - spend);
  return hits ? result : null;
}

const attack = (name: string, kind: Attack): Action<Enferia> => ({
  label: `ENFERIA.action.${name}`,
  by: "owner",
  targets: oneTarget,
  takesTurn: always,
  topics: () => [kind.topic],
  params: (scene, { actor, targets: [target = ""] }) => ({
    ...attackParams(scene, actorIn(scene, actor)),
    ...kind.params?.(scene, scene.find(target)),
  }),
  refusal: (scene, intent) => unableToAct(scene, actorIn(scene, intent.actor)),
  targetRefusal(scene, intent, target) {
    if (target.id === intent.actor) return say("ENFERIA.refuse.self");
    const holder = holderOf(scene, actorIn(scene, intent.actor));
    if (holder && holder.id !== target.id) return say("ENFERIA.refuse.held", { holder: nameOf(holder) });
    return unlessBuilt(target) ?? kind.refusal(scene, intent, target);
  },
  run(play, intent) {
    const [attacker, target] = [actorIn(play.scene, intent.actor), actorIn(play.scene, intent.targets[0])];
    const result = resultOf(play, intent, attacker, target);
    if (result === null) {
      play.note(say("ENFERIA.note.miss"), "loss");
      return "miss";
    }
    play.note(say("ENFERIA.note.hit"), "win");
    const told = afflict(play, target, () => kind.hit(play, { attacker, target, result, intent }));
    return told === false ? "withstood" : "hit";
  },
  wins: (result) => result === "hit",
});

/** E7, E10: what an Exhaust can aim at. */
function aimsAt(scene: EnferiaScene, target: Duelist): ("energy" | Stat)[] {
  if (!isCombatant(target) || isHelpless(target)) return ["energy", ...STATS];
  if (!energyOf(scene.options, target)) return [...STATS];
  return isStrippable(target) ? ["energy"] : ["energy", ...STATS];
}

function lowerStat(play: EnferiaPlay, { target, result }: Hit, stat: Stat): boolean {
  const value = statOf(target, stat);
  const drops = value > 0 && result >= value;
  if (drops) setStat(play, target, stat, value - 1);
  else play.note(say(`ENFERIA.note.${value ? "withstood" : "atZero"}`, { name: nameOf(target), stat: statName(stat) }));
  return drops;
}

const exhaust = attack("exhaust", {
  topic: "violence",
  params(scene, target) {
    const aims = target ? aimsAt(scene, target) : [];
    const initial = aims.find((aim) => aim === "energy" || (target && statOf(target, aim)));
    const choosing = target && aims.length > 1 && isCombatant(target) && !isHelpless(target);
    return {
      aim: {
        kind: "choice",
        label: "ENFERIA.param.aim",
        options: [{ value: "energy", label: "ENFERIA.energy" }, ...optionsOf(STATS, "ENFERIA.stat")],
        initial: initial ?? "energy",
        ...(choosing && { ask: "always" }),
      },
    };
  },
  refusal(scene, { targets, args: { aim } }, target) {
    // An aim belongs to the target that it was chosen for, so it bars nobody else from being picked.
    if (targets[0] !== target.id || !aim || aimsAt(scene, target).some((each) => each === aim)) return null;
    return say(`ENFERIA.refuse.${aim === "energy" ? "noEnergy" : "hasEnergy"}`, { name: nameOf(target) });
  },
  hit(play, hit) {
    const { target, result } = hit;
    const { options } = play.scene;
    const aim = textArg<"energy" | Stat>(hit.intent, "aim");
    if (!isCombatant(target)) return setEveryStat(play, target, 0);
    if (aim !== "energy") return lowerStat(play, hit, aim);
    return setEnergy(play, target, energyOf(options, target) - result * options.exhaustRate);
  },
});

const strip = attack("strip", {
  topic: "stripping",
  refusal(_scene, _intent, target) {
    if (!isStrippable(target)) return say("ENFERIA.refuse.nonStrippable", { name: nameOf(target) });
    return wornBy(target).length ? null : say("ENFERIA.refuse.nothingWorn", { name: nameOf(target) });
  },
  hit(play, { attacker, target }) {
    const count = isCombatant(target) ? play.scene.options.stripCount : Infinity;
    setWorn(play, target, wornBy(target).slice(0, count), false);
    if (!isStripped(play.scene, target) || !isCombatant(attacker)) return;
    play.set(target, "strippedBy", attacker.id);
    play.tell({ type: "offer", intent: intend("awardStrip", null, [], { foe: target.id, once: true }) });
  },
});

const grapple = attack("grapple", {
  topic: "restraint",
  refusal: (scene, intent, target) =>
    holderOf(scene, target)?.id === intent.actor ? say("ENFERIA.refuse.holding", { name: nameOf(target) }) : null,
  hit(play, { attacker, target }) {
    if (holderOf(play.scene, attacker)) return free(play, attacker);
    play.set(target, "heldBy", attacker.id);
    play.note(say("ENFERIA.note.holds", { holder: nameOf(attacker), name: nameOf(target) }));
  },
});

const release: Action<Enferia> = {
  label: "ENFERIA.action.release",
  by: "owner",
  targets: oneTarget,
  targetRefusal: (_scene, intent, target) =>
    target.heldBy === intent.actor ? null : say("ENFERIA.refuse.notHolding", { name: nameOf(target) }),
  run: (play, { targets }) => free(play, actorIn(play.scene, targets[0])),
};

export const attackActions = { exhaust, strip, grapple, release };

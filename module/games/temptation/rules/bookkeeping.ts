import { flagArg, type Intent, numberArg, optionsOf, textArg } from "../../../engine/intent.ts";
import { oneTarget } from "../../../engine/rules.ts";
import { actorIn } from "../../../engine/state.ts";
import { nameOf, plain, say } from "../../../engine/text.ts";
import { move } from "./move.ts";
import { fillBar } from "./pleasure.ts";
import { corrupt, corruptionRoom, giveMark, poolCap, type PoolId, poolLabel, POOLS, poolValue } from "./pools.ts";
import { raiseLust, setPool } from "./pools.ts";
import { remember, type TemptationAction } from "./state.ts";
import { hasStatus, marksOf, type Status, STATUSES, statusTopics } from "./statuses.ts";
import { MAX } from "./traits.ts";

const poolIn = (intent: Intent): PoolId => POOLS.find((pool) => pool === intent.args.pool) ?? POOLS[0];

const adjust: TemptationAction = {
  label: "TEMPTATION.action.adjust",
  by: "owner",
  solo: true,
  params(scene, intent) {
    const [actor, pool] = [actorIn(scene, intent.actor), poolIn(intent)];
    const range = { min: -MAX.stored, max: MAX.stored, initial: poolValue(actor, pool) };
    return {
      pool: { kind: "choice", label: "TEMPTATION.param.pool", options: optionsOf(POOLS, "TEMPTATION.pool") },
      value: { kind: "number", label: poolLabel(pool), ...range, fraction: pool === "willpower" },
    };
  },
  refusal(scene, intent) {
    const [actor, pool] = [actorIn(scene, intent.actor), poolIn(intent)];
    const value = Math.max(0, Math.min(poolCap(actor, pool), numberArg(intent, "value")));
    return value === poolValue(actor, pool) ? say("TEMPTATION.refuse.unchanged") : null;
  },
  run(play, intent) {
    const [actor, pool, value] = [actorIn(play.scene, intent.actor), poolIn(intent), numberArg(intent, "value")];
    if (pool === "pleasure") fillBar(play, actor, value);
    else if (pool === "lust" && value > actor.lust) raiseLust(play, actor, value - actor.lust);
    else setPool(play, actor, pool, value);
  },
};

const setStatus: TemptationAction = {
  label: "TEMPTATION.action.setStatus",
  by: "owner",
  solo: true,
  topics: (_scene, intent) => (flagArg(intent, "active") ? statusTopics(textArg<Status>(intent, "status")) : []),
  params: () => ({
    status: { kind: "choice", label: "TEMPTATION.param.status", options: optionsOf(STATUSES, "TEMPTATION.status") },
    active: { kind: "flag", label: "TEMPTATION.param.active", initial: true },
  }),
  refusal: (scene, intent) =>
    hasStatus(actorIn(scene, intent.actor), textArg<Status>(intent, "status")) === flagArg(intent, "active")
      ? say("TEMPTATION.refuse.unchanged")
      : null,
  run(play, intent) {
    const actor = actorIn(play.scene, intent.actor);
    const [status, active] = [textArg<Status>(intent, "status"), flagArg(intent, "active")];
    if (status === "focus") remember(play, actor, { focus: active ? "fresh" : "none" });
    else if (status === "hiding") remember(play, actor, { hiding: active });
    else if (active) return giveMark(play, actor, status);
    else play.set(actor, status, false);
    const data = { name: nameOf(actor), status: say(`TEMPTATION.status.${status}`) };
    const text = say(`TEMPTATION.note.${active ? "gains" : "loses"}`, data);
    play.tell({ type: "note", text, topics: statusTopics(status) });
  },
};

const other = move("other", {
  params: () => ({ text: { kind: "text", label: "TEMPTATION.param.text", ask: "always" } }),
  run(play, intent) {
    const text = textArg(intent, "text").trim();
    if (text) play.note(plain(text));
  },
});

/** T15 */
const deepen: TemptationAction = {
  label: "TEMPTATION.action.deepen",
  by: "gm",
  targets: oneTarget,
  params: () => ({
    amount: { kind: "number", label: poolLabel("corruption"), min: 1, max: MAX.corruptionPerEncounter, ask: "always" },
  }),
  targetRefusal(scene, _intent, target) {
    const name = nameOf(target);
    if (!marksOf(scene, target).length) return say("TEMPTATION.refuse.noMark", { name });
    return corruptionRoom(target) > 0 ? null : say("TEMPTATION.note.corruptionCapped", { name });
  },
  run: (play, intent) => corrupt(play, actorIn(play.scene, intent.targets[0]), numberArg(intent, "amount")),
};

export const bookkeepingActions = { adjust, setStatus, other, deepen };

import { flagArg, type Intent, numberArg, textArg } from "../../../engine/intent.ts";
import { has, pregnancyOf } from "./derived.ts";
import { conceive } from "./effects.ts";
import { MOST_XP, setXp } from "./ending.ts";
import { endPregnancy } from "./fight.ts";
import { climax, setPool } from "./pools.ts";
import { actorOf } from "./sides.ts";
import type { Fighter, MazeAction, MazePlay, MazeScene } from "./state.ts";
import { afflict, cure, letGo, mark, settling } from "./statuses.ts";
import { type Mark, MARKS, type Status, STATUS_TOPICS, STATUSES } from "./terms.ts";
import { about, choiceParam, flagParam, MODIFIER_PARAM, numberParam, refuse, statusParam, textParam } from "./words.ts";

/** Marks that make sense with no cause, so that the GM can give them, and the turns that each then lasts. */
const GIVEN: Partial<Record<Mark, number>> = {
  passing: 1,
  exposed: 1,
  compelled: 0,
  offended: 0,
  fled: 0,
  deal: 0,
  spent: 0,
};

const isStatus = (id: string): id is Status => STATUSES.includes(id as Status);

const statusTopics = (_scene: MazeScene, intent: Intent) => STATUS_TOPICS[textArg<Status>(intent, "status")] ?? [];

function adjust(play: MazePlay, fighter: Fighter, pool: string, value: number): void {
  if (pool === "rp") return setPool(play, fighter, pool, value);
  if (pool === "lp") {
    setPool(play, fighter, pool, value);
    return value < fighter.lp.max ? cure(play, fighter, "spent") : climax(play, fighter);
  }
  if (pool === "xp" && fighter.type === "character") return setXp(play, fighter, value);
  const after = Math.max(0, Math.min(99, value));
  const dealing = pool === "deal" && fighter.type === "monster";
  play.tell({
    type: "change",
    who: fighter.id,
    label: `MAZE.pool.${pool}`,
    before: dealing ? fighter.deal : fighter.orgasms,
    after,
  });
  if (dealing) play.set(fighter, "deal", after);
  else play.set(fighter, "orgasms", after);
}

function clear(play: MazePlay, fighter: Fighter, id: Status | Mark): void {
  if (id === "holding") return letGo(play, fighter);
  cure(play, fighter, id);
  if (id === "spent") setPool(play, fighter, "lp", Math.min(fighter.lp.value, fighter.lp.max - 1));
}

/** An action on one actor, after which the rules follow: a save, a knockout, the end of a hug. */
const settled =
  (change: (play: MazePlay, fighter: Fighter, intent: Intent) => void): MazeAction["run"] =>
  (play, intent) => {
    const fighter = actorOf(play.scene, intent);
    settling(play, [fighter], () => change(play, fighter, intent));
  };

const PREGNANCY = () => ["pregnancy"];

export const ADJUST_ACTIONS: Record<string, MazeAction> = {
  adjust: {
    label: "MAZE.action.adjust",
    by: "gmForActor",
    params: (scene, intent) => ({
      pool: choiceParam(
        "pool",
        ["rp", "lp", "orgasms", actorOf(scene, intent).type === "monster" ? "deal" : "xp"],
        "always",
      ),
      value: numberParam("value", -MOST_XP, MOST_XP, 0, "always"),
    }),
    run: settled((play, fighter, intent) => adjust(play, fighter, textArg(intent, "pool"), numberArg(intent, "value"))),
  },
  setStatus: {
    label: "MAZE.action.setStatus",
    by: "gmForActor",
    topics: (scene, intent) => (flagArg(intent, "active") ? statusTopics(scene, intent) : []),
    params: () => ({ status: statusParam([...STATUSES, ...MARKS], "always"), active: flagParam("active", true) }),
    refusal(scene, intent) {
      const [fighter, id] = [actorOf(scene, intent), textArg<Status | Mark>(intent, "status")];
      if (!flagArg(intent, "active")) return has(fighter, id) ? null : refuse("lacksStatus", fighter);
      return isStatus(id) || id in GIVEN ? null : refuse("needsCause");
    },
    run: settled((play, fighter, intent) => {
      const id = textArg<Status | Mark>(intent, "status");
      if (!flagArg(intent, "active")) clear(play, fighter, id);
      else if (isStatus(id)) afflict(play, fighter, id);
      else mark(play, fighter, id, { turns: GIVEN[id] ?? 0, fresh: false });
    }),
  },
  afflict: {
    label: "MAZE.action.afflict",
    by: "gmForActor",
    topics: statusTopics,
    params: () => ({
      status: statusParam(STATUSES, "always"),
      turns: numberParam("turns", 0, 100, 0, "shift"),
      note: textParam("note", "shift"),
    }),
    run: settled((play, fighter, intent) =>
      afflict(play, fighter, textArg(intent, "status"), numberArg(intent, "turns"), textArg(intent, "note").trim()),
    ),
  },
  /** M37. Turning it off ends any pregnancy. */
  allowPregnancy: {
    label: "MAZE.action.allowPregnancy",
    by: "owner",
    solo: true,
    topics: (_scene, intent) => (flagArg(intent, "active") ? PREGNANCY() : []),
    params: () => ({ active: flagParam("active", true) }),
    refusal: (scene, intent) => (actorOf(scene, intent).type === "monster" ? refuse("charactersOnly") : null),
    run(play, intent) {
      const [fighter, active] = [actorOf(play.scene, intent), flagArg(intent, "active")];
      if (fighter.type === "monster") return;
      play.set(fighter, "pregnancyAllowed", active);
      play.tell({
        type: "note",
        text: about(active ? "note.pregnancyOn" : "note.pregnancyOff", fighter),
        topics: PREGNANCY(),
      });
      if (!active) endPregnancy(play, fighter);
    },
  },
  conceive: {
    label: "MAZE.action.conceive",
    by: "gmForActor",
    topics: PREGNANCY,
    params: () => ({
      kind: choiceParam("pregnancy", ["ordinary", "eggs"], "always"),
      modifier: { ...MODIFIER_PARAM, ask: "always" },
    }),
    refusal(scene, intent) {
      const fighter = actorOf(scene, intent);
      if (fighter.type === "monster" || !fighter.pregnancyAllowed) return refuse("pregnancyOff", fighter);
      return fighter.pregnancy === "none" ? null : refuse("pregnant", fighter);
    },
    run: (play, intent) =>
      conceive(play, actorOf(play.scene, intent), textArg(intent, "kind"), numberArg(intent, "modifier")),
  },
  deliver: {
    label: "MAZE.action.deliver",
    by: "owner",
    solo: true,
    topics: PREGNANCY,
    refusal: (scene, intent) =>
      pregnancyOf(scene, actorOf(scene, intent)) === "none" ? refuse("notPregnant", actorOf(scene, intent)) : null,
    run: (play, intent) => endPregnancy(play, actorOf(play.scene, intent)),
  },
};

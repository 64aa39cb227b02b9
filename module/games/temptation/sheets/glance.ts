import { say, type Text } from "../../../engine/text.ts";
import type { Badge, Pool, Summary } from "../../../foundry/game.ts";
import { effectiveWillpower, isExhausted, isPc, levelOf, stageOf, STAGES } from "../rules/character.ts";
import { poolCap, type PoolId, poolLabel, poolValue } from "../rules/pools.ts";
import type { Character, TemptationScene } from "../rules/state.ts";
import { hasStatus, STATUSES, statusTopics } from "../rules/statuses.ts";
import { MAX } from "../rules/traits.ts";

export function poolOf(actor: Character, id: PoolId): Pool {
  const cap = poolCap(actor, id);
  const tone = id === "willpower" ? "good" : id === "corruption" ? "bad" : "plain";
  return { id, label: poolLabel(id), value: poolValue(actor, id), tone, ...(cap < MAX.stored && { max: cap }) };
}

/** Everyone sees badges, so the stage is not among them. */
export function summaryOf(actor: Character, { table }: TemptationScene): Summary {
  const pools: PoolId[] = ["pleasure", "lust", "willpower", ...(isPc(actor) ? [] : (["corruption"] as const))];
  const badges: Badge[] = STATUSES.filter((id) => hasStatus(actor, id)).map((id) => ({
    id,
    label: `TEMPTATION.status.${id}`,
    hint: `TEMPTATION.statusHint.${id}`,
    topics: statusTopics(id),
  }));
  if (actor.encounter.leadsRound > table.round) badges.push({ label: "TEMPTATION.status.leads" });
  return {
    pools: pools.map((id) => poolOf(actor, id)),
    badges,
    out: isExhausted(actor) ? "TEMPTATION.status.exhausted" : null,
  };
}

/** What the `temptation-standing` partial draws. */
export function standingOf(actor: Character) {
  const stage = stageOf(actor);
  const { orgasms: count, corruptionGained: gained } = actor.encounter;
  return {
    stage: stage?.id,
    stages: STAGES.map(({ id, upTo: to }, index) => {
      const from = (STAGES[index - 1]?.upTo ?? -1) + 1;
      const fill = Math.min(1, Math.max(0, (actor.corruption - from + Number(from > 0)) / 10));
      return {
        id,
        range: say("TEMPTATION.sheet.range", { from, to }),
        current: id === stage?.id,
        percent: Math.round(fill * 100),
      };
    }),
    facts: [
      say("TEMPTATION.sheet.effective", { value: effectiveWillpower(actor) }),
      ...(stage
        ? [
            say("TEMPTATION.sheet.orgasms", { count }),
            say("TEMPTATION.sheet.gained", { gained, most: MAX.corruptionPerEncounter }),
          ]
        : [say("TEMPTATION.sheet.orgasmsOf", { count, most: levelOf(actor, "stamina") })]),
    ],
  };
}

/** T6, T11 */
export function clockOf({ table: { day, round, turnLimit: limit }, options }: TemptationScene): Text[] {
  const seconds = (round - 1) * options.turnSeconds;
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const left = Math.max(0, limit - round + 1);
  return [
    say("TEMPTATION.clock.day", { day }),
    ...(round ? [say("TEMPTATION.clock.time", { time })] : []),
    ...(limit ? [say(`TEMPTATION.clock.${round ? "left" : "limit"}`, { left, limit })] : []),
  ];
}

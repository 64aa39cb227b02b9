import fc from "fast-check";
import { expect, test } from "vitest";
import { intend } from "../../../module/engine/intent.ts";
import { sceneOf } from "../../../module/engine/state.ts";
import { targetRange, vet } from "../../../module/engine/vet.ts";
import { newFight } from "../../../module/games/maze-escape/forecast/lineup.ts";
import { BLANK } from "../../../module/games/maze-escape/rules/blanks.ts";
import { RULES } from "../../../module/games/maze-escape/rules/index.ts";
import * as parts from "../../../module/games/maze-escape/rules/parts.ts";
import { BLANK_AFFLICTION, DEFAULT_OPTIONS } from "../../../module/games/maze-escape/rules/state.ts";
import { STATS, STATUSES } from "../../../module/games/maze-escape/rules/terms.ts";
import { expectOddsToAgree } from "./sampled.ts";

const oneOf = (values) => fc.constantFrom(...values);
const between = (min, max) => fc.integer({ min, max });
const over = (blank, fields) => fc.record(fields).map((drawn) => ({ ...blank, ...drawn }));
const pool = (least) => between(2, 6).chain((max) => between(least, max - 1 + least).map((value) => ({ value, max })));

const effect = over(parts.BLANK_EFFECT, {
  kind: fc.oneof(oneOf(parts.EFFECT_KINDS), oneOf(["damage", "libido", "status"])),
  when: oneOf(parts.WHENS),
  who: oneOf(parts.WHO),
  amount: between(1, 2),
  faces: oneOf([0, 0, 3]),
  status: oneOf(STATUSES),
});

const skill = over(
  { ...BLANK.skill, id: "composed", approved: true },
  {
    aim: oneOf([...parts.AIMS, "opponent", "opponents", "opponents"]),
    roll: oneOf(parts.ROLLS),
    stat: oneOf(STATS),
    modifier: between(-20, 20),
    cap: between(0, 2),
    nonSentient: oneOf(parts.NON_SENTIENT),
    effects: fc.array(effect, { maxLength: 3 }),
  },
);

const body = (statuses) => ({
  ...Object.fromEntries(STATS.map((stat) => [stat, between(20, 80)])),
  rp: pool(1),
  lp: pool(0),
  statuses: fc.subarray(statuses, { maxLength: 2 }).map((ids) => ids.map((id) => ({ ...BLANK_AFFLICTION, id }))),
});

const user = over({ ...BLANK.character, id: "ana" }, body(["blinded", "horny", "drugged"]));
const monster = over(BLANK.monster, {
  ...body(["stunned", "restrained", "bloated"]),
  sentient: fc.boolean(),
  saves: fc.boolean(),
});

/** The skill in use, or null where the rules refuse it. */
function using(item, ana, monsters) {
  const fighters = [{ ...ana, items: [item] }, ...monsters.map((each, place) => ({ ...each, id: `foe${place}` }))];
  const lineup = fighters.map((fighter) => ({ fighter, count: 1 }));
  const snapshot = newFight(lineup, { options: DEFAULT_OPTIONS }, { rest: false });
  const scene = sceneOf({ ...snapshot, table: { ...snapshot.table, round: 1, turn: "ana" } });
  const intent = intend("use", "ana", [], { item: item.id });
  const targets = targetRange(RULES.actions.use, scene, intent)[0] ? ["foe0"] : [];
  const vetted = vet(RULES, scene, { ...intent, targets }, { gm: true });
  return vetted.refusal ? null : { scene, vetted };
}

function agreeing(skills, crowd, numRuns) {
  let uncertain = 0;
  fc.assert(
    fc.property(skills, user, fc.array(monster, crowd), (item, ana, monsters) => {
      const { scene, vetted } = using(item, ana, monsters) ?? fc.pre(false);
      if (expectOddsToAgree(RULES, scene, vetted, 800) % 1) uncertain++;
    }),
    { seed: 6, numRuns, endOnFailure: true },
  );
  expect(uncertain).toBeGreaterThan(numRuns / 3);
}

test("the odds of randomly composed skills agree with sampled play", () => {
  agreeing(skill, { minLength: 1, maxLength: 3 }, 150);
});

test("a composed skill on a dozen different targets is weighed within the budget, and agrees too", () => {
  const sweeping = skill.map((item) => ({ ...item, aim: "opponents" }));
  agreeing(sweeping, { minLength: 12, maxLength: 12 }, 15);
});

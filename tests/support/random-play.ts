import assert from "node:assert/strict";
import { applyChanges, reversed } from "../../module/engine/changes.ts";
import { type Random, sample, seeded } from "../../module/engine/dice.ts";
import { initialOf, type Intent, intend, type Param } from "../../module/engine/intent.ts";
import { type Outcome, resolve, type Supply } from "../../module/engine/resolve.ts";
import type { Rules } from "../../module/engine/rules.ts";
import { type Scene, sceneOf, type Snapshot } from "../../module/engine/state.ts";
import { targetRange, targetRefusal, titleOf } from "../../module/engine/vet.ts";
import { labelKeysIn, LABELS } from "./labels.ts";

export interface Chooser {
  rules: Rules;
  /** How often each action is tried, against 1 for the others. 0 leaves it out. */
  weights?: Record<string, number>;
  /** By action: parts of its intent that a blind draw would seldom get right, such as an item's id in a text. */
  hints?: Record<string, (scene: Scene, intent: Intent, random: Random) => Partial<Intent>>;
}

export interface RandomPlay extends Chooser {
  /** Where each run starts. It is copied. */
  snapshot: Snapshot | ((random: Random) => Snapshot);
  /** Throws if the game is in a state that its rules forbid. */
  invariant(scene: Scene, last: { intent: Intent; outcome: Outcome; before: Snapshot }): void;
  seed?: number;
  runs?: number;
  steps?: number;
}

export const pick = <Entry>(random: Random, list: readonly Entry[]): Entry => list[Math.floor(random() * list.length)];

export const between = (random: Random, min: number, max: number) => min + Math.floor(random() * (max - min + 1));

/** Seeded dice, and the first option of every question. */
export const randomSupply = (random: Random): Supply => ({
  dice: ({ dice }) => ({ sum: sample(dice, random) }),
  answer: ({ options }) => options[0].value,
});

const shuffled = (random, list) =>
  list
    .map((entry) => [random(), entry])
    .sort(([a], [b]) => a - b)
    .map(([, entry]) => entry);

function randomArg(param: Param, random: Random) {
  if (param.kind === "flag") return random() < 0.5;
  if (param.kind === "choice") return pick(random, param.options)?.value ?? "";
  if (param.kind === "choices") return param.options.filter(() => random() < 0.5).map(({ value }) => value);
  if (param.kind === "text" || random() < 0.3) return initialOf(param);
  const near = Math.min(param.max, Math.max(param.min, Math.round(Number(initialOf(param))) + between(random, -5, 8)));
  return random() < 0.85 ? near : pick(random, [param.min, param.max]);
}

function randomAction({ rules, weights = {} }: Chooser, random: Random) {
  const names = Object.keys(rules.actions);
  let left = random() * names.reduce((sum, name) => sum + (weights[name] ?? 1), 0);
  return names.find((name) => (left -= weights[name] ?? 1) < 0);
}

/** Most of these are legal, and some are not. */
export function randomIntent(chooser: Chooser, scene: Scene, random: Random): Intent {
  const name = randomAction(chooser, random);
  const action = chooser.rules.actions[name];
  const holder = random() < 0.7 ? scene.find(scene.table.turn ?? "") : undefined;
  let intent = intend(name, action.by === "gm" ? null : (holder ?? pick(random, scene.everyone())).id);
  const hinted = chooser.hints?.[name]?.(scene, intent, random) ?? {};
  intent = { ...intent, ...hinted };

  // One argument can decide which others there are, and the targets can decide their options.
  const drawArgs = () => {
    const args = {};
    const paramsNow = () => action.params?.(scene, { ...intent, args: { ...intent.args, ...args } }) ?? {};
    const undrawn = () => Object.entries(paramsNow()).find(([field]) => !(field in args));
    for (let next = undrawn(); next; next = undrawn()) {
      const [field, param] = next;
      const kept = param.kind === "choice" && param.options.some(({ value }) => value === intent.args[field]);
      args[field] = hinted.args?.[field] ?? (kept ? intent.args[field] : randomArg(param, random));
    }
    const params = paramsNow();
    intent = { ...intent, args: Object.fromEntries(Object.entries(args).filter(([field]) => field in params)) };
  };
  drawArgs();
  if (hinted.targets || action.refusal?.(scene, intent)) return intent;

  const [min, max] = targetRange(action, scene, intent);
  if (max === 0 || (action.defaultTargets && random() < 0.5)) return intent;
  const careful = random() < 0.9;
  const offered = scene.everyone().filter((target) => !careful || !targetRefusal(action, scene, intent, target));
  const targets = shuffled(random, offered).slice(0, between(random, min, Math.min(max, min + 2)));
  intent = { ...intent, targets: targets.map(({ id }) => id) };
  drawArgs();
  return intent;
}

function assertJson(value, path: string) {
  if (typeof value === "number") return assert.ok(Number.isFinite(value), `${path} is ${value}`);
  if (value === null || typeof value === "string" || typeof value === "boolean") return;
  assert.ok(Array.isArray(value) || value?.constructor === Object, `${path} is not JSON: ${String(value)}`);
  for (const [key, each] of Object.entries(value)) assertJson(each, `${path}.${key}`);
}

function assertLabels(...values) {
  const missing = labelKeysIn(values).filter(
    (key) => !LABELS.has(key) && (LABELS.has("VD.plain") || !key.startsWith("VD.")),
  );
  assert.ok(!missing.length, `no label in lang/ for ${[...new Set(missing)].join(", ")}`);
}

function assertHolderCanPass(rules: Rules, scene: Scene) {
  const { round, turn, roster } = scene.table;
  if (round === 0 || turn === null || rules.turns.over?.(scene)) return;
  assert.ok(roster.includes(turn), "the turn is held by someone outside the encounter");
  const pass = resolve(rules, scene, intend("endTurn", turn), randomSupply(seeded(1)), false);
  assert.equal(pass.status, "done", "whoever holds the turn cannot pass");
}

const settled = (snapshot: Snapshot) => ({
  ...JSON.parse(JSON.stringify(snapshot)),
  actors: JSON.parse(JSON.stringify(snapshot.actors)).map((actor) => ({
    ...actor,
    items: actor.items.sort((a, b) => a.id.localeCompare(b.id)),
  })),
});

function playOne({ rules, invariant }: RandomPlay, snapshot: Snapshot, intent: Intent, random: Random) {
  const scene = sceneOf(snapshot);
  const action = rules.actions[intent.action];
  const before = JSON.stringify(snapshot);
  const supply = {
    dice: ({ dice }) => ({ sum: sample(dice, random) }),
    answer(question) {
      assertLabels(question);
      return pick(random, question.options).value;
    },
  };
  const outcome = resolve(rules, scene, intent, supply, action.by !== "owner" || random() < 0.3);
  assert.ok(JSON.stringify(snapshot) === before, "the scene was changed in place, outside the list of changes");
  assertLabels({ label: action.label }, Object.values(action.params?.(scene, intent) ?? {}));
  if (outcome.status === "done") {
    assertLabels(outcome.events, titleOf(action, scene, outcome.intent));
    assertJson(outcome.changes, "changes");
    assertJson(outcome.result, "result");
    applyChanges(scene, outcome.changes);
    assertHolderCanPass(rules, scene);
  } else {
    assert.equal(outcome.status, "refused");
    assertLabels(outcome.refusal);
  }
  invariant(scene, { intent, outcome, before: JSON.parse(before) });
  return outcome;
}

/** Plays seeded random intents, checks what holds in every game, and gives how often each action was allowed. */
export function checkRandomPlay(given: RandomPlay): Record<string, number> {
  const { seed = 1, runs = 20, steps = 100 } = given;
  const allowed = Object.fromEntries(Object.keys(given.rules.actions).map((name) => [name, 0]));
  for (let run = seed; run < seed + runs; run++) {
    const random = seeded(run);
    const start = typeof given.snapshot === "function" ? given.snapshot(random) : given.snapshot;
    const snapshot = structuredClone(start);
    const history = [];
    for (let step = 1; step <= steps; step++) {
      let intent;
      try {
        intent = randomIntent(given, sceneOf(snapshot), random);
        const outcome = playOne(given, snapshot, intent, random);
        if (outcome.status !== "done") continue;
        allowed[intent.action]++;
        history.push(...outcome.changes);
      } catch (cause) {
        throw new Error(`Seed ${run}, step ${step}, ${JSON.stringify(intent)}: ${cause.message}`, { cause });
      }
    }
    applyChanges(sceneOf(snapshot), reversed(history));
    assert.deepEqual(settled(snapshot), settled(start), `Seed ${run}: undoing everything did not restore the start`);
  }
  return allowed;
}

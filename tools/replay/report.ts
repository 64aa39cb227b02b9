import type { Change } from "../../module/engine/changes.ts";
import { same } from "../../module/engine/changes.ts";
import type { Intent } from "../../module/engine/intent.ts";
import type { Answer } from "../../module/engine/resolve.ts";
import type { Rules } from "../../module/engine/rules.ts";
import type { Snapshot } from "../../module/engine/state.ts";
import { fieldsOf, flagOf, listOf, shown, sumsOf } from "./compare.ts";
import type { Stage } from "./stage.ts";
import type { Fields } from "./vocabulary.ts";

const FIELDS = ["name", "game", "scene", "intent", "gm", "dice", "answers", "changes"];
const SCENE_FIELDS = ["table", "options", "actors", "lines", "sources", "rollTables", "distances"];

function snapshotIn(written: unknown): Snapshot {
  const scene = fieldsOf(written, "scene", SCENE_FIELDS);
  fieldsOf(scene.table, "the scene's table");
  fieldsOf(scene.options, "the scene's options");
  for (const actor of listOf(scene.actors, "the scene's actors")) fieldsOf(actor, "an actor");
  return written as Snapshot;
}

function intentIn(written: unknown): Intent {
  const intent = fieldsOf(written, "intent", ["action", "actor", "targets", "args"]);
  listOf(intent.targets, "the intent's targets");
  fieldsOf(intent.args, "the intent's args");
  return written as Intent;
}

function recordsIn<Entry>(written: unknown, what: string, known: readonly (keyof Entry & string)[]): Entry[] {
  return listOf(written, what).map((entry) => fieldsOf(entry, `an entry of ${what}`, known) as Entry);
}

const byPlace = (changes: readonly Change[]) =>
  new Map(
    changes.map(({ actor, item, path, ...move }) => [[actor ?? "table", item, path].filter(Boolean).join("."), move]),
  );

/** Plays a card that was saved as a case. It passes when the rules make the same changes again. */
export async function replayReport(written: Fields, rules: Rules, stage: Stage): Promise<string[]> {
  const { game, scene, intent, gm = true, dice, answers = [], changes } = fieldsOf(written, "the case", FIELDS);
  const expected = byPlace(recordsIn<Change>(changes, "changes", ["actor", "item", "path", "before", "after"]));
  await stage.layOut(snapshotIn(scene), String(game), rules);
  const played = await stage.play({
    intent: intentIn(intent),
    gm: flagOf(gm, "gm"),
    dice: sumsOf(dice),
    answers: recordsIn<Answer>(answers, "answers", ["who", "prompt", "value"]),
  });
  if (played.status === "refused") return [`the rules refused it (${played.refusal.key})`];

  const actual = byPlace(played.changes);
  const told = (move?: Pick<Change, "before" | "after">) =>
    move ? `${shown(move.before)} to ${shown(move.after)}` : "no change";
  return [...new Set([...expected.keys(), ...actual.keys()])]
    .filter((place) => !same(expected.get(place), actual.get(place)))
    .map((place) => `${place}: expected ${told(expected.get(place))}, got ${told(actual.get(place))}`);
}

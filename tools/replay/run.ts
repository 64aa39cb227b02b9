import { sceneOf } from "../../module/engine/state.ts";
import { messageOf } from "../files.ts";
import { Cast } from "./cast.ts";
import { differences, fieldsOf, listOf } from "./compare.ts";
import { vocabularyOf } from "./games.ts";
import { replayReport } from "./report.ts";
import { memoryStage, type Stage } from "./stage.ts";
import { playStep, scripted } from "./steps.ts";
import { CaseError, type Fields, type Vocabulary } from "./vocabulary.ts";

const FIELDS = ["name", "rules", "game", "cast", "steps", "expect"];

const faultOf = (error: unknown): string =>
  error instanceof CaseError ? error.message : `the rules failed on it (${messageOf(error)})`;

async function replayScript(written: Fields, vocabulary: Vocabulary, stage: Stage): Promise<string[]> {
  const { game, cast: members, steps = [], expect = {} } = fieldsOf(written, "the case", FIELDS);
  const cast = new Cast(vocabulary, members);
  const waiting = listOf(steps, "steps").map((step, index) => {
    try {
      return scripted(cast, step, index + 1);
    } catch (cause) {
      throw new CaseError(`step ${index + 1}: ${faultOf(cause)}`, { cause });
    }
  });
  await stage.layOut(cast.opening(), String(game), vocabulary.rules);

  for (let step = waiting.shift(); step; step = waiting.shift()) {
    const where = `step ${step.number} (${step.do})`;
    const faults = await playStep(cast, stage, step, waiting).catch((error: unknown) => [faultOf(error)]);
    if (faults.length) return faults.map((fault) => `${where}: ${fault}`);
  }

  const scene = sceneOf(await stage.read());
  return Object.entries(fieldsOf(expect, "expect")).flatMap(([name, fields]) => {
    cast.idOf(name);
    return Object.entries(fieldsOf(fields, `what is expected of ${name}`)).flatMap(([field, value]) =>
      differences(`${name}.${field}`, value, cast.read(scene, name, field)),
    );
  });
}

/** Plays one case of either form, and gives its faults: none if it passes. */
export async function replay(written: unknown, stage = memoryStage(), find = vocabularyOf): Promise<string[]> {
  try {
    const fields = fieldsOf(written, "a case");
    const vocabulary = await find(fields.game);
    const isReport = "scene" in fields || "intent" in fields;
    return await (isReport ? replayReport(fields, vocabulary.rules, stage) : replayScript(fields, vocabulary, stage));
  } catch (error) {
    return [faultOf(error)];
  }
}

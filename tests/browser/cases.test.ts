import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { filesUnder, projectRoot } from "../../tools/files.ts";
import { readCases } from "../../tools/replay/files.ts";
import { replay } from "../../tools/replay/run.ts";
import { hostStage } from "../support/host-stage.ts";
import { openVelvet } from "../support/velvet.ts";

const folder = join(projectRoot, "tests", "cases");
const cases = filesUnder(folder).flatMap((file) => readCases(join(folder, file)).map(({ written }) => written));

describe.each([...new Set(cases.map(({ game }) => game))])("the cases of %s, on real documents", (game) => {
  let table, stage;

  beforeAll(async () => {
    table = await openVelvet(game);
    stage = hostStage(await table.join("GM"));
  });

  afterAll(() => table?.close());

  for (const written of cases.filter((each) => each.game === game)) {
    test(written.name, async () => {
      const faults = await replay(written, stage);
      expect([...faults, ...table.errors.splice(0)]).toEqual([]);
    });
  }
});

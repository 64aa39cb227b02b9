import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { filesUnder, projectRoot, readText } from "../../tools/files.ts";
import { readCases } from "../../tools/replay/files.ts";
import { findVocabulary } from "../../tools/replay/games.ts";
import { replay } from "../../tools/replay/run.ts";

const tests = join(projectRoot, "tests");
const files = filesUnder(join(tests, "cases")).map((file) => ({
  file,
  cases: readCases(join(tests, "cases", file)).map(({ written }) => written),
}));

const RULES = [
  ["maze-escape", "M", 39],
  ["temptation", "T", 16],
  ["primrose-manor", "P", 22],
  ["enferia", "E", 14],
  ["maiden-saga", "S", 9],
];

const known = new Set();
for (const [game] of RULES) if (await findVocabulary(game)) known.add(game);

describe.each(files)("$file", ({ cases }) => {
  for (const written of cases) {
    test.runIf(known.has(written.game))(written.name, async () => expect(await replay(written)).toEqual([]));
  }
});

describe("every rule is named by a test's title or by a case", () => {
  const titles = filesUnder(tests)
    .filter((file) => file.endsWith(".test.ts"))
    .flatMap((file) => [
      ...readText(join(tests, file)).matchAll(/(?:\b(?:test|it|describe)|\))\(\s*(["'`])(.*?)\1\s*,/g),
    ])
    .map((match) => match[2]);
  const cited = files.flatMap(({ cases }) => cases.flatMap((written) => written.rules ?? []));
  const named = new Set([...titles, ...cited].flatMap((text) => text.match(/\b[MTPES]\d+\b/g) ?? []));

  for (const [game, letter, count] of RULES) {
    test.runIf(known.has(game))(game, () => {
      const ids = Array.from({ length: count }, (_, index) => `${letter}${index + 1}`);
      expect(ids.filter((id) => !named.has(id))).toEqual([]);
    });
  }
});

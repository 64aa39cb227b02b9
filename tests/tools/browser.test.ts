import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { findBrowser } from "../../tools/browser.ts";
import { folderOf } from "./fixture.ts";

const folder = folderOf({ "bin/google-chrome": "", mine: "" });
const PATH = [folder, join(folder, "bin")].join(delimiter);

test("a browser on PATH is used", () => {
  expect(findBrowser({ PATH })).toBe(join(folder, "bin/google-chrome"));
});

test("CHROME_PATH comes before PATH, and a wrong one is an error", () => {
  expect(findBrowser({ PATH, CHROME_PATH: join(folder, "mine") })).toBe(join(folder, "mine"));
  expect(() => findBrowser({ PATH, CHROME_PATH: join(folder, "absent") })).toThrow(/CHROME_PATH .* no such file/);
});

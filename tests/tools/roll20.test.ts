import { expect, test } from "vitest";
import { roll20Files } from "../../tools/roll20/build.ts";
import { checkSheet } from "../../tools/roll20/check.ts";
import { LABELS } from "../support/labels.ts";

const worker = (code) => `<div></div><script type="text/worker">${code}</script>`;

test.each([
  ["sheet.html", worker("const retrieval = 1"), "eval"],
  ["translation.json", '{ "a": "MediEVAL" }', "eval"],
  ["sheet.css", "a { color: transparent }", "parent"],
  ...["data:", "cookie", "window", "this", "behavior", "expression"].map((word) => [
    "sheet.html",
    `${worker("")}<p>${word}</p>`,
    word,
  ]),
])("the build refuses %s with %s", (file, text, word) => {
  expect(() => checkSheet({ [file]: text })).toThrow(
    `Roll20 forbids "${word}", even inside a word, and ${file} has it`,
  );
});

test("the build refuses a form, but lets the worker and the labels say this", () => {
  expect(() => checkSheet({ "sheet.html": "<form></form>" })).toThrow("<form>");
  expect(() => checkSheet({ "sheet.html": worker("this.a"), "translation.json": '"this"' })).not.toThrow();
});

test("the sheet has one worker, and its labels are those of the language files", async () => {
  const files = await roll20Files();
  const { html, css } = JSON.parse(files["sheet.json"]);
  expect(Object.keys(files)).toEqual([html, css, "translation.json", "sheet.json"]);
  expect(files[html].match(/<\/?script/g)).toEqual(["<script", "</script"]);
  const translation = JSON.parse(files["translation.json"]);
  const rules = [...LABELS].filter(([key]) => key.startsWith("MAZE."));
  expect(translation).toMatchObject(Object.fromEntries(rules));
});

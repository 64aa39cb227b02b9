import fc from "fast-check";
import { marked } from "marked";
import { expect, test } from "vitest";
import { write } from "../../../module/foundry/export/markup.ts";

const post = (text) => [{ title: [{ strong: text }], lines: [[text], [{ em: text }, " ", text]] }];

const PIECES = ["*", "**", "_", "`", "~~", "[b]", "[/list]", "[a](b)", "![a](b)", "<b>", "&amp;", "# ", "> ", "- "];
const MORE = ["+ ", "1. ", "2) ", "---", "\n", "\n\n", "    ", "\\", "|", "Ana", "é", "http://a.b", "www.a.b", "a@b.c"];
const typed = fc
  .array(fc.constantFrom(...PIECES, ...MORE), { minLength: 1, maxLength: 6 })
  .map((pieces) => pieces.join(""))
  .filter((text) => text.trim() !== "");

const ENTITIES = { "&amp;": "&", "&lt;": "<", "&gt;": ">" };
const textOf = (html) => html.replace(/<[^>]*>/g, "").replace(/&\w+;/g, (entity) => ENTITIES[entity]);
const squeezed = (text) => text.normalize("NFKC").replace(/\s/g, "");

test("a post in each format", () => {
  const sections = [{ title: [{ strong: "Attack" }, " by Ana"], lines: [["Margin 20"], [{ em: "A hit" }]] }];
  expect(write(sections, "bbcode")).toBe("[b]Attack[/b] by Ana\n[list]\n[*]Margin 20\n[*][i]A hit[/i]\n[/list]");
  expect(write(sections, "markdown")).toBe("**Attack** by Ana\n- Margin 20\n- *A hit*");
});

test("whatever users type reads the same once Markdown is rendered, and adds no element", () => {
  const tags = (text) => marked.parse(write(post(text), "markdown")).match(/<[^>]*>/g);
  fc.assert(
    fc.property(typed, (text) => {
      expect(tags(text)).toEqual(tags("Ana"));
      expect(squeezed(textOf(marked.parse(write(post(text), "markdown"))))).toBe(squeezed(text).repeat(4));
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test("whatever users type adds no BBCode tag and no line", () => {
  const shape = (text) => write(post(text), "bbcode").match(/\[[^\]]*\]|<[a-z/]|\n/g);
  fc.assert(
    fc.property(typed, (text) => void expect(shape(text)).toEqual(shape("Ana"))),
    { seed: 1, numRuns: 500 },
  );
});

test.each(["bbcode", "markdown"])("a name mentions nobody in %s", (format) => {
  expect(write(post("@everyone"), format)).not.toContain("@");
});

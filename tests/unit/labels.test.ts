import { join } from "node:path";
import { expect, test } from "vitest";
import { readManifest } from "../../tools/build/manifest.ts";
import { filesUnder, projectRoot, readText } from "../../tools/files.ts";
import { LABELS } from "../support/labels.ts";

const source = ["module", "templates", "tools/roll20"]
  .flatMap((folder) => filesUnder(join(projectRoot, folder)).map((file) => readText(join(projectRoot, folder, file))))
  .join("\n");

const keys = [...LABELS.keys()];
const roots = [...new Set(keys.map((key) => key.split(".")[0]))].filter(
  (root) => !["TYPES", "DISCREET"].includes(root),
);

/** Each quoted key, or the start of one that is completed at run time. */
const mentions = [...source.matchAll(new RegExp(`["'\`]((?:${roots.join("|")})\\.[\\w.]*)(\\$?)`, "g"))].map(
  ([, key, open]) => ({
    key,
    open: !!open || key.endsWith("."),
  }),
);

const covers = ({ key, open }, label: string) => label === key || label.startsWith(open ? key : `${key}.`);

test("every label that the source names exists", () => {
  expect(mentions.length).toBeGreaterThan(500);
  expect(mentions.filter((mention) => !keys.some((label) => covers(mention, label))).map(({ key }) => key)).toEqual([]);
});

test("every label is used", () => {
  const unused = keys.filter((key) => {
    if (key.startsWith("DISCREET.")) return !LABELS.has(key.slice("DISCREET.".length));
    return !/^TYPES\.|^\w+\.(name|pitch)$/.test(key) && !mentions.some((mention) => covers(mention, key));
  });
  expect(unused).toEqual([]);
});

test("every document type has a label, and every type label a type", () => {
  const types = Object.entries(readManifest(projectRoot).documentTypes).flatMap(([name, each]) =>
    Object.keys(each).map((type) => `TYPES.${name}.${type}`),
  );
  expect(keys.filter((key) => key.startsWith("TYPES.")).sort()).toEqual(types.sort());
});

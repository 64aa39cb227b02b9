import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { readText } from "../../../tools/files.ts";
import { builtSystem } from "../../support/build.ts";
import { openScene, tour } from "../../support/tour.ts";
import { GAMES } from "../../support/velvet.ts";

const ACCENTED = [..."áƀçðéƒĝĥíĵķĺɱñóƥʠŕšţúṽŵẋýž"];

/** Leaves no plain letter outside a placeholder, and makes the text two fifths longer. */
function pseudo(text: string) {
  const accent = (word: string) =>
    [...word.toLowerCase()].map((letter) => ACCENTED[letter.charCodeAt(0) - 97]).join("");
  return text.replace(/{\w+}|[a-z]+/gi, (word) =>
    word.startsWith("{") ? word : accent(word) + "ü".repeat(Math.round(word.length * 0.4)),
  );
}

function translatedSystem() {
  const folder = mkdtempSync(join(tmpdir(), "velvet-dice-locale-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(builtSystem(), folder, { recursive: true });
  const file = join(folder, "lang/en.json");
  const labels = JSON.parse(readText(file), (_key, value) => (typeof value === "string" ? pseudo(value) : value));
  writeFileSync(file, JSON.stringify(labels));
  return folder;
}

/** Plain words that are no document's own text, and text that its box cuts off. */
const faults = (place) =>
  place.evaluate(async (root) => {
    const packs = await Promise.all(
      game.packs
        .filter((pack) => pack.visible && pack.documentName !== "JournalEntry")
        .map((pack) => pack.getDocuments()),
    );
    const values = (value) => (typeof value === "string" ? [value] : Object.values(value ?? {}).flatMap(values));
    const stored = [...game.actors, ...game.users, ...game.scenes, ...packs.flat()].flatMap((each) =>
      values(each.toObject()),
    );
    // An id, such as "physique", is no text of a user's.
    const own = new Set(
      stored.filter((text) => /^[^a-z]|\s/.test(text)).flatMap((text) => text.match(/[a-z]{2,}/gi) ?? []),
    );
    const found = [];
    for (const element of root.querySelectorAll(".vd-card *, .vd-tracker *, .window-content *")) {
      if (!element.checkVisibility() || element.closest("prose-mirror, textarea, .vd-unseen")) continue;
      // BBCode's tags are no language, and the browser joins lists in the language of the page.
      const texts = [...element.childNodes]
        .filter((node) => node instanceof Text)
        .map(({ data }) => data.replace(/\[\/?\w+]|\band\b/g, ""));
      const labels = ["aria-label", "aria-description", "data-tooltip-text", "placeholder"].map(
        (name) => element.getAttribute(name) ?? "",
      );
      const words = [...texts, ...labels].join(" ").match(/[a-z]{2,}/gi) ?? [];
      found.push(
        ...words
          .filter((word) => !own.has(word))
          .map((word) => `English "${word}" in ${element.outerHTML.slice(0, 120)}`),
      );
      const spills =
        element.clientWidth > 0 &&
        element.scrollWidth > element.clientWidth + 1 &&
        !element.matches("input, select, option, i");
      if (spills) found.push(`clipped ${element.outerHTML.slice(0, 160)}`);
    }
    return [...new Set(found)].slice(0, 6);
  });

test.each(GAMES)("a long, accented language leaves no English and clips nothing in %s", async (game) => {
  const { table, gm, ids } = await openScene(game, 25, { systemDir: translatedSystem() });
  onTestFinished(() => table.close());
  const found = [];
  await tour(gm, ids, async (name, place) => found.push(...(await faults(place)).map((fault) => `${name}: ${fault}`)));
  expect(await gm.locator(".vd-tracker h2").innerText()).toContain("ü");
  expect([...found, ...table.errors]).toEqual([]);
});

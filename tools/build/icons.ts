import { mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { readJson } from "../files.ts";

interface IconSet {
  icons: Record<string, { body: string }>;
  aliases: Record<string, { parent: string }>;
}

/** An icon's address as sources write it: from Foundry's root, or from the built stylesheet. */
export const ICON_URL = /(?:\/?systems\/velvet-dice|\.\.)\/icons\/([\w-]+)\.svg/;
const ICON_CALL = /\bicon\(\s*["'`]([^"'`$]+)["'`]\s*,?\s*\)/;

const CREDIT = `The icons in this folder are by the artists of game-icons.net (https://game-icons.net),
who are listed at https://github.com/game-icons/icons/blob/master/license.txt.
Licence: Creative Commons Attribution 3.0 (CC BY 3.0), https://creativecommons.org/licenses/by/3.0/.
Changes: recoloured, scaled and set on a rounded square.
`;

/** A light glyph on its own dark tile reads on either theme and on any map. */
const tile = (glyph: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512">` +
  `<rect width="512" height="512" rx="72" fill="#2a1626"/>` +
  `<g transform="translate(40 40) scale(.84375)">${glyph.replaceAll("currentColor", "#f7ecdf")}</g></svg>\n`;

function namesIn(file: string, text: string): string[] {
  const patterns = file.startsWith("module/") ? [ICON_URL, ICON_CALL] : [ICON_URL];
  return patterns.flatMap((pattern) => [...text.matchAll(new RegExp(pattern, "g"))].map(([, name = ""]) => name));
}

/** Draws every icon that the given texts, keyed by file, name. */
export function writeIcons(texts: Map<string, string>, outDir: string): void {
  const set = readJson<IconSet>(createRequire(import.meta.url).resolve("@iconify-json/game-icons/icons.json"));
  const glyph = (name: string) => set.icons[set.aliases[name]?.parent ?? name]?.body;
  const uses = [...texts].flatMap(([file, text]) => namesIn(file, text).map((name) => ({ file, name })));

  const unknown = uses.filter(({ name }) => !glyph(name));
  if (unknown.length > 0) {
    const lines = unknown.map(({ file, name }) => `${file}: game-icons.net has no icon named "${name}".`);
    throw new Error([...new Set(lines)].join("\n"));
  }

  const folder = join(outDir, "icons");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "CREDITS.txt"), CREDIT);
  for (const name of new Set(uses.map((use) => use.name))) {
    writeFileSync(join(folder, `${name}.svg`), tile(glyph(name) ?? ""));
  }
}

/** Points a stylesheet's icons at the folder beside its own, so that they load under any route prefix. */
export const withRelativeIcons = (css: string): string => css.replace(new RegExp(ICON_URL, "g"), "../icons/$1.svg");

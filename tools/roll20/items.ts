import type { Row } from "../../module/roll20/seat.ts";
import { BLANK } from "../../module/games/maze-escape/rules/blanks.ts";
import { readManifest } from "../build/manifest.ts";
import { type Data, PackSources } from "../build/sources.ts";
import { projectRoot } from "../files.ts";
import { filled } from "../replay/maze-packs.ts";

function rowOf({ name, type, system }: Data): Row {
  const { description = "", ...fields } = system as Data;
  const source = String((type === "skill" && fields["key"]) || String(name).replace(/\W+/g, "-").toLowerCase());
  const about = String(description)
    .replace(/<[^>]*>/g, " ")
    .replace(/\s+/g, " ")
    .trim();
  return { ...filled(BLANK[type as Row["type"]], fields), name: String(name), source, about };
}

/** The skills and equipment of the Maze compendia, and the sample monsters' special attacks, by key. */
export function shippedItems(): Record<string, Row> {
  const { packs = [] } = readManifest(projectRoot);
  const sources = new PackSources(projectRoot, packs);
  const inPack = (name: string) =>
    packs
      .filter((pack) => pack.name === name)
      .flatMap((pack) => sources.referencesIn(pack).map((each) => sources.document(each)));
  const specials = inPack("maze-monsters").flatMap(({ items = [] }) =>
    (items as Data[]).filter(({ type }) => type === "special"),
  );
  const rows = [...specials, ...inPack("maze-skills"), ...inPack("maze-equipment")].map(rowOf);
  return Object.fromEntries(rows.sort((a, b) => a.name.localeCompare(b.name, "en")).map((row) => [row.source, row]));
}

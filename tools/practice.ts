import { join } from "node:path";
import { stableId } from "./build/ids.ts";
import { readManifest, SYSTEM_ID } from "./build/manifest.ts";
import { PackSources, type Data } from "./build/sources.ts";
import { filesUnder, inFile, projectRoot, readJson } from "./files.ts";

/** One game's part of the table, from packs/practice/<game id>.json. */
interface Setup {
  scene: string;
  actors: { from: string; owner?: string; tokens?: number }[];
}

const PLAYERS = ["Ana", "Bo"];
const ROLE = { player: 1, gamemaster: 4 };
const OWNER = 3;
const GRID = 100;

const userId = (name: string): string => stableId("user", name);

function actorOf(sources: PackSources, _id: string, { from, owner }: Setup["actors"][number]): Data {
  if (owner && !PLAYERS.includes(owner)) throw new Error(`the owner "${owner}" is not ${PLAYERS.join(" or ")}.`);
  const ownership = { default: 0, ...(owner && { [userId(owner)]: OWNER }) };
  return { ...sources.copy(from, "Actor"), _id, ownership };
}

function tokensOf(actor: Data, count: number, row: number): Data[] {
  if (!Number.isInteger(count) || count < 0) throw new Error(`"tokens" must be a whole number, not ${count}.`);
  const prototype = (actor["prototypeToken"] ?? {}) as Data;
  const name = prototype["name"] ?? actor["name"];
  return Array.from({ length: count }, (_, column) => ({
    actorLink: false,
    ...(actor["img"] ? { texture: { src: actor["img"] } } : {}),
    ...prototype,
    _id: stableId(String(actor["_id"]), "token", column),
    name: count > 1 ? `${name} ${column + 1}` : name,
    actorId: actor["_id"],
    x: column * GRID,
    y: row * GRID,
  }));
}

function partOf(sources: PackSources, game: string, setup: Setup) {
  if (!setup.scene || !Array.isArray(setup.actors)) throw new Error(`it needs a "scene" and a list of "actors".`);
  const cast = setup.actors.map((entry, row) => {
    const actor = actorOf(sources, stableId("practice", game, row), entry);
    return { owner: entry.owner, actor, tokens: tokensOf(actor, entry.tokens ?? 1, row) };
  });
  const scene = { _id: stableId("practice", game), name: setup.scene, tokens: cast.flatMap(({ tokens }) => tokens) };
  return { cast, scene };
}

/** The practice table's starting world: every game's sample actors and scene, with the first game ready to play. */
export function practiceWorld(systemDir: string, root = projectRoot) {
  const { packs = [] } = readManifest(systemDir);
  const sources = new PackSources(root, packs);
  const folder = join(root, "packs", "practice");
  const files = filesUnder(folder).filter((file) => file.endsWith(".json"));
  const games = [...new Set(packs.flatMap((pack) => pack.flags?.[SYSTEM_ID]?.game ?? []))];

  const stray = files.find((file) => !games.some((game) => file === `${game}.json`));
  if (stray) throw new Error(`packs/practice/${stray}: the games in system.json are ${games.join(", ")}.`);

  const parts = games
    .filter((game) => files.includes(`${game}.json`))
    .map((game) => {
      const setup = readJson<Setup>(join(folder, `${game}.json`));
      return inFile(`packs/practice/${game}.json`, () => partOf(sources, game, setup));
    });
  const cast = parts.flatMap((part) => part.cast);
  const players = PLAYERS.map((name) => ({
    _id: userId(name),
    name,
    role: ROLE.player,
    character: cast.find(({ owner }) => owner === name)?.actor["_id"] ?? null,
  }));

  return {
    users: [{ _id: userId("GM"), name: "GM", role: ROLE.gamemaster }, ...players],
    actors: cast.map(({ actor }) => actor),
    scenes: parts.map(({ scene }, index) => ({ ...scene, active: index === 0 })),
  };
}

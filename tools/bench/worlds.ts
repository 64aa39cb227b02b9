import type { Page } from "playwright-core";
import { openTab } from "../../tests/support/interface.ts";
import { openVelvet, sample, type Velvet } from "../../tests/support/velvet.ts";
import { stableId } from "../build/ids.ts";
import type { Data } from "../build/sources.ts";
import { probesOn } from "./probes.ts";
import type { Row } from "./rows.ts";

/** A sample actor as a world's own. */
export function actor(from: string, tag: string | number, owner = "", system: Data = {}): Data {
  const data: Data = sample(from, { owner });
  return { ...data, _id: stableId("bench", from, tag), system: { ...(data.system as Data), ...system } };
}

export const uuidOf = ({ _id }: Data): string => `Actor.${String(_id)}`;

export const many = <Entry>(length: number, make: (place: number) => Entry): Entry[] =>
  Array.from({ length }, (_, place) => make(place));

/** They last through every run. */
const TOUGH = { rp: { value: 999, max: 999 } };

export const hero = (tag: string | number = 0) => actor("maze-characters/mara-voss", tag, "Player 1", TOUGH);

export const foe = (tag: number) => actor("maze-monsters/orc-brawler", tag, "", TOUGH);

/** Opens a world for as long as some rows are measured in it. */
export async function* inWorld(
  game: string,
  options: Parameters<typeof openVelvet>[1],
  measure: (table: Velvet) => AsyncIterable<Row>,
): AsyncIterable<Row> {
  const table = await openVelvet(game, options);
  try {
    yield* measure(table);
    if (table.errors.length) throw new Error(table.errors.join("\n"));
  } finally {
    await table.close();
  }
}

/** Seats a user with the tracker showing. */
export async function seat(table: Velvet, name: string) {
  const page = await table.join(name);
  await openTab(page, "combat");
  return { page, ...(await probesOn(page, "table")) };
}

export async function startFight({ act }: Awaited<ReturnType<typeof seat>>, fighters: readonly Data[]): Promise<void> {
  await act({ action: "join", targets: fighters.map(uuidOf) });
  await act({ action: "startEncounter" });
}

export const aim = (page: Page, target: Data): Promise<void> =>
  page.locator(`#combat [data-actor="${uuidOf(target)}"] [data-action=vdAim]`).click();

import { barred } from "../../../engine/state.ts";
import { marks } from "../../../foundry/consent/state.ts";
import { ID } from "../../../foundry/id.ts";
import { itemState } from "../../../foundry/state.ts";
import type { MazeItem } from "../rules/state.ts";
import { describe } from "./wording.ts";

const PACKS = {
  skill: "maze-skills",
  weapon: "maze-equipment",
  clothing: "maze-equipment",
  challenge: "maze-challenges",
};

const fetched = new Map<string, Promise<unknown[]>>();

/** The items of one type that this user may pick: the world's own first, then those that ship. */
export async function catalogue<Type extends keyof typeof PACKS>(type: Type) {
  const name = `${ID}.${PACKS[type]}`;
  const pack = game.packs.get(name);
  if (pack?.visible && !fetched.has(name)) fetched.set(name, pack.getDocuments());
  const shipped = ((await fetched.get(name)) ?? []) as Item.Implementation[];
  const byName = (a: Item.Implementation, b: Item.Implementation) => a.name.localeCompare(b.name);
  return [...game.items.filter((item) => item.visible).sort(byName), ...shipped.toSorted(byName)]
    .filter((document) => (document.type as string) === type)
    .map((document) => {
      const item = itemState(document, true) as MazeItem & { type: Type };
      return { document, uuid: document.uuid ?? "", item, says: describe(item) };
    })
    .filter(({ item }) => !barred(marks(), item.topics));
}

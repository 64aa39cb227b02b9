import { expect, onTestFinished, test } from "vitest";
import { mazePack } from "../../tools/replay/maze-packs.ts";
import { openVelvet } from "../support/velvet.ts";

test("Maze Escape's compendia load through the data models as the rule tests read them", async () => {
  const table = await openVelvet("maze-escape");
  onTestFinished(() => table.close());
  const gm = await table.join("GM");
  for (const name of ["characters", "monsters", "skills", "equipment", "challenges"]) {
    const expected = mazePack(`maze-${name}`);
    const loaded = await gm.evaluate(async (uuids) => {
      const stateOf = ({ id, name, type, system, items }) => ({
        ...system.toObject(),
        id,
        name,
        type,
        ...(items && { items: items.contents.map(stateOf) }),
      });
      return (await Promise.all(uuids.map((uuid) => fromUuid(uuid)))).map(stateOf);
    }, Object.keys(expected));
    expect(loaded).toMatchObject(Object.values(expected));
  }
  expect(table.errors).toEqual([]);
});

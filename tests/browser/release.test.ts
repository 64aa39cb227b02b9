import { unzipSync } from "fflate";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { filesUnder, projectRoot } from "../../tools/files.ts";
import { ADA, aimAt, expectRp, fighter, OGRE, openFight, scriptHits, startFight, stateOf } from "../support/fight.ts";
import { openSheet } from "../support/interface.ts";
import { actionButton, api, cards } from "../support/velvet.ts";
import { folderOf } from "../tools/fixture.ts";

const out = folderOf();
execFileSync("npm", ["run", "package", "--", "--out", out], { cwd: projectRoot, stdio: "pipe" });

test("the release holds the system and the Roll20 sheet", () => {
  const sheet = ["sheet.css", "sheet.html", "sheet.json", "translation.json"].map((file) => `roll20/${file}`);
  expect(filesUnder(out)).toEqual([...sheet, "system.json", "velvet-dice.zip"]);
});

test.each([13, 14])("v%i: the unzipped release plays a fight to its XP", async (generation) => {
  const systemDir = folderOf(unzipSync(readFileSync(join(out, "velvet-dice.zip"))));
  const actors = [fighter("Ada", "Player 1"), fighter("Ogre", "", { rp: { value: 3, max: 3 }, level: 2 })];
  const table = await openFight({ systemDir, generation, world: { actors } });
  const [gm, ada] = await Promise.all(["GM", "Player 1"].map((name) => table.join(name)));
  await startFight(gm, [ADA, OGRE]);
  await scriptHits(gm);
  await aimAt(ada, "Ogre");
  await actionButton(await openSheet(ada, "Ada"), "attack")
    .first()
    .click();
  await expectRp(gm, OGRE, 0);
  await actionButton(cards(gm).last(), "endEncounter").click();
  await expect.poll(async () => (await stateOf(ada, ADA)).xp).toBe(4);
  expect(await api(gm, "table")).toMatchObject({ round: 0 });
});

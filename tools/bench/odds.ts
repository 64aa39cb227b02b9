import { intend } from "../../module/engine/intent.ts";
import { newFight } from "../../module/games/maze-escape/forecast/lineup.ts";
import { BLANK } from "../../module/games/maze-escape/rules/blanks.ts";
import { DEFAULT_OPTIONS, type MazeItem, type Skill } from "../../module/games/maze-escape/rules/state.ts";
import { mazePack } from "../replay/maze-packs.ts";
import { probesOn } from "./probes.ts";
import { median, ms, type Part, race } from "./rows.ts";
import { actor, inWorld, uuidOf } from "./worlds.ts";

function fight(items: readonly MazeItem[], foes: number) {
  const lineup = [
    { fighter: { ...BLANK.character, id: "hero", items }, count: 1 },
    { fighter: { ...BLANK.monster, id: "foe", items }, count: foes },
  ];
  return newFight(lineup, { options: DEFAULT_OPTIONS });
}

export const odds: Part = () =>
  inWorld("maze-escape", {}, async function* (table) {
    const { outlook, tooltip, yipeMargin } = await probesOn(await table.browser.newPage(), "odds");
    for (const count of [5, 50]) {
      const snapshot = fight([{ ...BLANK.weapon, equipped: true, count }], 1);
      const ours = await outlook(snapshot, intend("attack", "hero", ["foe"]));
      const theirs = await yipeMargin(`${count}d20`);
      yield race(`Every outcome of a ${count}d20 contest`, ours, "@yipe/dice", theirs, count === 5 ? 10 : undefined);
    }
    const skill = Object.values(mazePack<Skill>("maze-skills")).find(({ key }) => key === "spinningAttack") as Skill;
    for (const foes of [4, 12, 40]) {
      const snapshot = fight([{ ...skill, approved: true }], foes);
      const ours = await tooltip(snapshot, intend("use", "hero", [], { item: skill.id }));
      yield { work: `The tooltip of a Spinning Attack on ${foes}`, ours: ms(ours) };
    }
  });

const RATING = 20;
const FRESH_PAGES = 5;

export const conflict: Part = () => {
  const attributes = { guile: RATING };
  const actors = ["captain-sigrun", "salon-host"].map((name) =>
    actor(`saga-characters/${name}`, 0, "", { attributes }),
  );
  const [chooser, other] = actors.map(uuidOf) as [string, string];
  const call = { action: "conflict", actor: chooser, targets: [other], args: { attribute: "guile" } };
  return inWorld("maiden-saga", { world: { actors } }, async function* (table) {
    const [ours, theirs]: [number[], number[]] = [[], []];
    for (let run = 0; run < FRESH_PAGES; run++) {
      const page = await table.join("GM");
      const { firstOdds, firstRecurrence } = await probesOn(page, "table");
      await page.waitForLoadState("networkidle");
      const [weighed, plain] = [await firstOdds(call), await firstRecurrence(RATING)];
      if (!(Math.abs((weighed.chance ?? NaN) - plain.chance) < 1e-9)) throw new Error("The two chances differ");
      ours.push(weighed.taken);
      theirs.push(plain.taken);
      await page.context().close();
    }
    const row = race(
      "Odds of a 20 against 20 conflict, first call",
      median(ours),
      "A plain recurrence",
      median(theirs),
    );
    yield { ...row, target: ["under 10 ms", median(ours) < 10] };
  });
};

import { formula, seeded } from "../../module/engine/dice.ts";
import type { RollRequest } from "../../module/engine/events.ts";
import { SampledPlay } from "../../module/engine/sampled.ts";
import { sceneOf, type Snapshot } from "../../module/engine/state.ts";
import { playFight } from "../../module/games/maze-escape/forecast/fights.ts";
import { newFight } from "../../module/games/maze-escape/forecast/lineup.ts";
import { POLICIES } from "../../module/games/maze-escape/forecast/policies.ts";
import { FIGHTS } from "../../module/games/maze-escape/forecast/tally.ts";
import { DEFAULT_OPTIONS, type Fighter, type Maze } from "../../module/games/maze-escape/rules/state.ts";
import { meterOn, probesOn } from "./probes.ts";
import { type Part, race } from "./rows.ts";
import { actor, inWorld, seat, uuidOf } from "./worlds.ts";

const PEER = "rpg-dice-roller";
const PARTY = ["doctor-ilse-kerr", "lucien-vale", "mara-voss", "odo-brandt"];
const MONSTERS = ["orc-brawler", "ogre-gatekeeper", "bog-witch", "succubus"];

/** How often each formula is rolled in so many fights, going by a tenth of them. */
function diceOf(snapshot: Snapshot<Maze>, fights: number): Record<string, number> {
  const dice: Record<string, number> = {};
  class Counting extends SampledPlay<Maze> {
    override roll(request: RollRequest) {
      if (request.dice.count) dice[formula(request.dice)] = (dice[formula(request.dice)] ?? 0) + 10;
      return super.roll(request);
    }
  }
  const play = new Counting(sceneOf(snapshot), seeded(1));
  for (let fight = 0; fight < fights; fight += 10) {
    playFight(play, POLICIES.best);
    play.rollBack();
  }
  return dice;
}

export const forecast: Part = () => {
  const actors = [
    ...PARTY.map((name) => actor(`maze-characters/${name}`, 0, "Player 1")),
    ...MONSTERS.map((name) => actor(`maze-monsters/${name}`, 0)),
  ];
  return inWorld("maze-escape", { world: { actors } }, async function* (table) {
    const { page, act } = await seat(table, "GM");
    const ids = actors.map(uuidOf);
    await act({ action: "join", targets: ids });
    await page.locator("[data-tool='FORECAST.title']").click();
    await page.locator("#vd-forecast [data-action=play]").click({ trial: true });
    const start = performance.now();
    await page.locator("#vd-forecast [data-action=play]").dispatchEvent("click");
    await page.waitForFunction(`!!document.querySelector("#vd-forecast [aria-busy=false] .win-chance")`, null, {
      timeout: 0,
      polling: 20,
    });
    const inWindow = performance.now() - start;

    const fighters = await page.evaluate<Fighter[]>(`${JSON.stringify(ids)}.map((id) => game.system.api.actor(id))`);
    const blank = await table.browser.newPage();
    const [{ playFights, rollDice }, { cpu }] = [await probesOn(blank, "forecast"), await meterOn(blank)];
    async function onOneCore(count: number, fights: number) {
      const lineup = fighters.map((fighter) => ({ fighter, count }));
      const snapshot = newFight(lineup, { options: DEFAULT_OPTIONS });
      const dice = diceOf(snapshot, fights);
      const ours = await cpu(() => playFights({ snapshot, policy: "best", fights, seed: 1 }));
      return { ours, theirs: await cpu(() => rollDice(dice)) };
    }
    const usual = await onOneCore(1, FIGHTS);
    yield race("10,000 fights of 4 against 4, CPU on one core", usual.ours, PEER, usual.theirs, 2);
    yield race("The same from click to charts, in workers", inWindow, PEER, usual.theirs, 2);
    const large = await onOneCore(10, FIGHTS / 20);
    yield race("500 fights of 40 against 40, CPU on one core", large.ours, PEER, large.theirs);
  });
};

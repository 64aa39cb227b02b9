import { valueAt, withValue } from "../../module/engine/changes.ts";
import type { Velvet } from "../../tests/support/velvet.ts";
import type { Data } from "../build/sources.ts";
import { meterOn } from "./probes.ts";
import { kB, ms, type Part, times } from "./rows.ts";
import { aim, foe, hero, inWorld, many, seat, startFight, uuidOf } from "./worlds.ts";

const SMALL = { actors: 50, cards: 200, fighters: 3 };
const LARGE = { actors: 500, cards: 2000, fighters: 30 };
const EXCHANGES = 30;

const castOf = (actors: number): Data[] => many(actors, (place) => (place % 3 ? foe(place) : hero(place)));

/** The GM in a fight, with the tracker and one sheet open. Gives an attack each way. */
async function fighting(table: Velvet, fighters: readonly Data[]) {
  const gm = await seat(table, "GM");
  const [ours, theirs] = fighters.map(uuidOf) as [string, string];
  await startFight(gm, fighters);
  await aim(gm.page, fighters[1] as Data);
  await gm.openSheet(ours);
  const attacks = [
    { action: "attack", actor: ours, targets: [theirs] },
    { action: "attack", actor: theirs, targets: [ours] },
  ];
  return { ...gm, ...(await meterOn(gm.page)), attacks, rest: { action: "rest", targets: [ours, theirs] } };
}

const lastCard = (table: Velvet): Data => table.host.world().messages?.at(-1) as Data;

export const scale: Part = async function* () {
  let card: Data = {};
  yield* inWorld("maze-escape", { world: { actors: castOf(2) } }, async function* (table) {
    const { exchanges, attacks } = await fighting(table, castOf(2));
    let largest = 0;
    for (let played = 0; played < 10; played++) {
      await exchanges(attacks, 1);
      largest = Math.max(largest, Buffer.byteLength(JSON.stringify((card = lastCard(table)))));
    }
    yield {
      work: "The largest card of 10 attacks on one target",
      ours: kB(largest),
      target: ["under 4 kB", largest < 4000],
    };
  });

  const costs: number[] = [];
  for (const { actors, cards, fighters } of [SMALL, LARGE]) {
    const numbered = (seq: number) => ({
      ...withValue(card, "system.data.seq", seq),
      _id: String(seq).padStart(16, "vdx0000000000000"),
      timestamp: Number(valueAt(card, "timestamp")) - cards + seq,
    });
    const world = { actors: castOf(actors), messages: many(cards, (place) => numbered(place + 1)) };
    const record = { seq: cards, handled: [], tables: {}, opened: 0, pending: [] };
    yield* inWorld("maze-escape", { world, settings: { record } }, async function* (table) {
      const { exchanges, attacks, cpu, page } = await fighting(table, world.actors.slice(0, fighters));
      await exchanges(attacks, 10);
      const cost = (await cpu(() => exchanges(attacks, EXCHANGES))) / EXCHANGES;
      const ratio = cost / (costs[0] ?? cost);
      const compared = costs.push(cost) > 1 && {
        against: `${times(ratio)} the cost`,
        target: ["at most 1.5×", ratio <= 1.5] as const,
      };
      yield {
        work: `An exchange with ${actors} actors, ${cards} cards and ${fighters} fighters, CPU`,
        ours: ms(cost),
        ...compared,
      };
      const copying = await cpu(async () => {
        await page.locator("[data-tool='VD.tracker.copy']").click();
        await page.locator("#vd-export .post").waitFor();
      });
      yield { work: `Opening the post of that encounter's ${EXCHANGES + 11} cards, CPU`, ours: ms(copying) };
    });
  }
};

/** A card that has left the page is let go at the first redraw after this many milliseconds. */
const LINGERS = 10_000;

export const heap: Part = () =>
  inWorld("maze-escape", { world: { actors: castOf(3) } }, async function* (table) {
    const gm = await fighting(table, castOf(3));
    async function heapAfter(count: number) {
      for (let played = 0; played < count; played += 50) {
        await gm.exchanges(gm.attacks, 49);
        await gm.act(gm.rest);
        await gm.clearChat();
      }
      await gm.page.waitForTimeout(LINGERS);
      await gm.exchanges(gm.attacks, 1);
      return gm.heap();
    }
    // The browser's compiled code is on the heap too, and grows for about as long as this.
    const [before, after] = [await heapAfter(1000), await heapAfter(2000)];
    const against = `${kB(before)} before them`;
    yield {
      work: "Heap after 2,000 exchanges, cards deleted",
      ours: kB(after),
      against,
      target: ["within 10%", after < before * 1.1],
    };
  });

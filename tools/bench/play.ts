import { gzipSync } from "node:zlib";
import { sampleItem } from "../../tests/support/velvet.ts";
import type { Data } from "../build/sources.ts";
import { kB, median, ms, type Part, race } from "./rows.ts";
import { aim, foe, hero, inWorld, many, seat, startFight, uuidOf } from "./worlds.ts";

const WRITE_DELAY = 50;
const CLICKS = 9;

function skill(name: string): Data {
  const item = sampleItem(`maze-skills/${name}`);
  return { ...item, system: { ...(item.system as Data), approved: true } };
}

const carrying = (actor: Data, items: Data[]): Data => ({ ...actor, items: [...(actor.items as Data[]), ...items] });

async function* clicks(targets: number) {
  const [player, foes] = [carrying(hero(), [skill("spinning-attack")]), many(targets, foe)];
  const id = uuidOf(player);
  const button = `.vd-sheet [data-vd-action=${targets > 1 ? "use][data-vd-intent*=item]:not([aria-disabled=true])" : "attack]"}`;
  yield* inWorld("maze-escape", { world: { actors: [player, ...foes] } }, async function* (table) {
    const screens = [await seat(table, "GM"), await seat(table, "Player 1"), await seat(table, "Player 2")] as const;
    const [gm, owner] = screens;
    await startFight(gm, [player, ...foes]);
    await owner.openSheet(id);
    if (targets === 1) await aim(owner.page, foes[0] as Data);
    table.host.setWriteDelay(WRITE_DELAY);

    async function onEveryScreen(wait: "awaitExchange" | "awaitDeletion", begin: () => Promise<number>) {
      await gm.page.waitForTimeout(200);
      await Promise.all(screens.map((screen) => screen[wait]()));
      const start = await begin();
      return Math.max(...(await Promise.all(screens.map(({ arrived }) => arrived())))) - start;
    }
    const [ours, theirs]: [number[], number[]] = [[], []];
    for (let click = 0; click < CLICKS; click++) {
      await gm.act({ action: "giveTurn", targets: [id] });
      ours.push(await onEveryScreen("awaitExchange", () => owner.click(button)));
      if (click % 3 === 0) theirs.push(await onEveryScreen("awaitDeletion", () => owner.writeInSequence(13)));
    }
    const work = `Click to result on 3 screens, ${targets} ${targets > 1 ? "targets" : "target"}`;
    yield race(work, median(ours), "13 writes in sequence", median(theirs), targets === 1 ? 4 : undefined);
  });
}

export const click: Part = async function* () {
  yield* clicks(1);
  yield* clicks(10);
};

export const redraw: Part = () => {
  const skills = ["grab", "powerful-blow", "spinning-attack"];
  const heroes = [1, 10].map((sets) => carrying(hero(sets), many(sets, () => skills.map(skill)).flat()));
  const foes = many(4, foe);
  return inWorld("maze-escape", { world: { actors: [...heroes, ...foes] } }, async function* (table) {
    const gm = await seat(table, "GM");
    await startFight(gm, [...heroes, ...foes]);
    await aim(gm.page, foes[0] as Data);
    await gm.page.locator("#sidebar-tabs [data-tab=actors]").click();
    for (const [place, actor] of heroes.entries()) {
      await gm.openSheet(uuidOf(actor));
      const taken = median(await gm.redraws(uuidOf(actor), 31));
      const work = `Redrawing a sheet with ${place ? 30 : 3} skills and their odds`;
      yield { work, ours: ms(taken), ...(!place && { target: ["under 16 ms", taken < 16] }) };
      await gm.page.locator(".vd-sheet .window-header [data-action=close]").click();
    }
  });
};

export const size: Part = () =>
  inWorld("maze-escape", { world: { actors: [hero(), foe(0)] } }, async function* (table) {
    const page = await table.join("GM");
    await page.waitForLoadState("networkidle");
    const loaded = await page.evaluate<string[]>(`performance.getEntriesByType("resource").map(({ name }) => name)`);
    const scripts = loaded.filter((url) => /\/systems\/.*\.mjs/.test(url));
    const bodies = await Promise.all(scripts.map(async (url) => (await fetch(url)).arrayBuffer()));
    const bytes = bodies.reduce((sum, body) => sum + gzipSync(body, { level: 9 }).length, 0);
    const work = `JavaScript at the start of a Maze Escape world, gzipped, in ${scripts.length} files`;
    yield { work, ours: kB(bytes), target: ["52 kB", bytes <= 52_000] };
  });

import { expect, onTestFinished, test } from "vitest";
import { applyChanges, valueAt } from "../../../module/engine/changes.ts";
import { seeded } from "../../../module/engine/dice.ts";
import { sceneOf } from "../../../module/engine/state.ts";
import { legalIntent, sampleWorld, snapshotOn } from "../../support/live-play.ts";
import { between, pick } from "../../support/random-play.ts";
import { api, GAMES, openVelvet } from "../../support/velvet.ts";

const EXCHANGES = Number(process.env.SOAK_EXCHANGES);
const SEED = Number(process.env.SOAK_SEED ?? 1);
const GMS = ["GM", "Assistant"];
const SEATS = [...GMS, "Player 1", "Player 2", "Player 3", "Player 4"];
/** Exchanges between reloads and hand-overs. */
const CALM = Math.min(60, EXCHANGES / 4);

function cardsIn(world) {
  const unpack = ({ ids, data }) =>
    JSON.parse(JSON.stringify(data), (_key, value) => (typeof value?.["#"] === "number" ? ids[value["#"]] : value));
  return world.messages
    .filter(({ type }) => type === "exchange")
    .map(({ system }) => unpack(system))
    .sort((a, b) => a.seq - b.seq);
}

const recordIn = (world) =>
  JSON.parse(world.settings.find(({ key }) => key === "velvet-dice.record")?.value ?? `{"seq":0,"pending":[]}`);

/** Leaves out what the rules never read, and the order of items. */
const comparable = ({ table, actors }) => ({
  table,
  actors: actors.map((actor) => ({
    ...actor,
    items: actor.items.map(({ carried: _carried, ...item }) => item).sort((a, b) => a.id.localeCompare(b.id)),
  })),
});

function replayed(start, cards) {
  const snapshot = structuredClone(start);
  const scene = sceneOf(snapshot);
  for (const { seq, changes } of cards) {
    for (const change of changes.filter(({ path }) => path)) {
      const owner = change.actor ? scene.find(change.actor) : scene.table;
      const held = valueAt(change.item ? owner.items.find(({ id }) => id === change.item) : owner, change.path);
      expect(held, `exchange ${seq} started from a stale ${change.path}`).toEqual(change.before);
    }
    applyChanges(scene, changes);
  }
  return comparable(snapshot);
}

test.each(GAMES)(
  `%s: ${EXCHANGES} exchanges with delays, reloads and hand-overs end in one state`,
  { timeout: 240_000 + EXCHANGES * 1000 },
  async (game) => {
    const [random, lag] = [seeded(SEED), seeded(SEED + 1)];
    const { world, ids, ownersOf } = sampleWorld(game);
    const table = await openVelvet(game, { world, writeDelay: () => between(lag, 0, 25) });
    onTestFinished(() => table.close());
    const pages = new Map();
    for (const seat of SEATS) pages.set(seat, await table.join(seat));
    const witness = pages.get("Player 4");
    const start = await snapshotOn(witness, ids);
    const record = () => recordIn(table.host.world());
    const answered = [];
    const counts = { refused: 0, unheard: 0, reloads: 0, handOvers: 0 };

    /** A page that goes away mid-request never hears the reply. */
    async function send(seat, method, ...args) {
      const reply = await api(pages.get(seat), method, ...args).catch(() => void counts.unheard++);
      if (reply?.card) answered.push(reply);
      if (reply?.status !== "refused") return;
      counts.refused++;
      expect(reply.reason).not.toMatch(/did not reply|It failed|could not be saved/);
    }

    async function step(snapshot) {
      const gm = pick(random, GMS);
      const [pending] = record().pending;
      if (pending) return send(gm, "answer", String(pending.seq), pick(random, pending.question.options).value);
      if (answered.length && random() < 0.08)
        return send(gm, pick(random, ["undo", "undo", "redo"]), pick(random, answered.slice(-3)).id);
      if (!snapshot.table.roster.length) return send(gm, "act", { action: "join", targets: ids });
      if (!snapshot.table.round && random() < 0.3) return send(gm, "act", { action: "startEncounter" });
      const { intent, action } = await legalIntent(game, snapshot, random);
      const mayAct = action.by === "owner" && [null, intent.actor].includes(snapshot.table.turn);
      return send((mayAct && pick(random, ownersOf(intent.actor))) || gm, "act", intent);
    }

    async function upset() {
      const seat = pick(random, [...SEATS.slice(0, 5), "GM", "GM"]);
      await witness.waitForTimeout(between(random, 0, 60));
      counts[seat === "GM" ? "handOvers" : "reloads"]++;
      await table.reload(pages.get(seat));
    }

    await send("GM", "act", { action: "join", targets: ids });
    for (let calmUntil = CALM; record().seq < EXCHANGES;) {
      const snapshot = await snapshotOn(witness, ids);
      const work = Array.from({ length: between(random, 1, 3) }, () => step(snapshot));
      if (record().seq >= calmUntil) {
        calmUntil += CALM;
        work.push(upset());
      }
      await Promise.all(work);
    }

    await send("Player 4", "act", { action: "join", targets: ids });
    const cards = () => cardsIn(table.host.world());
    await expect.poll(() => cards().at(-1).seq === record().seq).toBe(true);
    // A card that asked a question gives way to the card that settles it.
    const numbers = cards().flatMap(({ seq, settles }) => (settles ? [seq, settles] : [seq]));
    const asked = answered.filter(({ status }) => status === "asked").map(({ card }) => card.seq);
    const lost = Array.from({ length: record().seq }, (_, index) => index + 1).filter(
      (seq) => !numbers.includes(seq) && !asked.includes(seq),
    );
    expect(lost.length).toBeLessThanOrEqual(counts.unheard);
    const causes = cards().map(({ cause }) => cause);
    expect(new Set(causes).size).toBe(causes.length);
    expect(answered.filter(({ status, card }) => status === "done" && !causes.includes(card.cause))).toEqual([]);

    const expected = replayed(start, cards());
    for (const page of pages.values())
      await expect.poll(async () => comparable(await snapshotOn(page, ids))).toEqual(expected);
    expect(table.errors.filter((error) => !/vdx\d+|WebSocket|connection/i.test(error))).toEqual([]);
    console.log(game, { exchanges: record().seq, ...counts });
  },
);

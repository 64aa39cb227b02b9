import { valueAt } from "../../engine/changes.ts";
import { ID } from "../id.ts";
import { setting } from "../settings.ts";
import { type Checks, expectSame } from "./check.ts";
import { PROBE } from "./props.ts";

type Probed = Actor.Implementation;

export const probe = (actor: Probed): unknown => valueAt(actor._source, PROBE);

export const setProbe = (actor: Probed, value: unknown, operation: object = {}) =>
  actor.update({ [PROBE]: value } as never, operation);

/** The options that each `updateActor` hook got during a write. */
async function heardDuring(actor: Probed, write: () => Promise<unknown>): Promise<object[]> {
  const heard: object[] = [];
  const hook = Hooks.on("updateActor", (updated, _changed, options) => void (updated === actor && heard.push(options)));
  await write().finally(() => Hooks.off("updateActor", hook));
  return heard;
}

const scratch = setting<object>("selfCheckScratch", {}, { scope: "world" });

export const WRITES: Checks = {
  async duplicateId({ message }) {
    const { id } = await message({ _id: foundry.utils.randomID(), flavor: "first" });
    const second = await message({ _id: id, flavor: "second" }).catch(() => null);
    expectSame({ refused: !second, kept: game.messages.get(id ?? "")?.flavor }, { refused: true, kept: "first" });
  },

  async lastWriter({ message }) {
    const written = await message();
    await written.update({ flavor: "edited" });
    expectSame(written._stats.lastModifiedBy, game.user.id);
  },

  async objectsMerge(props) {
    const actor = await props.actor();
    await actor.update({ flags: { [ID]: { probe: { a: 1, b: 1 } } } } as never);
    await actor.update({ [`${PROBE}.b`]: 2 } as never);
    expectSame(probe(actor), { a: 1, b: 2 });
  },

  async arraysReplaced(props) {
    const actor = await props.actor();
    await setProbe(actor, [1, 2, 3]);
    await setProbe(actor, [4]);
    expectSame(probe(actor), [4]);
  },

  async replacedWhole(props) {
    const actor = await props.actor();
    await setProbe(actor, { a: 1, b: 1 });
    const flags = { [ID]: { selfCheck: true, probe: { b: 2 } } };
    await actor.update({ flags } as never, { recursive: false, diff: false });
    expectSame(probe(actor), { b: 2 });
  },

  async emptyUpdate(props) {
    const actor = await props.actor();
    await setProbe(actor, 1);
    expectSame((await heardDuring(actor, () => setProbe(actor, 1))).length, 0);
  },

  async optionsKept(props) {
    const actor = await props.actor();
    const [options] = await heardDuring(actor, () => setProbe(actor, 1, { velvetProbe: true }));
    expectSame(valueAt(options, "velvetProbe"), true);
  },

  async veto(props) {
    const actor = await props.actor();
    const hook = Hooks.on("preUpdateActor", (updated) => updated !== actor);
    await setProbe(actor, 1).finally(() => Hooks.off("preUpdateActor", hook));
    expectSame(probe(actor), null);
  },

  async invalidRefused(props) {
    const actor = await props.actor();
    await actor.update({ img: "not a picture", [PROBE]: 1 } as never).catch(() => null);
    expectSame(probe(actor), null);
  },

  async settingReplaced() {
    scratch.register();
    try {
      await scratch.set({ a: 1 });
      await scratch.set({ b: 2 });
      expectSame(scratch.get(), { b: 2 });
    } finally {
      const stored = game.settings.storage.get("world") as unknown as Iterable<Setting.Implementation>;
      await [...stored].find(({ key }) => key === `${ID}.selfCheckScratch`)?.delete();
    }
  },
};

import { say } from "../../engine/text.ts";
import { api, type Reply } from "../api.ts";
import { kit } from "../current.ts";
import { held } from "../holds.ts";
import { sleep } from "../rolls.ts";
import { liveScene, stateOf } from "../scene.ts";
import { emit, listen } from "../socket.ts";
import { Tracker } from "../tracker/tracker.ts";
import { shippedData } from "../welcome/starter.ts";
import { type Checks, expectSame } from "./check.ts";

const LONGEST_REPLY = 5000;

/** Sends something to every other client, and gives the first answer on a topic, or null. */
function firstReply(topic: string, send: () => void, patience: number): Promise<unknown> {
  const reply = new Promise((resolve) => listen(topic, resolve));
  send();
  return Promise.race([reply, sleep(patience).then(() => null)]);
}

const outcome = (reply: Reply) => (reply.status === "refused" ? reply.reason : reply.status);

export const TABLE: Checks = {
  async socketSender() {
    if (!game.users.some((user) => user.active && !user.isSelf)) return say("SELF_CHECK.alone");
    return expectSame(await firstReply("pong", () => emit("ping"), LONGEST_REPLY), game.user.id);
  },

  async socketNoEcho() {
    const mark = foundry.utils.randomID();
    expectSame(await firstReply(mark, () => emit(mark, true), 1000), null);
  },

  async sheet(props) {
    const actor = await props.actor();
    const sheet = actor.sheet as unknown as foundry.applications.api.ApplicationV2;
    try {
      await sheet.render({ force: true });
      const name = sheet.element.querySelector<HTMLInputElement>("[name=name]");
      const saved = new Promise((resolve) => Hooks.once("updateActor", resolve));
      if (name) Object.assign(name, { value: `${actor.name} 2` }).dispatchEvent(new Event("change", { bubbles: true }));
      const typed = name?.value;
      await Promise.race([saved, sleep(LONGEST_REPLY)]);
      expectSame(actor.name, typed);
    } finally {
      await sheet.close();
    }
  },

  async tracker() {
    const tracker: unknown = ui.combat;
    expectSame(tracker instanceof Tracker && !!tracker.element.querySelector("[data-application-part=body]"), true);
  },

  async exchange({ actor, copiesOf }) {
    const pause = held();
    if (pause) return pause;
    // A blank character of some games has no pool to change.
    const [sample] = await shippedData(kit().starter.ready.slice(0, 1));
    const [copy] = await copiesOf(
      await actor(sample && { type: sample.type, system: sample.system, items: sample.items }),
    );
    const pool = () =>
      kit()
        .summary(stateOf(copy), liveScene())
        .pools.find(({ max }) => max !== 0);
    const { id = "", value: before = 0 } = pool() ?? {};
    const value = before ? before - 1 : 1;
    const cards: string[] = [];
    const play = async (playing: Promise<Reply>, expected: number) => {
      const reply = await playing;
      if ("id" in reply) cards.push(reply.id);
      expectSame([outcome(reply), pool()?.value], ["done", expected]);
    };
    try {
      await play(api.act({ action: "adjust", actor: copy.uuid, args: { pool: id, value } }), value);
      const drawn = await game.messages.get(cards[0] ?? "")?.renderHTML();
      expectSame(!!drawn?.querySelector(".vd-card"), true);
      return await play(api.undo(cards[0] ?? ""), before);
    } finally {
      for (const card of cards) await game.messages.get(card)?.delete();
    }
  },
};

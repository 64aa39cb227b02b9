import type { Page } from "playwright-core";
import type { Dice } from "../../module/engine/dice.ts";
import { keptSupply, take } from "../../module/engine/resolve.ts";
import { say } from "../../module/engine/text.ts";
import { documentData } from "../../module/foundry/state.ts";
import { rehearse, type Stage } from "../../tools/replay/stage.ts";
import { CaseError } from "../../tools/replay/vocabulary.ts";
import { snapshotOn } from "./live-play.ts";
import { scriptDice } from "./table.ts";
import { api } from "./velvet.ts";

/** Faces that make this sum, or this many successes. */
function facesOf({ count, faces, successOn }: Dice, sum: number): number[] {
  return Array.from({ length: count }, (_, die) => {
    if (successOn) return die < sum ? faces : 1;
    return 1 + Math.min(faces - 1, Math.max(0, sum - count - die * (faces - 1)));
  });
}

const rollsIn = ({ events = [] }) => events.filter((event) => event.type === "roll" && event.request.dice.count);

/** Plays cases on a world's documents, through the macro API in a GM's page, with the page's own dice scripted. */
export function hostStage(page: Page): Stage {
  let laid;

  async function read() {
    const ids = laid.snapshot.actors.map(({ id }) => id);
    return { ...laid.snapshot, ...(await snapshotOn(page, ids)) };
  }

  return {
    read,

    async layOut(snapshot, id, rules) {
      laid = { snapshot, rules };
      const world = { id, table: snapshot.table, actors: snapshot.actors.map(documentData) };
      await page.evaluate(async ({ id, table, actors }) => {
        await ChatMessage.deleteDocuments(game.messages.map((message) => message.id));
        await Actor.deleteDocuments(game.actors.map((actor) => actor.id));
        await Actor.implementation.createDocuments(actors, { keepId: true });
        const record = game.settings.get("velvet-dice", "record");
        await game.settings.set("velvet-dice", "record", { ...record, tables: { [id]: table }, pending: [] });
      }, world);
    },

    async play(move) {
      // A case gives sums, and only a rehearsal tells which dice they are sums of.
      const planned = rollsIn(rehearse(laid.rules, await read(), move, keptSupply([], move.answers).answer));
      await scriptDice(
        page,
        planned.flatMap(({ request, sum }) => facesOf(request.dice, sum)),
      );

      const answers = [...move.answers];
      let reply = await api(page, "act", move.intent);
      while (reply.status === "asked") {
        const { who, prompt } = reply.card.asks.question;
        const answer = take(answers, (each) => each.who === who && each.prompt === prompt.key);
        if (!answer) throw new CaseError(`the table asked ${prompt.key}, which the rules alone did not`);
        reply = await api(page, "answer", reply.id, answer.value);
      }
      if (reply.status === "refused") return { status: "refused", refusal: say(reply.reason) };

      const [wanted, rolled] = [planned, rollsIn(reply.card)].map((rolls) => rolls.map(({ sum }) => sum).join());
      if (wanted !== rolled) throw new CaseError(`the table rolled ${rolled} in place of ${wanted}`);
      return { status: "done", result: reply.result, changes: reply.card.changes };
    },
  };
}

import type { Intent } from "../../engine/intent.ts";
import { say } from "../../engine/text.ts";
import { kitLoaded } from "../current.ts";
import type { Wish } from "../exchange/request.ts";
import { type Receipt, send } from "../exchange/send.ts";
import { planFlip, standing } from "../exchange/undo.ts";
import { withSources } from "../scene.ts";
import { editsSaved } from "../sheets/edits.ts";
import { notify, word } from "../viewer.ts";
import { prospectOf } from "./prospect.ts";
import { couldAimAway } from "./targets.ts";

const inFlight = new Map<string, Promise<Receipt>>();

/** Sends a user's wish and tells them if it came to nothing. An impatient second click joins the first. */
export function submit(wish: Wish): Promise<Receipt> {
  const key = JSON.stringify(wish);
  const sending =
    inFlight.get(key) ??
    send(wish).then((receipt) => {
      inFlight.delete(key);
      if (receipt.status === "refused") notify(receipt.refusal);
      if (receipt.status === "waiting") notify("VD.notice.waiting", "info");
      return receipt;
    });
  inFlight.set(key, sending);
  return sending;
}

/** Does what a click on an intent's button does. Gives nothing when it opens the dialog for targets and details. */
export async function press(intent: Intent, shift = false): Promise<Receipt | undefined> {
  await Promise.all([kitLoaded(), editsSaved()]);
  const prospect = await withSources(game.user, (scene) => prospectOf(scene, intent));
  if (prospect.refusal) {
    notify(prospect.refusal);
    return { status: "refused", refusal: prospect.refusal };
  }
  const open =
    shift ||
    prospect.open ||
    (await withSources(game.user, (scene) => couldAimAway(scene, prospect.action, prospect.intent)));
  if (!open) return submit({ kind: "act", intent: prospect.intent });
  const { ask } = await import("./ask.ts");
  return void (await ask(prospect.action, prospect.intent, shift));
}

/** A yes or no, in plain text. */
export async function confirmed(title: string, question: string): Promise<boolean> {
  const content = `<p>${foundry.utils.escapeHTML(question)}</p>`;
  return !!(await foundry.applications.api.DialogV2.confirm({ classes: ["vd"], window: { title }, content }));
}

/** Undoes or redoes a card. Where that would overwrite something, it says what and asks first. */
export async function flip(wish: Extract<Wish, { card: string }>): Promise<unknown> {
  const plan = planFlip(wish);
  if (!plan.refusal || !plan.remedy) return submit(wish);
  const question = word(say(`VD.undo.${plan.remedy}`, { reason: plan.refusal }));
  return (await confirmed(word(`VD.card.${wish.kind}`), question)) && flip({ ...wish, [plan.remedy]: true });
}

/** Going back a turn or a round is an undo, so no clock can tick twice. */
export function stepBack(unit?: "round"): unknown {
  const clock = unit ? [unit] : ["turn", "round", "acted"];
  for (const { id, card } of standing()) {
    if (card.changes.some(({ actor, path }) => actor === null && clock.includes(path)))
      return flip({ kind: "undo", card: id });
  }
  return notify("VD.undo.nothing");
}

import { nameOf, say, type Text } from "../../engine/text.ts";
import { currentGame } from "../current.ts";
import { record } from "../record.ts";
import { Viewer } from "../viewer.ts";
import type { Pending } from "./card.ts";

export const pendingNow = (): Pending[] => record.get().pending.filter((each) => each.game === currentGame().id);

/** One exchange at a time for each actor, or a bad roll could be left hanging and made again. */
export function busy(actor: string | null): Text | null {
  const waits = actor && pendingNow().some(({ request }) => request.kind === "act" && request.intent.actor === actor);
  return waits ? say("VD.refuse.busy", { name: nameOf({ id: actor }) }) : null;
}

/** What the `vd-question` partial draws. Only whoever answers reads the question, since it may tell of a hidden roll. */
export function questionView({ seq, question, topics }: Pending, viewer = new Viewer()) {
  const { who, prompt, options } = question;
  const name = who ? viewer.name(who) : viewer.word("VD.theGM");
  if (!viewer.owns(who)) return { prompt: viewer.word(say("VD.ask.waitingFor", { name })) };
  const reader = viewer.about(topics);
  const answers = options.map(({ value, label }) => ({
    label: reader.word(label),
    wish: { kind: "answer", seq, value },
  }));
  const callOff = viewer.isGM && { kind: "answer", seq, value: null };
  const asked = reader.word(prompt);
  return { name: who && !asked.startsWith(name) && name, prompt: asked, answers, callOff };
}

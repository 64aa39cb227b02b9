import type { Question } from "../../engine/events.ts";
import { say, type Text } from "../../engine/text.ts";
import { actionOf } from "../../engine/vet.ts";
import { kit } from "../current.ts";
import { held } from "../holds.ts";
import { options } from "../options.ts";
import type { VelvetRoll } from "../rolls.ts";
import { Viewer } from "../viewer.ts";
import { cardId, type Draft } from "./card.ts";
import { busy, pendingNow } from "./pending.ts";
import type { Request } from "./request.ts";
import { runIntent, type Sofar } from "./run.ts";
import { asStored } from "./stored.ts";
import { planFlip } from "./undo.ts";

type Body = Omit<Draft, "seq" | "game" | "cause">;
export type Decision =
  { readonly refusal: Text } | { readonly refusal: null; readonly body: Body; readonly rolls: readonly VelvetRoll[] };

type RequestOf<Kind> = Extract<Request, { kind: Kind }>;
type User = User.Implementation;

const NOTHING_YET: Sofar = { kept: [], answers: [] };

const askGM = (prompt: Text, label: string): Question => ({ who: null, prompt, options: [{ value: "yes", label }] });

const granted = (sofar: Sofar, question: Question) =>
  sofar.answers.some(({ prompt }) => prompt === question.prompt.key);

async function decideAct(request: RequestOf<"act">, sender: User, sofar: Sofar): Promise<Decision> {
  const { intent, typed } = request;
  const viewer = new Viewer(sender);
  const owned = [intent.actor ?? [], actionOf(kit().rules, intent.action)?.ownTargets ? intent.targets : []].flat();
  if (!owned.every((id) => viewer.owns(id))) return { refusal: say("VD.refuse.notYours") };
  if (!intent.targets.every((id) => viewer.sees(id))) return { refusal: say("VD.refuse.gone") };
  if (typed?.length && !sender.isGM) return { refusal: say("VD.refuse.typedByPlayer") };
  if (sofar === NOTHING_YET) {
    const vetoed = () => (Hooks.call("velvet-dice.preExchange", intent, sender) ? null : say("VD.refuse.vetoed"));
    const refusal = busy(intent.actor) ?? vetoed();
    if (refusal) return { refusal };
  }

  const { outcome, kept, rolls, title, topics } = await runIntent(intent, sender, sofar, typed);
  if (outcome.status === "refused") return { refusal: outcome.refusal };
  const { answers } = sofar;
  const shown = {
    request,
    sender: sender.id ?? "",
    title,
    events: outcome.events,
    ...(topics.length && { topics }),
    ...(answers.length && { answers }),
  };
  const ask = (question: Question): Decision => ({
    refusal: null,
    rolls,
    body: { ...shown, changes: [], asks: { kept, question } },
  });
  if (outcome.status === "needsAnswer") return ask(outcome.question);

  const confirm = askGM(say("VD.ask.confirm"), "VD.ask.apply");
  const needsLeave = options.confirm.get() && outcome.changes.length > 0 && (!sender.isGM || kept.length > 0);
  if (needsLeave && !granted(sofar, confirm)) return ask(confirm);
  const done = {
    request: { ...request, intent: outcome.intent },
    changes: asStored(outcome.changes),
    result: outcome.result,
  };
  return { refusal: null, rolls, body: { ...shown, ...done } };
}

function decideFlip(request: RequestOf<"undo" | "redo">, sender: User, sofar: Sofar): Decision {
  const plan = planFlip(request);
  if (plan.refusal) return { refusal: plan.refusal };
  const { refusal, ...flip } = plan;
  const body = { request, sender: sender.id ?? "", events: [] };
  const leave = askGM(say("VD.ask.undo", { name: sender.name, title: flip.title }), "VD.ask.allow");
  if (sender.isGM || options.playerUndo.get() || granted(sofar, leave))
    return { refusal, rolls: [], body: { ...body, ...flip } };
  const asked = pendingNow().some((each) => "card" in each.request && each.request.card === request.card);
  if (asked) return { refusal: say("VD.undo.asked") };
  const asks = { kept: [], question: leave };
  return { refusal, rolls: [], body: { ...body, title: say("VD.ask.leave"), topics: flip.topics, changes: [], asks } };
}

async function decideAnswer({ seq, value }: RequestOf<"answer">, answerer: User): Promise<Decision> {
  const pending = pendingNow().find((each) => each.seq === seq);
  if (!pending) return { refusal: say("VD.refuse.answered") };
  const { request, question, kept } = pending;
  if (!new Viewer(answerer).owns(value === null ? null : question.who))
    return { refusal: say("VD.refuse.notYourAnswer") };
  if (value !== null && !question.options.some((option) => option.value === value))
    return { refusal: say("VD.refuse.malformed") };

  const sender = game.users.get(pending.sender);
  const answers = [...pending.answers, { who: question.who, prompt: question.prompt.key, value: value ?? "" }];
  const decision =
    value !== null && sender ? await decide(request, sender, { kept, answers }) : { refusal: say("VD.card.byGM") };
  const settled = { settles: seq, replaces: cardId(seq) };
  if (!decision.refusal) return { ...decision, body: { ...decision.body, ...settled } };
  // The table moved on while it waited. It ends with its reason, so that nothing stays pending.
  const events = [{ type: "note", text: decision.refusal }] as const;
  const body = { request, sender: pending.sender, title: say("VD.card.calledOff"), events, changes: [], ...settled };
  return { refusal: null, rolls: [], body };
}

/** What a request comes to, judged by what its real sender may do. It rolls dice, and writes nothing. */
export async function decide(request: Request, sender: User, sofar = NOTHING_YET): Promise<Decision> {
  const refusal = held();
  if (refusal) return { refusal };
  if (request.kind === "act") return decideAct(request, sender, sofar);
  return request.kind === "answer" ? decideAnswer(request, sender) : decideFlip(request, sender, sofar);
}

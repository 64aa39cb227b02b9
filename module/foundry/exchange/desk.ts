import { isRecord } from "../../engine/changes.ts";
import { say, type Text } from "../../engine/text.ts";
import { currentGame } from "../current.ts";
import { held } from "../holds.ts";
import { mirrorEverything } from "../mirror.ts";
import { record } from "../record.ts";
import { diceLanded, sleep } from "../rolls.ts";
import { emit, isActiveGM, listen } from "../socket.ts";
import { applyCard } from "./apply.ts";
import { cardId, cardOf, type Draft, trusted, waitingOf } from "./card.ts";
import { decide } from "./decide.ts";
import { postCard } from "./post.ts";
import { catchUp, checkApplied, isTrueClaim, watchCard, watchLatest } from "./recovery.ts";
import { flawOf, overRate, type Request } from "./request.ts";

/** How long a GM's other tabs leave a request to the leading one. Claims keep it safe; this only saves wasted work. */
const STANDBY = 1500;
const MOST_LOST_CLAIMS = 20;

let queue: Promise<unknown> = Promise.resolve();
let leading = false;
/** Requests that some tab has refused, which no other may then accept. */
const refused: string[] = [];

/** Runs a job once everything before it is over, and with no exchange half written. */
function enqueue<Result>(job: () => Promise<Result>): Promise<Result> {
  const result = queue.then(job);
  queue = result.catch(() => {});
  return result;
}

function lead(): void {
  if (!leading) emit("lead");
  leading = true;
}

const isSettled = (id: string) => record.get().handled.includes(id) || refused.includes(id);

export function rememberRefused(id: string): void {
  if (refused.push(id) > 200) refused.shift();
}

/** Creates the card under its number's id. Of several tabs that try, the server lets one succeed. */
async function claim(draft: Draft, rolls: Parameters<typeof postCard>[1]) {
  const id = cardId(draft.seq);
  const squatter = game.messages.get(id);
  if (squatter && !trusted(squatter)) await squatter.delete();
  if (game.messages.has(id) || record.get().seq >= draft.seq) return undefined;
  const message = await postCard(draft, rolls, id).catch(() => undefined);
  const card = cardOf(message);
  if (card && isTrueClaim(card)) return card;
  await message?.delete();
  return undefined;
}

async function handle(request: Request, sender: User.Implementation, replaces?: string): Promise<Text | null> {
  for (let lost = 0; lost < MOST_LOST_CLAIMS; lost++) {
    await catchUp();
    if (isSettled(request.id) || (replaces && !game.messages.has(replaces))) return null;
    lead();
    const seq = record.get().seq + 1;
    const decision = await decide(request, sender);
    const overtaken = record.get().seq >= seq || game.messages.get(cardId(seq))?.author?.isGM;
    if (overtaken) continue;
    if (decision.refusal) return decision.refusal;
    const draft = { seq, game: currentGame().id, cause: request.id, ...(replaces && { replaces }), ...decision.body };
    const card = await claim(draft, decision.rolls);
    if (!card) continue;
    if (decision.rolls.length) await diceLanded(cardId(seq));
    await applyCard(card);
    checkApplied(card);
    return null;
  }
  return say("VD.refuse.unwritten");
}

/** Resolves a request on this client. Gives the reason if it was refused. */
export async function serve(request: unknown, sender: User.Implementation, replaces?: string): Promise<Text | null> {
  const flaw = flawOf(request);
  if (flaw) return flaw;
  return enqueue(() => handle(request as Request, sender, replaces)).catch((error: unknown) => {
    console.error(error);
    return say("VD.refuse.failed", { message: error instanceof Error ? error.message : String(error) });
  });
}

async function onRequest(request: unknown, sender: User.Implementation): Promise<void> {
  if (!isActiveGM() || !isRecord(request) || typeof request.id !== "string") return;
  const early = flawOf(request) ?? overRate(sender.id ?? "");
  if (!early && !leading) await sleep(STANDBY);
  const refusal = early ?? (await serve(request, sender));
  if (!refusal) return;
  const id = request.id.slice(0, 16);
  if (!early) rememberRefused(id);
  emit("refused", { id, refusal });
}

async function serveWaiting(message: ChatMessage.Implementation): Promise<void> {
  const waiting = waitingOf(message);
  const { author, id } = message;
  if (!waiting || waiting.refusal || !author || !id || held() || !isActiveGM()) return;
  const refusal = await serve(waiting.request, author, id);
  if (!game.messages.has(id) || held()) return;
  await (refusal ? message.update({ system: { refusal } } as never) : message.delete());
}

/** Finishes what was cut off, then takes up what has been waiting. Call it whenever this client may have become the one to. */
export async function takeOver(): Promise<void> {
  if (!isActiveGM() || held()) return;
  await enqueue(async () => {
    await catchUp();
    await mirrorEverything();
  });
  for (const message of game.messages.filter((each) => !!waitingOf(each))) await serveWaiting(message);
}

export function openDesk(): void {
  listen("request", (request, sender) => void onRequest(request, sender));
  listen("lead", (_data, sender) => void (leading &&= !sender.isGM));
  if (!game.user.isGM) return;

  const checkLater = foundry.utils.debounce(() => void (isActiveGM() && !held() && enqueue(catchUp)), 500);
  Hooks.on("createChatMessage", (message) => {
    watchCard(message);
    checkLater();
    if (waitingOf(message)) void sleep(leading ? 0 : STANDBY).then(() => serveWaiting(message));
  });
  for (const hook of ["updateActor", "updateSetting"] as const) Hooks.on(hook, () => checkLater());
  const arrive = () => {
    if (isActiveGM()) lead();
    void takeOver();
  };
  Hooks.on("userConnected", (user) => void (user.isGM && arrive()));
  watchLatest();
  arrive();
}

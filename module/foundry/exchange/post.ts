import { currentGame } from "../current.ts";
import type { VelvetRoll } from "../rolls.ts";
import { Viewer } from "../viewer.ts";
import { type Draft, packCard } from "./card.ts";
import type { Request } from "./request.ts";

/** Enough for 3D dice to show an exchange. The card itself keeps every die. */
const MOST_ROLLS = 3;

/** Foundry draws a message's rolls itself unless its content holds an element. */
const CONTENT = "<div></div>";

const gmIds = () => game.users.filter((user) => user.isGM).map((user) => user.id);

/** An exchange with no dice is public in every mode. */
export const modeOf = ({ request, events }: Pick<Draft, "request" | "events">): Request["mode"] =>
  events.some((event) => event.type === "roll") ? request.mode : "public";

function speaker(request: Request) {
  const actor = request.kind === "act" ? request.intent.actor : null;
  const everyone = new Viewer(null, [], true);
  return { alias: actor ? everyone.name(actor) : everyone.word(`${currentGame().labels}.name`) };
}

async function create(data: object): Promise<ChatMessage.Implementation | undefined> {
  const message = { content: CONTENT, ...data } as ChatMessage.CreateData;
  return ChatMessage.implementation.create(message, { keepId: "_id" in data });
}

export function postCard(draft: Draft, rolls: readonly VelvetRoll[], id?: string) {
  const mode = modeOf(draft);
  const whisper = { public: [], gm: [...gmIds(), draft.sender], blind: gmIds(), self: [draft.sender] }[mode];
  return create({
    ...(id && { _id: id }),
    type: "exchange",
    system: packCard(draft),
    speaker: speaker(draft.request),
    rolls: rolls.slice(0, MOST_ROLLS),
    ...(rolls.length && { sound: CONFIG.sounds.dice }),
    whisper: [...new Set(whisper)],
    blind: mode === "blind",
  });
}

export const postWaiting = (request: Request) =>
  create({ type: "waiting", system: { request }, speaker: speaker(request), whisper: [...gmIds(), game.user.id] });

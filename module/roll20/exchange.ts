import { applyChanges } from "../engine/changes.ts";
import type { Question } from "../engine/events.ts";
import type { Intent } from "../engine/intent.ts";
import { type Answer, type Kept, keptSupply, type Outcome, resolve } from "../engine/resolve.ts";
import { say, type Text } from "../engine/text.ts";
import { actionOf, targetRange, titleOf } from "../engine/vet.ts";
import type { MazeScene } from "../games/maze-escape/rules/state.ts";
import { roll20 } from "./api.ts";
import { button, type Line, line, linesOf, postCard, throwDice } from "./chat.ts";
import { delivered, type Parcel, parcelsOf } from "./parcel.ts";
import { sceneWith, SHEET_RULES } from "./scene.ts";
import { type Party, type Seat, slim } from "./seat.ts";
import { shown, word } from "./words.ts";

/** An intent on its way between sheets, with the dice and answers so far. The actor's party comes first. */
export interface Exchange {
  readonly intent: Intent;
  readonly parties: readonly [Party, ...Party[]];
  readonly dice: readonly Kept[];
  readonly answers: readonly Answer[];
}

/** What a chat button carries. A sheet obeys each token once. */
export type Letter = { readonly token: string } & (
  { readonly challenge: Exchange } | { readonly resume: Exchange } | { readonly parcel: Parcel }
);

/** Ends a job with the sheet as it is to be saved, or with the reason why nothing was done. */
export type Finish = (result: Seat | string) => void;

export const packed = (exchange: Exchange): Exchange => ({ ...exchange, parties: exchange.parties.map(slim) as never });

export const send = (label: string, to: string, letter: Letter): Line => button(label, to, "chat", letter);

export const run = (scene: MazeScene, { intent, dice, answers }: Exchange): Outcome =>
  resolve(SHEET_RULES, scene, intent, keptSupply(dice, answers));

/** The intent aimed at one fighter, unless the action finds its own targets. */
export function aimed(scene: MazeScene, intent: Intent, target: string): Intent {
  const action = actionOf(SHEET_RULES, intent.action);
  return action && targetRange(action, scene, intent)[1] > 0 ? { ...intent, targets: [target] } : intent;
}

export function post({ intent, parties }: Exchange, lines: readonly Line[], then: () => void): void {
  const scene = sceneWith(parties);
  const action = actionOf(SHEET_RULES, intent.action);
  const title = action ? word(titleOf(action, scene, intent), scene.everyone()) : "";
  postCard(title, parties.map(({ fighter }) => fighter.name).join(" → "), lines, then);
}

function askLines(exchange: Exchange, { who, prompt, options }: Question, scene: MazeScene): Line[] {
  const token = roll20.generateRowID();
  const choices = options.map(({ value, label }) => {
    const answers = [...exchange.answers, { who, prompt: prompt.key, value }];
    return send(word(label, scene.everyone()), who ?? roll20.getActiveCharacterId(), {
      token,
      resume: packed({ ...exchange, answers }),
    });
  });
  return [line("heading", word(prompt, scene.everyone())), ...choices];
}

/** The GM's approval is no step on Roll20. */
const asksApproval = (text: Text) => text.key === "MAZE.refuse.unapproved";

function conclude(seat: Seat, exchange: Exchange, outcome: Extract<Outcome, { status: "done" }>, finish: Finish): void {
  const [before, after] = [sceneWith(exchange.parties), sceneWith(exchange.parties)];
  applyChanges(after, outcome.changes);
  const parcels = parcelsOf(before, after, outcome.changes);
  const own = parcels.find(({ to }) => to === seat.fighter.id);
  const buttons = parcels
    .filter((parcel) => parcel !== own)
    .map((parcel) => {
      const label = word(say("ROLL20.card.apply", { name: shown({ actor: parcel.to }, after.everyone()) }));
      return send(label, parcel.to, { token: roll20.generateRowID(), parcel });
    });
  const told = outcome.events.filter((event) => event.type !== "note" || !asksApproval(event.text));
  const lines = [...told.flatMap((event) => linesOf(event, after.everyone())), ...buttons];
  const { round, begun, ambushed } = after.table;
  const solo = exchange.parties.length === 1;
  const next = {
    ...(own ? delivered(seat, own) : seat),
    ...(solo && { table: { round: round || 1, begun, ambushed } }),
  };
  if (lines.length) post({ ...exchange, intent: outcome.intent }, lines, () => finish(next));
  else finish(next);
}

/** Takes an exchange as far as this sheet can: it throws any dice, and posts the result, or a question for someone. */
export function play(seat: Seat, exchange: Exchange, finish: Finish): void {
  const scene = sceneWith(exchange.parties);
  const cast = scene.everyone();
  const outcome = run(scene, exchange);
  if (outcome.status === "refused") return finish(word(outcome.refusal, cast));
  if (outcome.status === "done") return conclude(seat, exchange, outcome, finish);
  if (outcome.status === "needsDice") {
    return throwDice(outcome.request, cast, (kept) =>
      play(seat, { ...exchange, dice: [...exchange.dice, kept] }, finish),
    );
  }
  const sofar = outcome.events.flatMap((event) => linesOf(event, cast));
  post(exchange, [...sofar, ...askLines(exchange, outcome.question, scene)], () => finish(seat));
}

export const alone = (party: Party, intent: Intent): Exchange => ({ intent, parties: [party], dice: [], answers: [] });

import type { Intent } from "../engine/intent.ts";
import { actionOf, targetRange, vet } from "../engine/vet.ts";
import { entryOf } from "../games/maze-escape/rules/index.ts";
import type { Fighter } from "../games/maze-escape/rules/state.ts";
import { roll20 } from "./api.ts";
import { line, throwDice } from "./chat.ts";
import { aimed, alone, type Exchange, type Finish, type Letter, packed, play, post, run, send } from "./exchange.ts";
import { delivered } from "./parcel.ts";
import { sceneWith, SHEET_RULES } from "./scene.ts";
import { ANY_FIGHTER, NEW_SEAT, type Party, type Seat, whole } from "./seat.ts";
import { word } from "./words.ts";

const MOST_SEEN = 100;

/** Stands for whoever will answer, so that the rules can say whether the actor may act, and what they roll. */
function anyOpponent({ fighter, table, options }: Party): Party {
  const side = fighter.side === "party" ? "monsters" : "party";
  const id = entryOf(fighter, "holding")?.source ?? "opponent";
  const opponent = { ...ANY_FIGHTER, id, type: "monster", side, deal: 1 } as Fighter;
  return { ...NEW_SEAT, fighter: opponent, table, options };
}

/** Starts an action on someone else. The actor throws their own dice, and the card waits for the other's sheet. */
export function challenge(seat: Seat, intent: Intent, finish: Finish): void {
  const opponent = anyOpponent(seat);
  const scene = sceneWith([seat, opponent]);
  const { refusal } = vet(SHEET_RULES, scene, intent, { gm: true, untargeted: true });
  if (refusal && refusal.key !== "MAZE.refuse.nobody") return finish(word(refusal, scene.everyone()));

  const action = actionOf(SHEET_RULES, intent.action);
  const [least, most] = action ? targetRange(action, scene, intent) : [0, 0];
  const announce = (exchange: Exchange) => {
    const letter = { token: roll20.generateRowID(), challenge: packed(exchange) };
    const lines = [
      line("terms", word(most ? "ROLL20.card.oneAnswers" : "ROLL20.card.allAnswer")),
      send(word("ROLL20.card.answer"), "selected", letter),
      ...(most > least ? [send(word("ROLL20.card.onSelf"), seat.fighter.id, letter)] : []),
    ];
    post(exchange, lines, () => finish(seat));
  };
  const first = run(scene, alone(seat, aimed(scene, intent, opponent.fighter.id)));
  if (first.status !== "needsDice" || first.request.who !== seat.fighter.id) return announce(alone(seat, intent));
  throwDice(first.request, scene.everyone(), (kept) => announce({ ...alone(seat, intent), dice: [kept] }));
}

const unpacked = (exchange: Exchange): Exchange => ({ ...exchange, parties: exchange.parties.map(whole) as never });

function answer(seat: Seat, exchange: Exchange, finish: Finish): void {
  const {
    intent,
    parties: [actor],
  } = exchange;
  const { id } = seat.fighter;
  if (actor.fighter.id === id) return play(seat, { ...exchange, parties: [seat] }, finish);
  const parties = [actor, seat] as const;
  play(seat, { ...exchange, parties, intent: aimed(sceneWith(parties), intent, id) }, finish);
}

/** Does what a chat button asks of this sheet. */
export function obey(before: Seat, letter: Letter, finish: Finish): void {
  if (before.seen.includes(letter.token)) return finish(word("ROLL20.notice.again"));
  const seat = { ...before, seen: [...before.seen, letter.token].slice(-MOST_SEEN) };
  if ("challenge" in letter) return answer(seat, unpacked(letter.challenge), finish);
  if ("resume" in letter) return play(seat, unpacked(letter.resume), finish);
  finish(delivered(seat, letter.parcel));
}

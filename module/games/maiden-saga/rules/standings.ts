import { listArg, type Params, textArg } from "../../../engine/intent.ts";
import type { Action } from "../../../engine/rules.ts";
import { fighters, type Id } from "../../../engine/state.ts";
import { nameOf, plain, say, secret, type Text } from "../../../engine/text.ts";
import { gloryOf, isPlayer, setGlory, startingGlory } from "./character.ts";
import { openDefeats } from "./conflict.ts";
import type { Character, Saga, SagaScene } from "./state.ts";

export interface Standing {
  readonly actor: Character;
  readonly glory: number;
  /** Shared in a tie. Null for someone who is out of the game. */
  readonly place: number | null;
}

/** The world's characters, with any unlinked tokens that are in the encounter. */
const castOf = (scene: SagaScene): Character[] => [
  ...new Map([...scene.everyone(), ...fighters(scene)].map((actor) => [actor.id, actor])).values(),
];

/** S9: every finished player character, and each NPC in the encounter. */
export const contenders = (scene: SagaScene): Character[] =>
  castOf(scene).filter((actor) => !actor.building && (isPlayer(actor) || scene.table.roster.includes(actor.id)));

export function standings(ranked: readonly Character[]): Standing[] {
  const scores = ranked.filter((actor) => !actor.out).map(gloryOf);
  return ranked
    .map((actor) => {
      const glory = gloryOf(actor);
      return { actor, glory, place: actor.out ? null : 1 + scores.filter((score) => score > glory).length };
    })
    .sort((a, b) => Number(a.actor.out) - Number(b.actor.out) || b.glory - a.glory);
}

const leaders = (scene: SagaScene): Id[] =>
  standings(contenders(scene)).flatMap(({ actor, place }) => (place === 1 ? [actor.id] : []));

export const playedFor = ({ table: { goal, stakes } }: SagaScene): Text[] => [
  goal ? say("SAGA.note.goal", { goal }) : say("SAGA.note.forGlory"),
  ...(stakes ? [say("SAGA.note.stakes", { stakes })] : []),
];

export const victory = (winners: readonly Id[]): Text =>
  say(winners.length > 1 ? "SAGA.note.sharedVictory" : "SAGA.note.victory", {
    names: winners.map((id) => nameOf({ id })),
  });

const MOST_PLACES_TOLD = 10;

export const gameActions: Record<string, Action<Saga>> = {
  setGoal: {
    label: "SAGA.action.setGoal",
    by: "gm",
    params: ({ table }) => ({
      goal: { kind: "text", label: "SAGA.param.goal", initial: table.goal, ask: "always" },
      stakes: { kind: "text", label: "SAGA.param.stakes", initial: table.stakes, ask: "always" },
    }),
    run(play, intent) {
      for (const field of ["goal", "stakes"] as const) play.set(play.scene.table, field, textArg(intent, field).trim());
      for (const text of playedFor(play.scene)) play.note(text);
    },
  },
  endGame: {
    label: "SAGA.action.endGame",
    by: "gm",
    params(scene): Params {
      if (!scene.table.goal) return {};
      const playing = contenders(scene).filter((actor) => !actor.out);
      const options = playing.map((actor) => ({ value: actor.id, label: plain(nameOf(actor)) }));
      return { winners: { kind: "choices", label: "SAGA.param.winners", options, ask: "always" } };
    },
    refusal(scene) {
      if (scene.table.winners.length) return say("SAGA.refuse.ended");
      const undecided = castOf(scene).find((actor) => openDefeats(scene, actor).length);
      if (undecided) return say("SAGA.refuse.unanswered", { name: nameOf(undecided) });
      return leaders(scene).length ? null : say("SAGA.refuse.nobody");
    },
    run(play, intent) {
      const { scene } = play;
      const named = listArg(intent, "winners");
      const winners = named.length ? named : leaders(scene);
      play.set(scene.table, "winners", winners);
      play.note(victory(winners), "win");
      for (const text of playedFor(scene)) play.note(text);
      for (const { actor, glory, place } of standings(contenders(scene)).slice(0, MOST_PLACES_TOLD)) {
        if (place) play.note(say("SAGA.note.place", { place, name: nameOf(actor), glory: secret(glory, actor) }));
      }
      return winners;
    },
  },
  newGame: {
    label: "SAGA.action.newGame",
    by: "gm",
    params: () => ({ reset: { kind: "flag", label: "SAGA.param.reset", initial: true, ask: "always" } }),
    refusal: ({ table }) => (table.winners.length ? null : say("SAGA.refuse.notEnded")),
    run(play, { args }) {
      play.set(play.scene.table, "winners", []);
      play.note(say("SAGA.note.newGame"), "heading");
      for (const actor of castOf(play.scene)) {
        play.set(actor, "out", false);
        if (args["reset"] && actor.glory !== null) setGlory(play, actor, startingGlory(actor));
      }
    },
  },
};

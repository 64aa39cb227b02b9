import { type Intent, LIMITS, numberArg } from "./intent.ts";
import type { Play } from "./play.ts";
import { type Action, oneTarget, type Turns } from "./rules.ts";
import { actorIn, barred, fighters, type GameTypes, type Scene } from "./state.ts";
import { nameOf, say, type Text } from "./text.ts";
import { advance, closeEncounter, finishRound, finishTurn, giveTurn, hasActed } from "./turns.ts";
import { offerEnd, setRoster, turnOrder } from "./turns.ts";
import { LINE } from "./vet.ts";

export const unlessStarted = (scene: Scene): Text | null => (scene.table.round ? null : say("VD.refuse.notStarted"));

const unlessListed = (scene: Scene, _intent: Intent, target: GameTypes["actor"]): Text | null =>
  scene.table.roster.includes(target.id) ? null : say("VD.refuse.notInEncounter", { name: nameOf(target) });

export const several = () => [1, LIMITS.targets] as const;

function rosterActions<G extends GameTypes>(turns: Turns<G>): Record<string, Action<G>> {
  const neighbour = (scene: Scene<G>, intent: Intent) => {
    const order = turnOrder(turns, scene);
    return order[order.findIndex((actor) => actor.id === intent.targets[0]) + (numberArg(intent, "by") < 0 ? -1 : 1)];
  };
  return {
    join: {
      label: "VD.action.join",
      by: "gm",
      targets: several,
      refusal: ({ table }, { targets }) =>
        table.roster.length + targets.length > LIMITS.roster
          ? say("VD.refuse.rosterFull", { max: LIMITS.roster })
          : null,
      targetRefusal(scene, _intent, target) {
        if (barred(scene, target.topics)) return LINE;
        return scene.table.roster.includes(target.id) ? say("VD.refuse.alreadyIn", { name: nameOf(target) }) : null;
      },
      run(play, { targets }) {
        setRoster(play, [...play.scene.table.roster, ...targets]);
        for (const id of targets) {
          turns.join?.(play, actorIn(play.scene, id));
          play.note(say("VD.turn.joins", { name: nameOf({ id }) }));
        }
      },
    },
    leave: {
      label: "VD.action.leave",
      by: "gm",
      targets: several,
      targetRefusal: unlessListed,
      run(play, { targets }) {
        for (const id of targets) {
          turns.leave?.(play, actorIn(play.scene, id));
          play.note(say("VD.turn.leaves", { name: nameOf({ id }) }));
        }
        const staying = fighters(play.scene).map((actor) => actor.id);
        setRoster(
          play,
          staying.filter((id) => !targets.includes(id)),
        );
      },
    },
    reorder: {
      label: "VD.action.reorder",
      by: "gm",
      targets: oneTarget,
      params: () => ({ by: { kind: "number", label: "VD.param.by", min: -1, max: 1, initial: -1 } }),
      targetRefusal(scene, intent, target) {
        const other = neighbour(scene, { ...intent, targets: [target.id] });
        const swaps = other && turns.rank?.(scene, other) === turns.rank?.(scene, target);
        return unlessListed(scene, intent, target) ?? (swaps ? null : say("VD.refuse.cannotMove"));
      },
      run(play, intent) {
        const [moved = "", other = ""] = [intent.targets[0], neighbour(play.scene, intent)?.id];
        setRoster(
          play,
          play.scene.table.roster.map((id) => ({ [moved]: other, [other]: moved })[id] ?? id),
        );
      },
    },
  };
}

export function startEncounter<G extends GameTypes>(play: Play<G>, turns: Turns<G>): void {
  play.set(play.scene.table, "round", 1);
  play.note(say("VD.turn.round", { round: 1 }), "turn");
  turns.start?.(play);
  if (!turns.free) advance(play, turns);
}

function turnActions<G extends GameTypes>(turns: Turns<G>): Record<string, Action<G>> {
  const timed = (scene: Scene<G>) => unlessStarted(scene) ?? turns.timeless?.(scene) ?? null;
  const undecided = (scene: Scene<G>) => timed(scene) ?? turns.over?.(scene) ?? null;
  return {
    startEncounter: {
      label: "VD.action.startEncounter",
      by: "gm",
      refusal(scene) {
        if (scene.table.round) return say("VD.refuse.started");
        return fighters(scene).length ? null : say("VD.refuse.nobodyIn");
      },
      run: (play) => startEncounter(play, turns),
    },
    endTurn: {
      label: "VD.action.endTurn",
      by: "owner",
      refusal(scene, { actor }) {
        const { turn } = scene.table;
        if (turn === null || turn === actor) return timed(scene);
        return say("VD.refuse.outOfTurn", { name: nameOf({ id: turn }) });
      },
      run(play, { actor }) {
        const repeated = play.scene.table.turn !== null && hasActed(play.scene, actor ?? "");
        if (!repeated) finishTurn(play, turns, actorIn(play.scene, actor));
      },
    },
    /** The GM's own "next", which also gets past a turn whose holder was deleted. */
    nextTurn: {
      label: "VD.action.nextTurn",
      by: "gm",
      refusal: undecided,
      run(play) {
        const holder = play.scene.find(play.scene.table.turn ?? "");
        if (holder && !hasActed(play.scene, holder.id)) finishTurn(play, turns, holder);
        advance(play, turns);
      },
    },
    endRound: {
      label: "VD.action.endRound",
      by: "gm",
      refusal: timed,
      run(play) {
        if (play.scene.table.turn === null) return finishRound(play, turns);
        const waiting = turnOrder(turns, play.scene).filter((actor) => !hasActed(play.scene, actor.id));
        for (const actor of waiting) finishTurn(play, turns, actor);
      },
    },
    giveTurn: {
      label: "VD.action.giveTurn",
      by: "gm",
      targets: oneTarget,
      refusal: undecided,
      targetRefusal(scene, intent, target) {
        const skip = turns.skip?.(scene, target);
        const unable = skip === true ? say("VD.refuse.cannotAct", { name: nameOf(target) }) : skip || null;
        return unlessListed(scene, intent, target) ?? unable;
      },
      run(play, { targets }) {
        const { table } = play.scene;
        const actor = actorIn(play.scene, targets[0]);
        play.set(
          table,
          "acted",
          table.acted.filter((place) => table.roster[place] !== actor.id),
        );
        giveTurn(play, turns, actor);
        play.note(say("VD.turn.next", { name: nameOf(actor) }), "turn");
      },
    },
    freeOrder: {
      label: "VD.action.freeOrder",
      by: "gm",
      refusal: (scene) => unlessStarted(scene) ?? (scene.table.turn ? null : say("VD.refuse.alreadyFree")),
      run: (play) => play.set(play.scene.table, "turn", null),
    },
    /** Posts the card that ends the encounter, or just clears one that never started. */
    proposeEnd: {
      label: "VD.action.proposeEnd",
      by: "gm",
      refusal: (scene) => (scene.table.roster.length ? null : unlessStarted(scene)),
      run(play) {
        if (play.scene.table.round === 0) return closeEncounter(play);
        offerEnd(play, turns.over?.(play.scene) ?? say("VD.turn.ending"));
      },
    },
  };
}

/** The actions that run an encounter, which are the same in every game. */
export const encounterActions = <G extends GameTypes>(turns: Turns<G>): Record<string, Action<G>> => ({
  ...rosterActions(turns),
  ...turnActions(turns),
});

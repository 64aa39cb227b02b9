import { optionsOf, textArg } from "../../../../engine/intent.ts";
import { say } from "../../../../engine/text.ts";
import { gainRolled } from "../favor.ts";
import { masterOf, unlessMasterCalm } from "../household.ts";
import { about, actorOf, keyed, unlessMaid } from "../resident.ts";
import { type ManorAction, type Piece, PIECES, type Wear, WEARS } from "../types.ts";
import { costumeOf, inApronAlone, UNIFORM_TOPICS, wearsOf } from "../uniform.ts";

const onUniform = { by: "owner", solo: true, topics: () => UNIFORM_TOPICS } satisfies Partial<ManorAction>;

/** P16 */
const wear: ManorAction = {
  ...onUniform,
  label: "PRIMROSE.action.wear",
  params: () => ({
    piece: {
      kind: "choice",
      label: "PRIMROSE.param.piece",
      options: optionsOf(PIECES, "PRIMROSE.piece"),
      ask: "always",
    },
    state: { kind: "choice", label: "PRIMROSE.param.wear", options: optionsOf(WEARS, "PRIMROSE.wear"), ask: "always" },
  }),
  refusal(scene, intent) {
    const actor = actorOf(scene, intent);
    if (actor.role === "butler") return say("PRIMROSE.refuse.suit");
    const possible = wearsOf(textArg<Piece>(intent, "piece")).includes(textArg<Wear>(intent, "state"));
    return unlessMaid(actor) ?? (possible ? null : say("PRIMROSE.refuse.blouse"));
  },
  run(play, intent) {
    const actor = actorOf(play.scene, intent);
    const [piece, state] = [textArg<Piece>(intent, "piece"), textArg<Wear>(intent, "state")];
    play.set(actor, "uniform", { ...actor.uniform, [piece]: state });
    play.note(
      about("note.wear", actor, { piece: say(`PRIMROSE.piece.${piece}`), state: say(`PRIMROSE.wear.${state}`) }),
    );
  },
};

const dress: ManorAction = {
  ...onUniform,
  label: "PRIMROSE.action.dress",
  refusal(scene, intent) {
    const actor = actorOf(scene, intent);
    const whole = !Object.values(actor.uniform).includes("missing");
    return unlessMaid(actor) ?? (whole ? say("PRIMROSE.refuse.dressed") : null);
  },
  run(play, intent) {
    const actor = actorOf(play.scene, intent);
    const uniform = keyed(PIECES, (piece) => (actor.uniform[piece] === "none" ? "none" : "worn"));
    play.set(actor, "uniform", uniform);
    play.note(about("note.dressed", actor));
  },
};

/** P17. While a scene is tracked, the Master is present if he is in it. */
const cook: ManorAction = {
  ...onUniform,
  label: "PRIMROSE.action.cook",
  refusal(scene, intent) {
    const [actor, master, { roster }] = [actorOf(scene, intent), masterOf(scene), scene.table];
    if (unlessMaid(actor)) return unlessMaid(actor);
    if (!inApronAlone(actor) || costumeOf(scene, actor)) return say("PRIMROSE.refuse.apron");
    if (!master || (roster.length && !roster.includes(master.id))) return say("PRIMROSE.refuse.masterAbsent");
    return actor.cooking ? about("refuse.cooked", actor) : null;
  },
  run(play, intent) {
    const actor = actorOf(play.scene, intent);
    play.set(actor, "cooking", true);
    play.note(about("note.cooking", actor), "neutral");
    const withheld = unlessMasterCalm(play.scene);
    if (withheld) play.note(withheld);
    else gainRolled(play, actor, 1, "cooking");
  },
};

export const wardrobeActions = { wear, dress, cook };

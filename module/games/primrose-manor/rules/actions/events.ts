import { d } from "../../../../engine/dice.ts";
import { intend, textArg } from "../../../../engine/intent.ts";
import { say } from "../../../../engine/text.ts";
import { payRolled, secrecy, unlessAffords } from "../favor.ts";
import { encounterTable, isHead, masterOf } from "../household.ts";
import { about, actorOf, unlessInPlay, unlessMaid } from "../resident.ts";
import type { ManorAction, ManorPlay, ManorScene } from "../types.ts";

const eventTableOf = (scene: ManorScene) =>
  scene.table.eventTable ? scene.rollTable?.(scene.table.eventTable) : undefined;

/** P12 */
function rollParticipant(play: ManorPlay): string | null {
  const rows = encounterTable(play.scene);
  if (!rows.length) return null;
  const request = { who: null, label: "PRIMROSE.encounterTable", dice: d(1, rows.length) };
  const participant = rows[play.sum(play.roll({ ...request, ...secrecy(play.scene, null) })) - 1];
  if (participant) play.note(about("note.participant", participant), "neutral");
  return participant?.id ?? null;
}

/** P12: the row is for the GM to narrate, so it is as secret as the roll. */
function drawEvent(play: ManorPlay): void {
  const table = eventTableOf(play.scene);
  const hidden = secrecy(play.scene, null);
  if (table) {
    const sum = play.sum(play.roll({ who: null, label: "PRIMROSE.action.randomEvent", dice: table.dice, ...hidden }));
    const rows = table.rows.filter(({ low, high }) => sum >= low && sum <= high);
    const texts = rows.map(({ text }) => say("PRIMROSE.note.event", { text }));
    if (!rows.length) texts.push(say("PRIMROSE.note.noRow", { table: table.name, sum }));
    for (const text of texts) play.tell({ type: "note", text, style: "neutral", ...hidden });
  } else play.tell({ type: "note", text: say("PRIMROSE.note.noEventTable"), gmOnly: true });
  if (masterOf(play.scene)) play.tell({ type: "offer", intent: intend("participant") });
}

const buyEvent: ManorAction = {
  label: "PRIMROSE.action.buyEvent",
  by: "owner",
  refusal(scene, intent) {
    const actor = actorOf(scene, intent);
    return unlessMaid(actor) ?? (isHead(scene, actor) ? say("PRIMROSE.refuse.headEvent") : unlessAffords(actor));
  },
  run(play, intent) {
    const actor = actorOf(play.scene, intent);
    payRolled(play, actor, 1, "event");
    play.note(about("note.involves", actor), "neutral");
    drawEvent(play);
  },
};

const randomEvent: ManorAction = {
  label: "PRIMROSE.action.randomEvent",
  by: "gm",
  targets: () => [0, 1],
  targetRefusal: (_scene, _intent, target) => unlessInPlay(target),
  run(play, { targets: [id] }) {
    if (id) play.note(about("note.involves", { id }), "neutral");
    else rollParticipant(play);
    drawEvent(play);
  },
};

const participant: ManorAction = {
  label: "PRIMROSE.action.participant",
  by: "gm",
  refusal: (scene) => (masterOf(scene) ? null : say("PRIMROSE.refuse.noMaster")),
  run: rollParticipant,
};

const setEventTable: ManorAction = {
  label: "PRIMROSE.action.setEventTable",
  by: "gm",
  params: () => ({ uuid: { kind: "text", label: "PRIMROSE.param.eventTable" } }),
  refusal(scene, intent) {
    const uuid = textArg(intent, "uuid");
    return !uuid || scene.rollTable?.(uuid)?.rows.length ? null : say("PRIMROSE.refuse.emptyTable");
  },
  run(play, intent) {
    play.set(play.scene.table, "eventTable", textArg(intent, "uuid"));
    const table = eventTableOf(play.scene);
    const text = table ? say("PRIMROSE.note.eventTable", { table: table.name }) : say("PRIMROSE.note.noEventTable");
    play.tell({ type: "note", text, gmOnly: true });
  },
};

export const eventActions = { buyEvent, randomEvent, participant, setEventTable };

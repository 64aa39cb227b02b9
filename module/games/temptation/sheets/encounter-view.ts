import { intend } from "../../../engine/intent.ts";
import { turnOrder } from "../../../engine/turns.ts";
import { maySend } from "../../../foundry/controls/prospect.ts";
import { liveScene } from "../../../foundry/scene.ts";
import type { Options } from "../../../foundry/sheets/live.ts";
import { Panel } from "../../../foundry/sheets/panel.ts";
import { actorOf } from "../../../foundry/state.ts";
import { pictureOf } from "../../../foundry/tokens.ts";
import { Viewer } from "../../../foundry/viewer.ts";
import type { Character, TemptationScene } from "../rules/state.ts";
import { turns } from "../rules/turns.ts";
import { clockOf, standingOf, summaryOf } from "./glance.ts";
import { kinksOf, movesOf, tableButtons } from "./moves.ts";

function seatOf(actor: Character, scene: TemptationScene, viewer: Viewer) {
  const { id } = actor;
  const document = actorOf(id);
  const turn = scene.table.turn === id;
  return {
    id,
    turn,
    img: document && pictureOf(document),
    summary: summaryOf(actor, scene),
    standing: viewer.observes(id) && standingOf(actor),
    moves: viewer.owns(id) && [...movesOf(actor, scene), ...kinksOf(actor)],
    passes: turn && viewer.owns(id),
  };
}

/** Everyone in the encounter side by side, under the story clock. */
export class EncounterView extends Panel {
  static override template = "temptation/encounter";
  static override DEFAULT_OPTIONS: Options = {
    id: "vd-temptation-encounter",
    window: { title: "TEMPTATION.view.title" },
    position: { width: 800, height: 780 },
  };

  protected override view(): object {
    const [scene, viewer] = [liveScene() as TemptationScene, new Viewer()];
    const { round } = scene.table;
    const step = {
      intent: intend(round ? "proposeEnd" : "startEncounter"),
      icon: round ? "fa-flag-checkered" : "fa-play",
      onlyIfLegal: true,
    };
    return {
      round,
      clock: clockOf(scene),
      seats: turnOrder(turns, scene).flatMap((actor) => (viewer.sees(actor.id) ? [seatOf(actor, scene, viewer)] : [])),
      buttons: [...tableButtons(scene), step].filter(({ intent }) => maySend(intent)),
    };
  }
}

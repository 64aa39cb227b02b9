import { secret } from "../../../engine/text.ts";
import { liveScene } from "../../../foundry/scene.ts";
import type { Options } from "../../../foundry/sheets/live.ts";
import { Panel } from "../../../foundry/sheets/panel.ts";
import { actorOf } from "../../../foundry/state.ts";
import { pictureOf } from "../../../foundry/tokens.ts";
import { Viewer } from "../../../foundry/viewer.ts";
import { gameButtons } from "../buttons.ts";
import { contenders, playedFor, standings, victory } from "../rules/standings.ts";
import type { SagaScene } from "../rules/state.ts";

/** S9 */
export class Standings extends Panel {
  static override template = "maiden-saga/standings";
  static override DEFAULT_OPTIONS: Options = {
    id: "vd-standings",
    window: { title: "SAGA.board.title" },
    position: { width: 440, height: "auto" },
  };

  protected override view() {
    const [scene, viewer] = [liveScene() as SagaScene, new Viewer()];
    const { winners } = scene.table;
    const ranked = standings(contenders(scene).filter(({ id }) => viewer.knows(id)));
    const open = ranked.filter(({ actor }) => viewer.observes(actor.id));
    const most = Math.max(1, ...open.map(({ glory }) => glory));
    return {
      victory: winners.length > 0 && victory(winners),
      playedFor: playedFor(scene),
      buttons: viewer.isGM ? gameButtons(winners.length > 0) : [],
      rows: ranked.map((standing) => {
        const { actor, glory, place } = standing;
        const document = actorOf(actor.id);
        return {
          id: actor.id,
          img: document && pictureOf(document),
          place,
          glory: secret(glory, actor),
          fill: open.includes(standing) ? (100 * glory) / most : 0,
          won: winners.includes(actor.id),
        };
      }),
    };
  }
}

import { intend } from "../../engine/intent.ts";
import type { ActorState, Id, Scene } from "../../engine/state.ts";
import { hasActed, turnOrder } from "../../engine/turns.ts";
import { maySend } from "../controls/prospect.ts";
import { chosenTargets } from "../controls/targets.ts";
import { kit } from "../current.ts";
import type { Button } from "../game.ts";
import { actorOf } from "../state.ts";
import { faceOf, pictureOf } from "../tokens.ts";
import { Viewer } from "../viewer.ts";

function arrangeButtons(id: Id): Button[] {
  const button = (icon: string, action: string, label?: string, args = {}) => ({
    intent: intend(action, null, [id], args),
    icon,
    label,
    compact: true,
  });
  return [
    button("fa-arrow-up", "reorder", "VD.action.up", { by: -1 }),
    button("fa-arrow-down", "reorder", "VD.action.down", { by: 1 }),
    { ...button("fa-hand-point-right", "giveTurn"), onlyIfLegal: true },
    button("fa-user-minus", "leave"),
  ];
}

function stateLabel(scene: Scene, { id }: ActorState) {
  if (scene.table.turn === id) return "VD.tracker.turn";
  if (faceOf(id)?.hidden) return "VD.tracker.hidden";
  return hasActed(scene, id) && "VD.tracker.acted";
}

/** The fighters that this user knows of, in turn order. `arranged` has the GM's controls open. */
export function rowsOf(scene: Scene, arranged: Id | undefined) {
  const viewer = new Viewer();
  const targets = chosenTargets();
  let lastSide: string | undefined;
  return turnOrder(kit().rules.turns, scene)
    .filter(({ id }) => viewer.sees(id))
    .map((actor) => {
      const { id } = actor;
      const document = actorOf(id);
      const { pools, badges, out, side } = kit().summary(actor, scene);
      const buttons = (kit().rowButtons?.(actor, scene) ?? []).filter(({ intent }) => maySend(intent, viewer));
      const heading = side === lastSide ? undefined : (lastSide = side);
      return {
        id,
        side: heading,
        name: viewer.name(id),
        img: document && pictureOf(document),
        opens: document?.testUserPermission(game.user, "LIMITED"),
        turn: scene.table.turn === id,
        out,
        state: out || stateLabel(scene, actor),
        aimed: targets.includes(id),
        arranging: arranged === id,
        copiable: arranged === id && !document?.token && !document?.hasPlayerOwner,
        pools: viewer.observes(id) && pools,
        badges,
        buttons: arranged === id ? arrangeButtons(id) : buttons,
      };
    });
}

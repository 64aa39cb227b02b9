import { intend } from "../../engine/intent.ts";
import type { Id, Scene } from "../../engine/state.ts";
import { say } from "../../engine/text.ts";
import { stepBack } from "../controls/press.ts";
import { maySend } from "../controls/prospect.ts";
import { toggleTarget } from "../controls/targets.ts";
import { kit } from "../current.ts";
import { pendingNow, questionView } from "../exchange/pending.ts";
import { copyForPost } from "../export/open.ts";
import type { Button, Tool } from "../game.ts";
import { liveScene } from "../scene.ts";
import { live, type Options } from "../sheets/live.ts";
import { actorOf } from "../state.ts";
import { word } from "../viewer.ts";
import { addCopy } from "./copies.ts";
import { rowsOf } from "./rows.ts";

const rowOf = (element: HTMLElement): Id => element.closest<HTMLElement>("[data-actor]")?.dataset.actor ?? "";

const COPY: Tool = { label: "VD.tracker.copy", icon: "fa-copy", open: () => copyForPost({ combat: game.combat }) };

const tools = (): Tool[] => [...(kit().tools ?? []), COPY].filter(({ gmOnly }) => !gmOnly || game.user.isGM);

function heading(scene: Scene) {
  const { round, turn, roster } = scene.table;
  if (kit().rules.turns.timeless?.(scene)) return "VD.tracker.underWay";
  if (!round) return roster.length ? "VD.tracker.ready" : "VD.tracker.idle";
  return say(turn || kit().rules.turns.free ? "VD.turn.round" : "VD.tracker.free", { round });
}

function turnButtons(scene: Scene): Button[] {
  const { round, turn, roster } = scene.table;
  const button = (action: string, icon: string, more: Partial<Button> = {}) => ({
    intent: intend(action),
    icon,
    ...more,
  });
  if (!game.user.isGM) return turn ? [{ intent: intend("endTurn", turn), icon: "fa-forward-step" }] : [];
  const small = { compact: true, onlyIfLegal: true };
  const join = button("join", "fa-user-plus", roster.length ? small : { primary: true });
  const end = button("proposeEnd", "fa-flag-checkered", small);
  if (!round) return [button("startEncounter", "fa-play", { primary: true, onlyIfLegal: true }), join, end];
  if (kit().rules.turns.over?.(scene)) return [button("endEncounter", "fa-flag-checkered", { primary: true }), join];
  if (kit().rules.turns.timeless?.(scene)) return [join, { ...end, compact: false }];
  const next = kit().rules.turns.free ? [] : [button("nextTurn", "fa-forward-step")];
  return [...next, button("endRound", "fa-forward", { compact: next.length > 0 }), join, end];
}

/** It draws the table's own roster, so it needs no map, no token and no Combat document. */
export class Tracker extends live(foundry.applications.sidebar.tabs.CombatTracker as never) {
  static override template = "tracker";

  static override DEFAULT_OPTIONS: Options = {
    actions: {
      vdAim: (event, button) => toggleTarget(rowOf(button), event.shiftKey),
      vdOpen: (_event, button) => void actorOf(rowOf(button))?.sheet?.render(true),
      vdTool: (_event, { dataset }) =>
        void tools()
          .find(({ label }) => label === dataset.tool)
          ?.open(),
      vdAnother: (event, button) => void (event.detail < 2 && addCopy(rowOf(button))),
      vdBack: () => void stepBack(),
      vdArrange: Tracker.#onArrange,
    },
  };

  #arranged?: Id;

  protected override view(): object {
    const scene = liveScene();
    const sendable = (buttons: readonly Button[] = []) => buttons.filter(({ intent }) => maySend(intent));
    return {
      heading: word(heading(scene)),
      tools: tools(),
      facts: kit().facts?.(scene),
      questions: pendingNow()
        .map((pending) => questionView(pending))
        .filter((question) => question.answers),
      rows: rowsOf(scene, this.#arranged),
      gameButtons: sendable(kit().tableButtons?.(scene)),
      back: game.user.isGM && scene.table.round > 0 && !kit().rules.turns.timeless?.(scene) && "VD.tracker.back",
      buttons: sendable(turnButtons(scene)),
    };
  }

  /** Foundry asks at each change to a Combat document or its tokens, and those only follow the table. */
  protected override _canRender(options: { force?: boolean; velvetRedraw?: boolean }): false | void {
    return this.rendered && !options.force && !options.velvetRedraw ? false : super._canRender(options as never);
  }

  protected override async _onRender(context: never, options: never): Promise<void> {
    await super._onRender(context, options);
    const acting = this.element.querySelector<HTMLElement>(".vd-fighter.turn");
    if (acting && acting.dataset.actor !== this.#followed) acting.scrollIntoView({ block: "nearest" });
    this.#followed = acting?.dataset.actor;
  }

  #followed?: Id;

  static #onArrange(this: Tracker, _event: Event, button: HTMLElement): void {
    this.#arranged = this.#arranged === rowOf(button) ? undefined : rowOf(button);
    void this.redraw();
  }
}

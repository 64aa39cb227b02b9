import { intend } from "../../../engine/intent.ts";
import { barred } from "../../../engine/state.ts";
import { say } from "../../../engine/text.ts";
import { ActorSheet } from "../../../foundry/sheets/actor-sheet.ts";
import { type Options, tabsOf } from "../../../foundry/sheets/live.ts";
import { Viewer, word } from "../../../foundry/viewer.ts";
import { CONCEPTION_TOPICS } from "../rules/actions/victory.ts";
import { ledgerOf } from "../rules/favor.ts";
import { hasSeduced, household, seducersOf } from "../rules/household.ts";
import { rules } from "../rules/index.ts";
import { spiritOf, startingFavor } from "../rules/resident.ts";
import { type Manor, MOST, POWER_KINDS, RESIDENT_TYPE, ROLES, SEDUCTION_TOPICS } from "../rules/types.ts";
import { UNIFORM_TOPICS } from "../rules/uniform.ts";
import { gmButtons, moveButtons, postButtons } from "../summary.ts";
import { Board } from "./board.ts";
import { attributeViews, effectOf, objectiveViews, uniformView } from "./views.ts";

export class ResidentSheet extends ActorSheet<Manor> {
  static override template = "primrose-manor/resident";
  static override TABS = tabsOf("PRIMROSE.tab", ["play", "favor", "uniform", "standing", "powers", "details"]);

  static override DEFAULT_OPTIONS: Options = {
    position: { width: 640, height: 700 },
    actions: { board: () => void Board.open(), createSuccessor: ResidentSheet.#createSuccessor },
  };

  /** Only the tabs that this role has a use for. */
  #tabs() {
    const { role } = this.actorState;
    const unused = [role === "master" && "favor", (role !== "maid" || barred(this.scene, UNIFORM_TOPICS)) && "uniform"];
    if (unused.includes(this.tabGroups.main ?? "")) this.tabGroups.main = "play";
    return Object.fromEntries(Object.entries(this._prepareTabs("main")).filter(([id]) => !unused.includes(id)));
  }

  /** P21. Null unless she is owed a successor. */
  #succession() {
    const { scene, actorState: actor } = this;
    const [naming, intent] = [rules.actions.nameSuccessor, intend("nameSuccessor", actor.id)];
    if (naming?.refusal?.(scene, intent)) return null;
    const mine = household(scene).filter(({ id }) => new Viewer().owns(id));
    return {
      dice: actor.victories + 1,
      candidates: mine.filter((maid) => !naming?.targetRefusal?.(scene, intent, maid)),
      mayCreate: game.user.can("ACTOR_CREATE"),
    };
  }

  protected override view() {
    const { scene, actorState: actor } = this;
    const viewer = new Viewer();
    return {
      tabs: this.#tabs(),
      servant: actor.role !== "master",
      roles: ROLES.filter((role) => role !== "master" || viewer.isGM || role === actor.role),
      starting: { favor: startingFavor(actor.attributes.affection), spirit: spiritOf(actor) },
      attributes: attributeViews(scene, actor),
      moves: moveButtons(actor),
      gmButtons: viewer.isGM && gmButtons(actor),
      postButtons: viewer.isGM && postButtons(actor),
      objectives: objectiveViews(scene).filter(({ done }) => !done),
      ledger: ledgerOf(actor).map((entry) => ({ ...entry, label: this.#reason(entry.reason) })),
      uniform: uniformView(scene, actor),
      seduction: !barred(scene, SEDUCTION_TOPICS) && {
        by: seducersOf(scene, actor),
        of: household(scene).filter((other) => viewer.sees(other.id) && hasSeduced(scene, actor.id, other)),
      },
      conception: !barred(scene, CONCEPTION_TOPICS) && {
        next: Math.min(MOST.chance, actor.chance + 1),
        change: intend("adjust", actor.id, [], { pool: "chance" }),
      },
      succession: this.#succession(),
      kinds: POWER_KINDS.map((kind) => ({ kind })),
      powers: actor.items
        .filter(({ topics }) => !barred(scene, topics))
        .map((item) => ({ item, effect: effectOf(item) })),
    };
  }

  #reason(reason: string): string {
    return new Viewer().about(reason === "seduction" ? SEDUCTION_TOPICS : []).word(`PRIMROSE.reason.${reason}`);
  }

  /** A blank Maid for the same player. */
  static async #createSuccessor(this: ResidentSheet): Promise<void> {
    const { name, ownership, folder } = this.document.toObject();
    const data = { name: word(say("PRIMROSE.sheet.successorOf", { name })), type: RESIDENT_TYPE, ownership, folder };
    await Actor.implementation.create(data as never, { renderSheet: true });
  }
}

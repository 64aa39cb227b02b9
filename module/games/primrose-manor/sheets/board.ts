import { intend } from "../../../engine/intent.ts";
import { barred } from "../../../engine/state.ts";
import { nameOf, plain } from "../../../engine/text.ts";
import { liveScene } from "../../../foundry/scene.ts";
import { type Options, tabsOf } from "../../../foundry/sheets/live.ts";
import { Panel } from "../../../foundry/sheets/panel.ts";
import { actorOf } from "../../../foundry/state.ts";
import { pictureOf } from "../../../foundry/tokens.ts";
import { Viewer } from "../../../foundry/viewer.ts";
import { encounterTable, household, masterOf, servants } from "../rules/household.ts";
import type { ManorScene, Resident } from "../rules/types.ts";
import { gmButtons, postButtons, summary } from "../summary.ts";
import { objectiveViews } from "./views.ts";

function memberView(scene: ManorScene, actor: Resident, viewer: Viewer) {
  const { pools, badges } = summary(actor, scene);
  const document = actorOf(actor.id);
  return {
    actor,
    img: document && pictureOf(document),
    pools: viewer.observes(actor.id) && pools,
    badges,
    buttons: viewer.isGM && gmButtons(actor),
    posts: viewer.isGM && postButtons(actor).map((button) => ({ ...button, compact: true })),
  };
}

/** The objectives, the household and its events, for everyone at the table. */
export class Board extends Panel {
  static override template = "primrose-manor/board";
  static override TABS = tabsOf("PRIMROSE.tab", ["objectives", "household", "events"]);

  static override DEFAULT_OPTIONS: Options = {
    id: "primrose-board",
    position: { width: 600, height: 620 },
    window: { title: "PRIMROSE.board.title", icon: "fa-solid fa-clipboard-list" },
  };

  protected override view() {
    const scene = liveScene() as ManorScene;
    const viewer = new Viewer();
    const known = ({ id }: Resident) => viewer.knows(id);
    const members = [masterOf(scene) ?? [], servants(scene)].flat().filter(known);
    const mine = viewer.isGM ? [] : household(scene).filter(({ id }) => viewer.owns(id));
    const attempts = (objective: string) =>
      mine.map((actor) => ({
        intent: intend("task", actor.id, [], { objective }),
        label: mine.length > 1 ? plain(nameOf(actor)) : "PRIMROSE.board.attempt",
      }));
    return {
      objectives: objectiveViews(scene).map((each) => ({ ...each, attempts: each.done ? [] : attempts(each.slot) })),
      members: members.map((actor) => memberView(scene, actor, viewer)),
      // A successor carries her player's count, so only the last of each line is listed.
      victors: scene
        .everyone()
        .filter((actor) => actor.victories && !scene.find(actor.successor ?? "") && !barred(scene, actor.topics))
        .filter(known)
        .sort((a, b) => b.victories - a.victories),
      encounters: encounterTable(scene).map((actor, row) => ({ face: row + 1, id: known(actor) && actor.id })),
      chooseTable: intend("setEventTable"),
      rollTables: game.tables.map(({ uuid, name }) => ({ uuid, name, chosen: uuid === scene.table.eventTable })),
    };
  }
}

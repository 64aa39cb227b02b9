import type { Options } from "../../../foundry/sheets/live.ts";
import { Panel } from "../../../foundry/sheets/panel.ts";
import { word } from "../../../foundry/viewer.ts";
import { catalogue } from "../views/catalogue.ts";

/** The GM's list of traps and challenges, each one click from starting. */
export class Challenges extends Panel {
  static override template = "maze-escape/challenges";

  static override DEFAULT_OPTIONS: Options = {
    id: "vd-maze-challenges",
    position: { width: 460 },
    window: { title: "MAZE_SHEET.challenges.title" },
    actions: { read: Challenges.#read, compose: Challenges.#compose },
  };

  protected override async view(): Promise<object> {
    return { challenges: await catalogue("challenge") };
  }

  static async #read(_event: Event, { dataset }: HTMLElement): Promise<void> {
    const found = (await catalogue("challenge")).find(({ uuid }) => uuid === dataset.uuid);
    await found?.document.sheet?.render(true);
  }

  static async #compose(): Promise<void> {
    const item = await Item.implementation.create({ name: word("TYPES.Item.challenge"), type: "challenge" as never });
    await item?.sheet?.render(true);
  }
}

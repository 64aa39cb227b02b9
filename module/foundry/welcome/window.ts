import { say } from "../../engine/text.ts";
import { currentGame, games, kit, switchGame } from "../current.ts";
import type { Options } from "../sheets/live.ts";
import { Panel } from "../sheets/panel.ts";
import { notify } from "../viewer.ts";
import { makeCharacters, packNamed, settleIn, setUpEncounter } from "./starter.ts";
import { welcomed } from "./state.ts";

export class Welcome extends Panel {
  static override template = "windows/welcome";

  static override DEFAULT_OPTIONS: Options = {
    id: "vd-welcome",
    window: { title: "VD.welcome.title" },
    actions: {
      pick: (_event, { dataset }) => void (dataset.game !== currentGame().id && switchGame(dataset.game ?? "")),
      characters: Welcome.#onCharacters,
      encounter: Welcome.#onEncounter,
      rules: async () => void (await packNamed(kit().starter.journal)?.getDocuments())?.[0]?.sheet?.render(true),
      done: Welcome.#finish,
    },
  };

  #working = false;

  protected override view(): object {
    return { games: games().map((each) => ({ ...each, chosen: each === currentGame() })) };
  }

  protected override async _onFirstRender(): Promise<void> {
    await settleIn();
  }

  /** A second click while the first is at work would make everything twice. */
  async #alone(work: () => Promise<unknown>): Promise<void> {
    if (this.#working) return;
    this.#working = true;
    await work().finally(() => (this.#working = false));
  }

  static #onCharacters(this: Welcome): Promise<void> {
    return this.#alone(async () => notify(say("VD.welcome.made", { count: await makeCharacters() }), "info"));
  }

  static #onEncounter(this: Welcome): Promise<void> {
    return this.#alone(async () => {
      await setUpEncounter();
      ui.combat?.activate();
      await Welcome.#finish.call(this);
    });
  }

  static async #finish(this: Welcome): Promise<void> {
    await welcomed.set(true);
    await this.close();
  }
}

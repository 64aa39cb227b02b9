import { TOPICS } from "../../engine/topics.ts";
import { Panel } from "../sheets/panel.ts";
import { Viewer } from "../viewer.ts";
import { reset } from "./loosen.ts";
import { discreet, type Marks, marks, own } from "./state.ts";

const LEVELS = ["fine", "veil", "line"] as const;

const levelOf = ({ lines, veils }: Marks, topic: string) =>
  lines.includes(topic) ? "line" : veils.includes(topic) ? "veil" : "fine";

/** A user's private marks, beside the table's. */
export class Limits extends Panel {
  static override template = "windows/limits";

  static override DEFAULT_OPTIONS = {
    id: "vd-limits",
    classes: ["vd-limits"],
    window: { title: "CONSENT.title" },
    actions: { reset, save: Limits.#onSave },
  };

  /** A mark is hard to take back, so a slip of the mouse or an arrow key is not one until it is saved. */
  #draft = own.get();

  protected override view(): object {
    const [table, saved] = [marks(), own.get()];
    const rows = TOPICS.map((id) => ({
      id,
      // A mark must not rename the topic that it was put on.
      name: new Viewer(game.user, [], discreet.get()).word(`VD.topic.${id}`),
      levels: LEVELS.map((level) => ({ level, chosen: level === levelOf(this.#draft, id) })),
      table: levelOf(table, id),
    }));
    const unsaved = TOPICS.some((id) => levelOf(this.#draft, id) !== levelOf(saved, id));
    return { rows, levels: LEVELS, unsaved, discreet: discreet.get() };
  }

  protected override async _onFirstRender(): Promise<void> {
    this.element.addEventListener("change", ({ target }) => void this.#onChange(target as HTMLInputElement));
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    this.#draft = own.get();
  }

  async #onChange({ name, checked }: HTMLInputElement): Promise<unknown> {
    if (name === "discreet") {
      await this.#save();
      await discreet.set(checked);
      return foundry.utils.debouncedReload();
    }
    const chosen = (level: string) =>
      TOPICS.filter((id) => this.element.querySelector(`[name=${id}][value=${level}]:checked`));
    this.#draft = { lines: chosen("line"), veils: chosen("veil") };
    return this.render();
  }

  #save(): Promise<unknown> {
    return own.set(this.#draft);
  }

  static async #onSave(this: Limits): Promise<void> {
    await this.#save();
    await this.render();
  }
}

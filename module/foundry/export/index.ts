import { optionsOf, type Params } from "../../engine/intent.ts";
import { plain, say } from "../../engine/text.ts";
import { paramViews, readParams } from "../controls/params.ts";
import { currentGame } from "../current.ts";
import { cardOf } from "../exchange/card.ts";
import { Panel } from "../sheets/panel.ts";
import { notify } from "../viewer.ts";
import { caseOf, isReplayable } from "./case.ts";
import { type Format, FORMATS } from "./markup.ts";
import { audiences, postOf, type Subject } from "./post.ts";

const PUBLIC = "public";

/** The format is remembered until the page is reloaded. The audience never is, so that nothing leaks by habit. */
let format: Format = "bbcode";

const params = (): Params => ({
  format: { kind: "choice", label: "EXPORT.format.name", options: optionsOf(FORMATS, "EXPORT.format") },
  audience: {
    kind: "choice",
    label: "EXPORT.audience",
    options: [
      { value: PUBLIC, label: "EXPORT.public" },
      ...audiences().map(({ id, name, isSelf }) => ({
        value: id ?? "",
        label: isSelf ? say("EXPORT.me", { name }) : plain(name),
      })),
    ],
  },
});

class Export extends Panel {
  static override template = "windows/export";

  static override DEFAULT_OPTIONS = {
    id: "vd-export",
    classes: ["vd-export"],
    position: { width: 560, height: 520 },
    window: { title: "EXPORT.title", icon: "fa-solid fa-copy" },
    actions: { copy: Export.#onCopy, saveCase: Export.#onSaveCase },
  };

  readonly #subject: Subject;
  #audience = PUBLIC;

  constructor(subject: Subject) {
    super();
    this.#subject = subject;
  }

  get #post(): string {
    return postOf(this.#subject, format, game.users.get(this.#audience));
  }

  /** A case holds everyone's numbers, so it is the GM's to save. */
  get #replayable(): ChatMessage.Implementation | undefined {
    const message = game.user.isGM && "message" in this.#subject ? this.#subject.message : undefined;
    return isReplayable(cardOf(message)) ? message : undefined;
  }

  protected override view(): object {
    const views = paramViews(params(), { format, audience: this.#audience });
    return { params: views, post: this.#post, replayable: !!this.#replayable };
  }

  protected override async _onFirstRender(): Promise<void> {
    this.element.addEventListener("change", () => {
      const chosen = readParams(this.element, params());
      [format, this.#audience] = [chosen.format as Format, String(chosen.audience)];
      void this.render();
    });
    this.element.querySelector<HTMLElement>("[data-action=copy]")?.focus();
  }

  static async #onCopy(this: Export): Promise<void> {
    const post = this.#post;
    if (!post) return notify("EXPORT.nothing");
    await game.clipboard.copyPlainText(post);
    notify("EXPORT.copied", "info");
  }

  static async #onSaveCase(this: Export): Promise<void> {
    const message = this.#replayable;
    if (!message) return;
    const name = `${currentGame().id}-card-${cardOf(message)?.seq}`;
    const { written, faithful } = await caseOf(message, name);
    foundry.utils.saveDataToFile(`${JSON.stringify(written, null, 2)}\n`, "application/json", `${name}.json`);
    if (!faithful) notify("EXPORT.unfaithful");
  }
}

let shown: Export | undefined;

/** Opens the window that copies a card, the latest encounter or an actor for a forum post. */
export async function openExport(subject: Subject): Promise<void> {
  await shown?.close({ animate: false });
  shown = new Export(subject);
  await shown.render({ force: true });
}

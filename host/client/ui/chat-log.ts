import { askWhether } from "../applications/apps/ask.ts";
import { client, documentClass, isV14 } from "../applications/client.ts";
import type { Data, Message } from "../applications/documents.ts";
import { escapeHTML, h, iconButton, select } from "../applications/dom.ts";
import { AbstractSidebarTab } from "../applications/sidebar/sidebar-tab.ts";
import { notifications } from "./notifications.ts";

const SHOWN = 100;
const MODES = [
  { v13: "publicroll", v14: "public", label: "Public roll" },
  { v13: "gmroll", v14: "gm", label: "Private roll to the GM" },
  { v13: "blindroll", v14: "blind", label: "Blind roll to the GM" },
  { v13: "selfroll", v14: "self", label: "Roll to yourself" },
];

function modePicker(): HTMLElement {
  const { settings } = client.game;
  const key = isV14() ? "messageMode" : "rollMode";
  const choices = MODES.map(({ v13, v14, label }): [string, string] => [isV14() ? v14 : v13, label]);
  const onchange = () => settings.set("core", key, picker.value);
  const picker: HTMLSelectElement = select(
    { id: "roll-mode", "aria-label": "Roll mode", onchange },
    choices,
    settings.get("core", key),
  );
  return picker;
}

async function clearLog(): Promise<void> {
  if (!(await askWhether("Clear the chat log", "Delete every message, for every seat?"))) return;
  await documentClass("ChatMessage").deleteDocuments(client.game.messages.contents.map(({ id }) => id));
}

export class ChatLog extends AbstractSidebarTab {
  static override tabName = "chat";

  #log = h("ol", { class: "chat-log plain-list" });
  #scroll = h(
    "div",
    { class: "chat-scroll scrollable", role: "log", "aria-label": "Chat log", tabindex: 0 },
    this.#log,
  );
  #queue: Promise<unknown> = Promise.resolve();
  #following = true;

  override async _renderHTML(): Promise<void> {
    await this.#inTurn(async () => {
      const messages = client.game.messages.contents.filter((message) => message.visible);
      const newest = messages.sort((a, b) => a.timestamp - b.timestamp).slice(-SHOWN);
      this.#log.replaceChildren();
      for (const message of newest) await this.#draw(message).catch(reportError);
    });
  }

  override _replaceHTML(_result: unknown, content: HTMLElement): void {
    if (content.children.length) return;
    const box = h("textarea", {
      id: "chat-message",
      rows: 2,
      "aria-label": "Message",
      placeholder: "Message, or /r 2d6",
    });
    box.addEventListener("keydown", async (event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      const text = box.value;
      box.value = "";
      await this.processMessage(text.trim()).catch((error: Error) => {
        box.value ||= text;
        notifications.error(error, { console: false });
      });
    });
    const clear = iconButton("Clear log", "trash", { "data-control": "clear", onclick: clearLog });
    const controls = h("div", { class: "flexrow" }, modePicker(), client.game.user.isGM && clear);
    content.append(this.#scroll, h("div", { class: "chat-form" }, controls, box));
  }

  override async _onFirstRender(): Promise<void> {
    client.Hooks.on("createChatMessage", (message: Message) => void this.postOne(message));
    client.Hooks.on("updateChatMessage", (message: Message) => void this.updateMessage(message));
    client.Hooks.on("deleteChatMessage", (message: Message) => void this.deleteMessage(message.id));
    // Cards grow as their images load, so the log follows its end until the reader scrolls up.
    let lastTop = 0;
    this.#scroll.addEventListener("scroll", () => {
      const { scrollTop, scrollHeight, clientHeight } = this.#scroll;
      this.#following = scrollHeight - scrollTop - clientHeight < 8 || (this.#following && scrollTop >= lastTop);
      lastTop = scrollTop;
    });
    new ResizeObserver(() => this.#following && this.scrollBottom()).observe(this.#log);
  }

  async processMessage(text: string): Promise<unknown> {
    const [, formula] = /^\/r(?:oll)?\s+(.+)$/i.exec(text) ?? [];
    const [Roll] = client.CONFIG.Dice.rolls;
    if (!text || !client.Hooks.call("chatMessage", this, text, { user: client.game.user.id })) return undefined;
    if (formula && Roll) return new Roll(formula).toMessage();
    return documentClass("ChatMessage").create({ content: escapeHTML(text).replaceAll("\n", "<br>") });
  }

  postOne(message: Message): Promise<void> {
    return this.#inTurn(async () => {
      await this.#draw(message);
      while (this.#log.children.length > SHOWN) this.#log.firstElementChild?.remove();
      if (message.visible) this.scrollBottom();
    });
  }

  updateMessage(message: Message, _options?: Data): Promise<void> {
    return this.#inTurn(() => this.#draw(message));
  }

  deleteMessage(id: string): Promise<void> {
    return this.#inTurn(async () => this.#find(id)?.remove());
  }

  scrollBottom(): void {
    this.#following = true;
    this.#scroll.scrollTop = this.#scroll.scrollHeight;
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    const turn = this.#queue.then(work);
    this.#queue = turn.catch(() => undefined);
    return turn;
  }

  #find(id: string): Element | null {
    return this.#log.querySelector(`:scope > [data-message-id="${id}"]`);
  }

  async #draw(message: Message): Promise<void> {
    const { messages } = client.game;
    if (!message.visible || !messages.get(message.id)) return this.#find(message.id)?.remove();
    const element = await message.renderHTML();
    const prior = this.#find(message.id);
    if (prior) return prior.replaceWith(element);
    const isLater = (row: Element) =>
      (messages.get(row.getAttribute("data-message-id") ?? "")?.timestamp ?? 0) > message.timestamp;
    this.#log.insertBefore(element, [...this.#log.children].find(isLater) ?? null);
  }
}

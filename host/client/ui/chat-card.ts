import { h, iconButton, parseHTML } from "../applications/dom.ts";
import { cleanHTML } from "../applications/ux/clean-html.ts";
import { TextEditor } from "../applications/ux/text-editor.ts";
import type { ChatMessage } from "../documents/chat-message.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";

async function contentOf(message: ChatMessage): Promise<string> {
  const isPrivate = !message.isContentVisible;
  const content = await TextEditor.enrichHTML(cleanHTML(message.content));
  const drawsItself = !isPrivate && parseHTML(content).content.childElementCount > 0;
  if (!message.isRoll || drawsItself) return content;
  return (await Promise.all(message.rolls.map((roll) => roll.render({ isPrivate })))).join("");
}

export async function drawMessage(message: ChatMessage): Promise<HTMLElement> {
  const { whisper, blind, author, isContentVisible } = message;
  const time = new Date(message.timestamp);
  const recipients = whisper.flatMap((id) => game.users.get(id)?.name ?? []).join(", ");
  const flavor = isContentVisible ? cleanHTML(message.flavor) : "Rolled some dice in private.";
  const onclick = () => message.delete();
  const header = h(
    "header",
    { class: "message-header" },
    h("h3", { class: "message-sender" }, isContentVisible ? message.alias : author?.name),
    h(
      "span",
      { class: "message-metadata" },
      h("time", { datetime: time.toISOString() }, time.toLocaleTimeString([], { timeStyle: "short" })),
      game.user.isGM && iconButton("Delete message", "trash", { "data-control": "delete", onclick }),
    ),
    isContentVisible && recipients && h("span", { class: "whisper-to" }, `To: ${recipients}`),
    flavor && h("span", { class: "flavor-text" }, parseHTML(flavor).content),
  );
  const content = h("div", { class: "message-content" });
  content.innerHTML = await contentOf(message);
  const classes = ["chat-message message flexcol", whisper.length && "whisper", blind && "blind"].filter(Boolean);
  const element = h("li", { class: classes.join(" "), "data-message-id": message.id }, header, content);
  Hooks.callAll("renderChatMessageHTML", message, element, { message: message.toObject(), user: game.user, author });
  return element;
}

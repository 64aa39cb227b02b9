import { closest } from "../controls/fields.ts";
import { activate } from "../controls/listeners.ts";
import { morph } from "../controls/morph.ts";
import { currentGame, kitLoaded } from "../current.ts";
import { copyForPost } from "../export/open.ts";
import { template } from "../id.ts";
import { watch } from "../redraw.ts";
import { cardContext } from "./context.ts";

type Message = ChatMessage.Implementation;

/** How long a card may take to reach the page after it is drawn. */
const ARRIVAL = 10_000;

const drawn = new Map<HTMLElement, { message: Message; since: number; live?: boolean }>();

async function markup(message: Message) {
  const context = cardContext(message);
  const html = await foundry.applications.handlebars.renderTemplate(template("card"), {
    ...context,
    game: currentGame().id,
  });
  return { html: html.trim(), live: context.live };
}

async function onClick(event: Event, message: Message): Promise<void> {
  const wanted = closest(event, "[data-vd-card]")?.dataset.vdCard;
  if (wanted === "cancel") await message.delete();
  if (wanted === "copy") await copyForPost({ message });
}

export async function drawCard(message: Message): Promise<HTMLElement> {
  // With the template at hand, the table cannot change between this drawing and the card being watched.
  await Promise.all([kitLoaded(), foundry.applications.handlebars.getTemplate(template("card"))]);
  const { html, live } = await markup(message);
  const holder = Object.assign(document.createElement("div"), { innerHTML: html });
  const element = holder.firstElementChild as HTMLElement;
  activate(element);
  element.addEventListener("click", (event) => void onClick(event, message));
  drawn.set(element, { message, since: Date.now(), live });
  return element;
}

/** Draws the cards that have buttons again, or all of them when what this user may read has changed. */
export function redrawCards(all = false): void {
  for (const [element, entry] of drawn) {
    if (!element.isConnected && Date.now() - entry.since > ARRIVAL) drawn.delete(element);
    else if (all || entry.live) {
      void markup(entry.message).then(({ html, live }) => {
        entry.live = live;
        morph(element, html);
      });
    }
  }
}

export const keepCardsDrawn = (): void => watch({ redraw: redrawCards });

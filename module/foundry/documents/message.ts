import { drawCard } from "../cards/draw.ts";
import { shows } from "../cards/view.ts";
import { cardOf, exchangeOf, trusted, waitingOf } from "../exchange/card.ts";

export class VelvetMessage<Type extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<Type> {
  override get visible(): boolean {
    const card = trusted(this) ? cardOf(this) : undefined;
    return card?.request ? shows(card, game.user) : super.visible;
  }

  /** A card is drawn from its data for each viewer. Its stored content is empty. */
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    if (exchangeOf(this) ?? waitingOf(this))
      element.querySelector(".message-content")?.replaceChildren(await drawCard(this));
    return element;
  }
}

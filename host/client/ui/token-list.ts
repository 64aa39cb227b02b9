import { client } from "../applications/client.ts";
import type { Actor, Bar } from "../applications/documents.ts";
import { type Child, h, iconButton, select as dropdown } from "../applications/dom.ts";
import { droppedDocument } from "../applications/sheets/drops.ts";
import { canvas, placeToken, releaseLostTokens, type TokenObject } from "./canvas.ts";
import { emptyNote, openSheet, Panel, thumbnail } from "./panel.ts";
import { barLabel, barsOf, tokenHud } from "./token-hud.ts";

/** The display modes HOVER and ALWAYS. In the others only an owner sees a token's bars. */
const SHOWN_TO_ALL = [30, 50];

function drawBar([name, bar]: [string, Bar]): HTMLElement {
  const { value, max } = bar;
  const share = max ? Math.max(0, Math.min(1, value / max)) : 0;
  return h(
    "div",
    { class: `token-bar ${name}`, style: `--share: ${share * 100}%` },
    h("span", {}, barLabel(bar)),
    h("span", {}, max === undefined ? `${value}` : `${value} / ${max}`),
  );
}

/** The GM's choice is everyone's. */
function scenePicker(): Child {
  const { scenes, user } = client.game;
  if (!user.isGM || scenes.contents.length < (canvas.scene ? 2 : 1)) return null;
  const choices = scenes.contents.map(({ id, name }): [string, string] => [id, name]);
  const onchange = ({ target }: Event) => scenes.get((target as HTMLSelectElement).value)?.activate();
  const attributes = { id: "scene-picker", "aria-label": "Active scene", onchange };
  return dropdown(attributes, canvas.scene ? choices : [["", "Choose a scene"], ...choices], canvas.scene?.id);
}

export class TokenList extends Panel {
  static override tabName = "tokens";

  #hudFor?: string;

  #row(token: TokenObject): HTMLElement {
    const { document, actor, id, name } = token;
    const toggle = (control: string, pressed: boolean, onclick: (event: MouseEvent) => unknown) => ({
      id: `token-${id}-${control}`,
      "data-control": control,
      "aria-pressed": String(pressed),
      onclick,
    });
    const select = toggle("select", token.controlled, ({ shiftKey }) =>
      token.controlled ? token.release() : token.control({ releaseOthers: !shiftKey }),
    );
    const target = toggle("target", token.isTargeted, ({ shiftKey }) =>
      token.setTarget(!token.isTargeted, { releaseOthers: !shiftKey }),
    );
    const hasHud = token.isOwner && this.#hudFor === id;
    const hud = toggle("hud", hasHud, () => {
      this.#hudFor = hasHud ? undefined : id;
      return this.render();
    });
    const showBars = token.isOwner || SHOWN_TO_ALL.includes(document.displayBars ?? 0);
    const statuses = (actor?.temporaryEffects ?? []).map(({ img, name: label, statuses: ids }) =>
      h("img", { src: img, alt: label, "data-tooltip-text": label, "data-status-id": [...ids].join(" ") }),
    );
    const state = { "data-token-id": id, "data-name": name, "data-disposition": document.disposition };
    return h(
      "li",
      { class: "token", ...state, "data-hidden": document.hidden },
      h(
        "div",
        { class: "token-head" },
        thumbnail(document.texture.src),
        token.isOwner
          ? h("button", { type: "button", class: "entry-name", ...select }, h("span", {}, name))
          : h("span", { class: "entry-name" }, h("span", {}, name)),
        iconButton("Target (Shift for several)", "crosshairs", target),
        actor?.visible &&
          iconButton("Open sheet", "id-card", { "data-control": "sheet", onclick: () => openSheet(actor) }),
        token.isOwner && iconButton("Token controls", "sliders", hud),
      ),
      showBars && h("div", { class: "token-bars" }, barsOf(document).map(drawBar)),
      h("div", { class: "token-statuses" }, statuses),
      hasHud && tokenHud(document),
    );
  }

  draw(): Child[] {
    releaseLostTokens();
    const rows = canvas.tokens.placeables.filter((token) => token.visible).map((token) => this.#row(token));
    return [
      h("h2", {}, canvas.scene?.name ?? "No scene"),
      scenePicker(),
      rows.length
        ? h("ol", { class: "plain-list scrollable" }, rows)
        : emptyNote("No tokens yet. The GM places them from the Actors tab."),
    ];
  }

  override _attachFrameListeners(): void {
    this.element.addEventListener("dragover", (event) => client.game.user.isGM && event.preventDefault());
    this.element.addEventListener("drop", async (event) => {
      const dropped = await droppedDocument(event);
      if (dropped?.documentName === "Actor") await placeToken(dropped as Actor);
    });
  }
}

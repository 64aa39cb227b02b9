import { word } from "../viewer.ts";
import { hear } from "./share.ts";
import { marks } from "./state.ts";

export const openLimits = async () => (await import("./limits.ts")).Limits.open();

const acknowledge = async () => (await import("./loosen.ts")).acknowledge();

function add(parent: Element, tag: string, label: string, more: Partial<HTMLElement> = {}): HTMLElement {
  const element = Object.assign(document.createElement(tag), { textContent: label && word(`CONSENT.${label}`) }, more);
  return parent.appendChild(element);
}

let alert: HTMLElement | undefined;

/** The buttons lie on the page itself, above every window, and first in its tab order. */
export function addBar(): void {
  const bar = add(document.body, "aside", "", { className: "vd-consent", ariaLabel: word("CONSENT.tools") });
  add(bar, "button", "stop", { className: "stop", accessKey: "x", onclick: () => hear({ stop: true }) });
  add(bar, "button", "limits", { onclick: openLimits });
  alert = add(bar, "div", "", { role: "alert" });
  document.body.prepend(bar);
}

export function showStop(): void {
  if (!marks().stop) return alert?.replaceChildren();
  // With no GM to tell the others, each client pauses itself.
  if (!game.paused) game.togglePause(true, { broadcast: game.user.isGM });
  if (!alert || alert.firstChild) return;
  add(alert, "strong", "stopped");
  add(alert, "p", game.user.isGM ? "stoppedForGM" : "stoppedForPlayer");
  if (game.user.isGM) add(alert, "button", "acknowledge", { onclick: acknowledge });
}

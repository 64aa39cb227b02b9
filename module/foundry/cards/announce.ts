import { adult } from "../consent/state.ts";
import { spoken } from "./lines.ts";
import { cardView, shows } from "./view.ts";

/** Tells screen readers each result, whichever sidebar tab is open. */
export function announceResults(): void {
  const region = Object.assign(document.createElement("div"), { className: "vd-unseen", role: "status" });
  document.body.append(region);
  Hooks.on("velvet-dice.exchange", (card) => {
    if (!adult.get() || !shows(card, game.user)) return;
    const { title, cast, lines } = cardView(card);
    region.textContent = [title, cast, ...lines.map(spoken)].filter(Boolean).join("; ");
  });
}

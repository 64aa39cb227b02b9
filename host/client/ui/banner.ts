import { askWhether } from "../applications/apps/ask.ts";
import { client } from "../applications/client.ts";
import type { User } from "../applications/documents.ts";
import { button, type Child, h, icon } from "../applications/dom.ts";
import { notifications } from "./notifications.ts";
import { Panel } from "./panel.ts";
import { applyTheme, switchTheme } from "./theme.ts";

const NOT_FOUNDRY = "This is not Foundry VTT, only a small stand-in for trying a game system.";

function seatAddress(name: string): string {
  const query = new URLSearchParams(location.search);
  query.set("user", name);
  return `?${query}`;
}

async function reset(): Promise<void> {
  if (!(await askWhether("Reset the table", "Discard everything at this table and start again?"))) return;
  const response = await fetch("/host/reset", { method: "POST" });
  if (response.ok) location.reload();
  else notifications.error(`The table was not reset: the server answered ${response.status}.`);
}

export class Players extends Panel {
  static override tabName = "players";

  draw(): Child[] {
    const seat = ({ id, name, active }: User) => {
      const own = id === client.game.user.id;
      const attributes = own
        ? { "aria-current": "page", "data-tooltip-text": "Your seat" }
        : {
            target: `seat-${id}`,
            "data-tooltip-text": `${active ? "Online" : "Offline"}. Opens this seat in a new tab.`,
          };
      return h("a", { class: "seat", href: seatAddress(name), "data-online": active, ...attributes }, name);
    };
    return [h("nav", { "aria-label": "Seats" }, client.game.users.contents.map(seat))];
  }
}

export function banner(): HTMLElement {
  return h(
    "header",
    { id: "practice-banner" },
    h("h1", {}, icon("fa-solid fa-dice"), "Practice table"),
    h("p", {}, NOT_FOUNDRY),
    h("div", { id: "players" }),
    button("Theme", { "data-control": "theme", onclick: switchTheme }, "circle-half-stroke"),
    button("Reset", { "data-control": "reset", onclick: reset }, "rotate-left"),
  );
}

export async function showSeatPicker(): Promise<void> {
  applyTheme();
  const seats = (await (await fetch("/host/users")).json()) as { name: string; role: number }[];
  const link = ({ name, role }: (typeof seats)[number]) =>
    h("a", { class: "button", href: seatAddress(name) }, icon(`fa-solid fa-${role >= 3 ? "crown" : "user"}`), name);
  document.body.append(
    h(
      "main",
      { id: "seat-picker" },
      h("h1", {}, "Practice table"),
      h("p", {}, NOT_FOUNDRY),
      h("nav", { "aria-label": "Seats" }, seats.map(link)),
      h("p", { class: "hint" }, "Choose a seat. Open each seat in its own tab to play both sides."),
    ),
  );
}

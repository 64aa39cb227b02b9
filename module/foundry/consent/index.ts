import { same } from "../../engine/changes.ts";
import { say } from "../../engine/text.ts";
import { takeOver } from "../exchange/desk.ts";
import { addHold } from "../holds.ts";
import { redraw } from "../redraw.ts";
import { registerButton } from "../settings.ts";
import { emit, listen } from "../socket.ts";
import { notify } from "../viewer.ts";
import { addBar, openLimits, showStop } from "./bar.ts";
import { hear, inTurn, offer, store } from "./share.ts";
import { BOX, discreet, type Marks, marks, privateMarks, tableMarks } from "./state.ts";

let shown: Marks | undefined;

function refresh(): void {
  if (!shown) return;
  const before = shown;
  shown = marks();
  showStop();
  offer();
  void inTurn(store);
  if (same(before, shown)) return;
  if (before.stop === shown.stop) notify("CONSENT.changed", "info");
  Hooks.callAll("velvet-dice.marks", shown);
  redraw();
  void takeOver();
}

/** Call during `init`. */
export function registerConsent(): void {
  discreet.register();
  for (const each of [tableMarks, privateMarks]) each.register({ onChange: refresh });
  registerButton("limits", "CONSENT.menu", "fa-hand", false, openLimits);
  addHold(() => (marks().stop ? say("CONSENT.stopped") : null));
}

/** Call during `ready`. */
export function openConsent(): void {
  shown = marks();
  addBar();
  listen("marks", hear);
  // Foundry tells of a user's arrival long before their page listens.
  listen("listening", offer);
  emit("listening");
  for (const hook of ["updateJournalEntry", "deleteJournalEntry"] as const) {
    Hooks.on(hook, (entry: JournalEntry.Implementation) => void (entry.id === BOX && refresh()));
  }
  for (const hook of ["userConnected", "pauseGame"] as const) Hooks.on(hook, refresh);
  void inTurn(() => store(true));
  refresh();
}

import { initialOf, type Intent } from "../../engine/intent.ts";
import { actionOf } from "../../engine/vet.ts";
import { kit } from "../current.ts";
import type { Wish } from "../exchange/request.ts";
import { redraw } from "../redraw.ts";
import { liveScene } from "../scene.ts";
import { word } from "../viewer.ts";
import { closest, type Control, settle, takeNumber } from "./fields.ts";
import { ACTION_DRAG } from "./hotbar.ts";
import { readParams } from "./params.ts";
import { flip, press, submit } from "./press.ts";
import { oddsOf, prospectOf } from "./prospect.ts";

const paramsOf = (intent: Intent) => actionOf(kit().rules, intent.action)?.params?.(liveScene(), intent) ?? {};

const intentOn = (element: HTMLElement, key = "vdIntent") => JSON.parse(element.dataset[key] ?? "") as Intent;

function onClick(event: MouseEvent): unknown {
  const button = closest(event, "[data-vd-intent], [data-vd-wish]");
  // The second half of a double click is not a second wish.
  if (!button || event.detail > 1) return;
  if (button.dataset.vdWish) {
    const wish = JSON.parse(button.dataset.vdWish) as Wish;
    return "card" in wish ? flip(wish) : submit(wish);
  }
  const intent = intentOn(button);
  const form = button.closest("[data-vd-draft]");
  const args = { ...intent.args, ...(form && readParams(form, paramsOf(intent))) };
  return press({ ...intent, args }, event.shiftKey);
}

/** A field whose value goes through the rules, as one argument of an intent. */
async function onChange(event: Event): Promise<void> {
  const control = closest(event, "[data-vd-change]") as (Control & { checked?: boolean }) | null;
  if (!control) return;
  const intent = intentOn(control, "vdChange");
  const name = control.dataset.vdArg ?? "value";
  const param = paramsOf(intent)[name];
  let value: string | number | boolean | null = param?.kind === "flag" ? !!control.checked : control.value;
  if (param?.kind === "number") {
    const scene = liveScene();
    const actor = scene.find(intent.actor ?? "");
    const pool =
      actor &&
      kit()
        .summary(actor, scene)
        .pools.find(({ id }) => id === intent.args.pool);
    const current = pool?.value ?? Number(control.getAttribute("value") ?? initialOf(param));
    value = takeNumber(control, current, param, !!pool || param.min >= 0);
    if (value === current) value = null;
  } else settle(control, control.value);
  if (value !== null) await submit({ kind: "act", intent: { ...intent, args: { ...intent.args, [name]: value } } });
  redraw();
}

async function showOdds(event: Event): Promise<void> {
  const button = closest(event, "[data-vd-odds]");
  if (!button || game.tooltip.element === button) return;
  const { outlookHtml } = await import("../odds/outlook.ts");
  // A redraw may have made it something else meanwhile.
  if (!button.matches("[data-vd-odds]:is(:hover, :focus-visible)")) return;
  const scene = liveScene();
  const prospect = prospectOf(scene, intentOn(button));
  const odds = prospect.refusal ? null : oddsOf(scene, prospect.intent);
  if (!odds) return;
  const html = document.createElement("div");
  html.innerHTML = outlookHtml(kit().rules, scene, odds.action, odds.intent, word);
  if (button.ariaDescription)
    html.prepend(Object.assign(document.createElement("p"), { textContent: button.ariaDescription }));
  game.tooltip.activate(button, { html, cssClass: "vd vd-tip" });
}

/** Tooltips follow the pointer by themselves, but not the keyboard. */
function onFocus(event: Event): void {
  const source = closest(event, "[data-tooltip-text]:focus-visible");
  if (source) game.tooltip.activate(source);
  else void showOdds(event);
}

function onDragStart(event: DragEvent): void {
  const button = closest(event, "[data-vd-intent]");
  if (!button) return;
  event.stopPropagation();
  event.dataTransfer?.setData("text/plain", JSON.stringify({ type: ACTION_DRAG, intent: intentOn(button) }));
}

/** Makes every button and rules field below an element work. v14 can move a window out of the page, so this is not global. */
export function activate(root: HTMLElement): void {
  root.addEventListener("click", onClick);
  root.addEventListener("change", onChange);
  root.addEventListener("dragstart", onDragStart, { capture: true });
  root.addEventListener("pointerover", showOdds);
  root.addEventListener("focusin", onFocus);
  for (const leaving of ["pointerout", "focusout"]) {
    root.addEventListener(leaving, (event) => {
      const { element } = game.tooltip;
      const ours = element?.matches("[data-vd-odds], :not(:hover)") && element.contains(event.target as Node);
      if (ours && !element?.contains((event as FocusEvent).relatedTarget as Node | null)) game.tooltip.deactivate();
    });
  }
}

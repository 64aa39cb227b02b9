import type { Intent } from "../../engine/intent.ts";
import { unlessTooWide } from "../../engine/odds/chance.ts";
import { type GaugeOutlook, outlookOf } from "../../engine/odds/outlook.ts";
import { total } from "../../engine/odds/spread.ts";
import type { Action, Rules } from "../../engine/rules.ts";
import type { Id, Scene } from "../../engine/state.ts";
import { nameOf, plain, say, type Text } from "../../engine/text.ts";
import { type Column, columnsOf } from "./columns.ts";
import { BUDGETS, chanceOf, percent } from "./index.ts";

/** The runs that each pass may take, and how many targets are weighed. */
const LIMITS = { budget: BUDGETS.outlook, most: 12 };
/** More would not fit beside a button. */
const MOST_CHARTS = 6;

type Word = (text: Text) => string;

const escape = (text: string) => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

const signed = (by: number) => (by < 0 ? "−" : "+") + Math.round(Math.abs(by) * 100) / 100;

function moveOf({ least, most }: Column): Text {
  if (least !== most) return say("ODDS.range", { least: signed(least), most: signed(most) });
  return least ? plain(signed(least)) : say("ODDS.same");
}

function chartHtml(gauge: GaugeOutlook, whole: number, html: Word): string {
  const columns = columnsOf(gauge);
  if (!columns.some(({ least }) => least)) return "";
  const tallest = Math.max(...columns.map(({ chance }) => chance));
  const items = columns.map(
    (column) =>
      `<li${column.least ? "" : ' class="same"'}><span class="move">${html(moveOf(column))}</span> ` +
      `<span class="bar" style="height: ${((column.chance / tallest) * 2).toFixed(2)}em"></span>` +
      `<span class="share">${escape(percent(column.chance / whole))}</span></li>`,
  );
  return `<dt>${html(say(gauge.label))}</dt><dd><ol>${items.join("")}</ol></dd>`;
}

function statesHtml({ label, now, after }: GaugeOutlook, whole: number, html: Word): string {
  const states = [...after].flatMap(([value, chance]) => {
    if (value === now || typeof value === "number") return [];
    const state = value === null ? say("ODDS.ends") : say(value);
    return `<dd class="state">${html(say("ODDS.state", { chance: percent(chance / whole), state }))}</dd>`;
  });
  return states.length ? `<dt>${html(say(label))}</dt>${states.join("")}` : "";
}

function gaugeHtml(gauge: GaugeOutlook, html: Word): string {
  // Dividing by the whole makes a certain outcome exactly 1, whatever was lost to rounding.
  const whole = total([...gauge.after.values()]);
  return chartHtml(gauge, whole, html) + statesHtml(gauge, whole, html);
}

/** The tooltip of a vetted intent: its chance, and a chart of all that it may change. Empty if there is neither. */
export function outlookHtml(rules: Rules, scene: Scene, action: Action, intent: Intent, word: Word): string {
  const html: Word = (text) => escape(word(text));
  const chance = chanceOf(scene, action, intent);
  const outlook = unlessTooWide(() => outlookOf(rules, scene, action, intent, LIMITS));

  // Targets with the same prospects share a chart.
  const charts = new Map<string, { ids: Id[]; gauges: string }>();
  for (const actor of outlook?.actors ?? []) {
    const gauges = actor.gauges.map((gauge) => gaugeHtml(gauge, html)).join("");
    const key = `${actor.id === intent.actor}${gauges}`;
    if (gauges) charts.set(key, { ids: [...(charts.get(key)?.ids ?? []), actor.id], gauges });
  }
  const all = [...charts.values()];
  const omitted = (outlook?.omitted ?? 0) + all.slice(MOST_CHARTS).flatMap(({ ids }) => ids).length;

  const parts = [
    chance === null ? "" : `<p class="chance">${html(say("ODDS.chance", { chance: percent(chance) }))}</p>`,
    ...all.slice(0, MOST_CHARTS).map(({ ids, gauges }) => {
      const names = ids.map((id) => nameOf({ id }));
      return `<p class="who">${html(names.length > 1 ? say("ODDS.each", { names }) : plain(names))}</p><dl>${gauges}</dl>`;
    }),
    omitted ? `<p class="aside">${html(say("ODDS.omitted", { count: omitted }))}</p>` : "",
    outlook ? "" : `<p class="aside">${html(say("ODDS.tooWide"))}</p>`,
  ].join("");
  return parts && `<div class="vd-outlook">${parts}</div>`;
}

import { formula } from "../engine/dice.ts";
import { bonusOf, type GameEvent, type RollEvent, type RollRequest } from "../engine/events.ts";
import type { Kept } from "../engine/resolve.ts";
import { nameOf, say } from "../engine/text.ts";
import { type Done, roll20 } from "./api.ts";
import { type Named, shown, signed, word } from "./words.ts";

/** A row of a card: its class in the template, and its chat markup. */
export type Line = readonly [style: string, markup: string];

/** Nothing in it can start a roll, a query, an attribute call or a button, or close its field. */
export const escaped = (text: string): string =>
  text.replace(/\s+/g, " ").replace(/[&#<>{}[\]()|@%?~*`$\\]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** Data for a chat button, in characters that mean nothing to the chat. */
const pack = (data: unknown): string =>
  btoa(JSON.stringify(data).replace(/[^ -~]/g, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`))
    .replace(/=/g, "")
    .replace(/\+/g, "-")
    .replace(/\//g, ".");

export const unpack = (text: string): unknown => JSON.parse(atob(text.replace(/-/g, "+").replace(/\./g, "/")));

/** Runs `action` on the sheet of a character, given by id or as "selected". */
export const button = (label: string, character: string, action: string, data: unknown): Line => [
  "button",
  `[${escaped(label)}](~${character}|${action}||${pack(data)})`,
];

export const line = (style: string, text: string): Line => [style, escaped(text)];

function message(template: string, fields: readonly Line[]): string {
  return `&{template:${template}} ${fields.map(([key, value]) => `{{${key}=${value}}}`).join(" ")}`;
}

export function postCard(title: string, who: string, lines: readonly Line[], done: Done): void {
  const rows = lines.map(([style, markup], index): Line => [`${style} ${index}`, markup]);
  roll20.startRoll(message("maze", [line("title", title), line("who", who), ...rows]), ({ rollId }) => {
    roll20.finishRoll(rollId);
    done();
  });
}

const rollName = ({ who, label }: RollRequest, cast: readonly Named[]) =>
  who ? word(say("ROLL20.card.of", { name: nameOf({ id: who }), what: word(label, cast) }), cast) : word(label, cast);

/** Has Roll20's server throw the dice, in the open. */
export function throwDice(request: RollRequest, cast: readonly Named[], then: (kept: Kept) => void): void {
  const dice = formula(request.dice);
  const fields: Line[] = [line("label", rollName(request, cast)), ["formula", dice], ["dice", `[[${dice}]]`]];
  roll20.startRoll(message("mazedice", fields), ({ rollId, results }) => {
    roll20.finishRoll(rollId);
    then({ who: request.who, formula: dice, sum: Number(results.dice?.result) });
  });
}

function rollLines({ request, sum, total }: RollEvent, cast: readonly Named[]): Line[] {
  const { dice, terms = [], against } = request;
  const parts = [
    ...(dice.count ? [`${formula(dice)}: ${sum}`] : []),
    ...terms.map(({ label, value }) => `${word(label, cast)} ${signed(value)}`),
    ...(against ? [word(say("ROLL20.card.against", { what: word(against.label, cast), value: against.value }))] : []),
  ];
  return [
    ["roll", `${escaped(rollName(request, cast))} **${shown(total ?? sum + bonusOf(request))}**`],
    line("terms", parts.join(" · ")),
  ];
}

export function linesOf(event: GameEvent, cast: readonly Named[]): Line[] {
  if (event.type === "roll") return rollLines(event, cast);
  if (event.type === "margin") return [["roll", `${escaped(word("ROLL20.card.margin"))} **${signed(event.value)}**`]];
  if (event.type === "note") return [line(event.style ?? "note", word(event.text, cast))];
  if (event.type === "offer") return [];
  const { who, label, before, after } = event;
  return [
    line(
      "change",
      word(say("ROLL20.card.change", { name: nameOf({ id: who }), what: word(label, cast), before, after }), cast),
    ),
  ];
}

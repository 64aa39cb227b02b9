import { join } from "node:path";
import { afterAll, beforeEach, expect, test } from "vitest";
import { valueAt, withValue } from "../../module/engine/changes.ts";
import { sceneOf } from "../../module/engine/state.ts";
import { DEFAULT_OPTIONS, TABLE } from "../../module/games/maze-escape/rules/state.ts";
import { FIELDS, fromText, SECTIONS, toText } from "../../module/roll20/fields.ts";
import { NEW_SEAT, newRow, REMEMBERED, sectionOf } from "../../module/roll20/seat.ts";
import { projectRoot, readJson } from "../../tools/files.ts";
import { canonical } from "../../tools/replay/compare.ts";
import vocabulary from "../../tools/replay/maze-escape.ts";
import { LABELS } from "../support/labels.ts";
import { openRoll20 } from "../support/roll20/game.ts";

const game = await openRoll20();
afterAll(() => game.close());
beforeEach(() => game.clear());

const CASES = ["maze-escape", "maze-escape-skills"].flatMap((name) =>
  readJson(join(projectRoot, `tests/cases/${name}.json`)),
);

const BUTTONS = { acceptDeal: "deal", endTurn: "endturn", letGo: "letgo" };
const REACTIONS = { motherInLaw: /Mother-in-Law/, friendshipSpeech: /Speech on Friendship/ };

/** A member of a case's cast as Roll20 would have stored them. */
function stored(name, written) {
  const fighter = vocabulary.actor(name, name, written);
  const immune = Object.fromEntries((fighter.immune ?? []).map((id) => [id, true]));
  const seat = { ...NEW_SEAT, fighter: { ...NEW_SEAT.fighter, ...fighter }, form: { ...NEW_SEAT.form, immune } };
  const attrs = (value, fields, prefix = "") =>
    Object.entries(fields).map(([attr, { path }]) => [prefix + attr, toText(valueAt(value, path))]);
  const rows = fighter.items.flatMap((item) =>
    attrs(
      { ...item, source: item.key ?? "own" },
      SECTIONS[sectionOf(item)],
      `repeating_${sectionOf(item)}_-${item.key || item.id}_`,
    ),
  );
  const memory = JSON.stringify(Object.fromEntries(REMEMBERED.map((path) => [path, valueAt(seat, path)])));
  return { ...Object.fromEntries([...attrs(seat, FIELDS), ...rows]), memory };
}

async function read(sheet) {
  const attrs = await sheet.attrs();
  const typed = Object.entries(FIELDS).map(([attr, field]) => [field.path, fromText(field, attrs[attr])]);
  const values = [...typed, ...Object.entries(JSON.parse(attrs.memory))];
  const { fighter, form } = values.reduce((seat, [path, value]) => withValue(seat, path, value), NEW_SEAT);
  const items = Object.keys(attrs)
    .filter((attr) => attr.startsWith("repeating_clothes") && attr.endsWith("_wear"))
    .map((attr) => ({
      ...newRow("clothes"),
      equipped: true,
      wear: attrs[attr],
      piece: attrs[attr.replace(/wear$/, "piece")],
    }));
  const scene = sceneOf({ table: TABLE, options: DEFAULT_OPTIONS, actors: [] });
  return vocabulary.read({ ...fighter, items, side: form.ally ? "party" : "monsters" }, scene);
}

/** Answers the questions on the newest card, with the case's reaction if it has one, and applies the result. */
async function follow(reaction) {
  const decline = game.card.getByRole("link", { name: LABELS.get("MAZE.ask.decline") });
  while (await decline.count()) {
    await game.click(reaction ? game.card.getByRole("link", { name: REACTIONS[reaction.do] }) : decline);
  }
  await game.applyAll();
}

/** Presses a step's button. Gives false if the sheet has none. */
async function start(sheet, step) {
  if (step.malus) await sheet.type("modifier", String(-step.malus));
  if (step.piece) await sheet.choose("piece", step.piece);
  const action = { check: `check-${step.stat}`, escape: `escape-${step.status}`, ...BUTTONS }[step.do] ?? step.do;
  const skill = `[data-reprowid="-${step.do.toLowerCase()}"] [name=act_use]`;
  const button = sheet.root.locator(`${skill}, [name="act_${action}"]`).filter({ visible: true });
  if (!(await button.count())) return false;
  await game.click(button);
  return true;
}

/** Gives whether anything came of it. */
async function act(sheets, cast, step, reaction) {
  const challenges = () => game.chat.getByRole("link", { name: "Answer", exact: true }).count();
  const before = await challenges();
  if (step.do in REACTIONS) return (await game.card.getByRole("link", { name: REACTIONS[step.do] }).count()) > 0;
  if (!(await start(sheets[step.actor], step)) || (await sheets[step.actor].notice())) return false;
  if ((await challenges()) === before) return follow(reaction).then(() => true);
  const isMonster = (name) => cast[name].type === "monster";
  const answering = step.target
    ? [step.target]
    : Object.keys(cast).filter((name) => isMonster(name) !== isMonster(step.actor));
  let allowed = false;
  for (const name of answering) {
    await sheets[name].answer();
    allowed ||= !(await game.card.textContent()).includes(LABELS.get("ROLL20.card.refused"));
    await follow(reaction);
  }
  return allowed;
}

/** The GM's steps are taken on each sheet. */
async function direct(sheets, cast, step) {
  if (step.do === "afflict") {
    await sheets[step.target].choose("status", step.status);
    await sheets[step.target].press("afflict");
    return game.applyAll();
  }
  const levels = Object.values(cast).flatMap(({ type, level = 0 }) => (type === "monster" ? level : []));
  const button = {
    endRound: "endround",
    endEncounter: step.won ? "won" : "lost",
    rest: step.safe ? "rest" : "rest-unsafe",
  };
  for (const [name, sheet] of Object.entries(sheets)) {
    if (step.won && cast[name].type !== "monster") await sheet.type("levels", levels.join(", "));
    await sheet.press(button[step.do]);
  }
}

test.each(CASES.map((each) => [each.name, each]))("%s", async (_name, { cast, steps, expect: expected = {} }) => {
  const sheets = {};
  for (const [name, written] of Object.entries(cast)) sheets[name] = await game.add(name, stored(name, written));

  for (const [index, step] of steps.entries()) {
    if (step.do in REACTIONS && !step.refused) continue;
    const next = steps[index + 1];
    const reaction = next?.do in REACTIONS && !next.refused ? next : undefined;
    // An actor throws their dice before the target's sheet can refuse.
    await game.page.evaluate(
      (dice) => (standIn.dice = dice),
      step.refused ? [50] : [...(step.dice ?? []), ...(reaction?.dice ?? [])],
    );
    if (step.actor) expect(await act(sheets, cast, step, reaction), `step ${index + 1} is allowed`).toBe(!step.refused);
    else await direct(sheets, cast, step);
    if (!step.refused) expect(await game.page.evaluate("standIn.dice"), "dice left over").toEqual([]);
    if (step.result) {
      const verdict = LABELS.get(`MAZE.verdict.${step.result}`).replace("{name}", step.actor);
      expect(await game.card.locator(".sheet-line").allTextContents()).toContain(verdict);
    }
  }

  for (const [name, fields] of Object.entries(expected)) {
    const actual = await read(sheets[name]);
    for (const [field, value] of Object.entries(fields))
      expect(canonical(actual[field]), `${name}.${field}`).toBe(canonical(value));
  }
});

import { withValue } from "../engine/changes.ts";
import { type Intent, intend } from "../engine/intent.ts";
import { readNumber, notANumber } from "../foundry/controls/numbers.ts";
import { usable, xpAward } from "../games/maze-escape/rules/index.ts";
import { HOLDS, MARKS, STATS, STATUSES } from "../games/maze-escape/rules/terms.ts";
import { actionOf } from "../engine/vet.ts";
import { challenge } from "./challenge.ts";
import { alone, type Finish, play } from "./exchange.ts";
import { sceneWith, SHEET_RULES } from "./scene.ts";
import { NEW_SEAT, type Seat } from "./seat.ts";
import { word } from "./words.ts";

/** `row` is the id of the item in whose row the button is. */
export type Press = (seat: Seat, finish: Finish, row: string) => void;

type Args = Intent["args"];

/** Adds the form's modifier and piece of clothing where the action takes them. A modifier counts once. */
function prepared(seat: Seat, action: string, args: Args): [Seat, Intent] {
  const { modifier, piece } = seat.form;
  const bare = intend(action, seat.fighter.id, [], args);
  const params = actionOf(SHEET_RULES, action)?.params?.(sceneWith([seat]), bare) ?? {};
  const more = { ...(params.modifier && { modifier }), ...(params.piece && piece !== "any" && { piece }) };
  return [params.modifier ? withValue(seat, "form.modifier", 0) : seat, { ...bare, args: { ...args, ...more } }];
}

/** An action that needs no other sheet. */
export const own =
  (action: string, args: (seat: Seat, row: string) => Args = () => ({})): Press =>
  (before, finish, row) => {
    const [seat, intent] = prepared(before, action, args(before, row));
    play(seat, alone(seat, intent), finish);
  };

const contested =
  (action: string, args: (seat: Seat, row: string) => Args = () => ({})): Press =>
  (seat, finish, row) =>
    challenge(...prepared(seat, action, args(seat, row)), finish);

/** One of the GM's actions for the whole table, which each sheet takes for itself. */
function shared(seat: Seat, finish: Finish, action: string, args: Args = {}, targets: string[] = []): void {
  play(seat, alone(seat, intend(action, null, targets, args)), finish);
}

/** Everyone's ties end together, so no other sheet needs telling. */
const untied = (seat: Seat): Seat => ({ ...seat, ties: [] });

const rest =
  (safe: boolean): Press =>
  (seat, finish) =>
    shared(untied(seat), finish, "rest", { safe }, [seat.fighter.id]);

const end =
  (won: boolean): Press =>
  (seat, finish) => {
    const typed = seat.form.levels.split(/[\s,;+]+/).filter(Boolean);
    const bad = typed.find((each) => (readNumber(each) ?? -1) < 0);
    if (bad) return finish(word(notANumber(bad)));
    const xp = xpAward(
      won,
      typed.map((each) => readNumber(each) ?? 0),
    );
    shared(untied(withValue(seat, "form.levels", "")), finish, "endEncounter", { won, ...(won && { xp }) });
  };

const levelUp: Press = (seat, finish, row) => {
  const { gain, up, skill } = seat.form;
  const args = () => ({ gain, ...(gain === "stats" && up), ...(gain === "skill" && { source: skill }) });
  own("levelUp", args)(withValue(seat, "form.up", NEW_SEAT.form.up), finish, row);
};

const step = (pool: "rp" | "lp", by: number) =>
  own("adjust", ({ fighter }) => ({ pool, value: fighter[pool].value + by }));

const each = <Id extends string>(ids: readonly Id[], name: string, make: (id: Id) => Press) =>
  Object.fromEntries(ids.map((id) => [`${name}-${id.toLowerCase()}`, make(id)]));

/** By the name of the button, without its `act_`. */
export const BUTTONS: Readonly<Record<string, Press>> = {
  attack: contested("attack"),
  sex: contested("sex"),
  persuade: contested("persuade"),
  deal: contested("acceptDeal"),
  ally: contested("ally"),
  strip: contested("strip"),
  free: contested("free"),
  other: own("other"),
  letgo: own("letGo"),
  expel: own("expel"),
  deliver: own("deliver"),
  ...each(["ordinary", "eggs"], "conceive", (kind) => own("conceive", () => ({ kind }))),
  ...each(STATS, "check", (stat) => own("check", ({ form }) => ({ stat, kind: form.check }))),
  ...each(HOLDS, "escape", (status) => own("escape", () => ({ status }))),
  ...each([...STATUSES, ...MARKS], "clear", (status) => own("setStatus", () => ({ status, active: false }))),
  ...each(["rp", "lp"], "less", (pool) => step(pool, -1)),
  ...each(["rp", "lp"], "more", (pool) => step(pool, 1)),
  afflict: own("afflict", ({ form }) => ({ status: form.status })),
  disengage: (seat, finish) => finish({ ...seat, ties: seat.ties.map((tie) => ({ ...tie, engaged: false })) }),
  endturn: own("endTurn"),
  endround: (seat, finish) => shared(seat, finish, "endRound"),
  won: end(true),
  lost: end(false),
  rest: rest(true),
  "rest-unsafe": rest(false),
  take: own("take", ({ form }) => ({ source: form.pick })),
  create: own("create", ({ fighter: { physique, intellect, sexuality, rp, lp } }) => ({
    physique,
    intellect,
    sexuality,
    rp: rp.max,
    lp: lp.max,
  })),
  levelup: levelUp,
  leveldown: own("levelDown"),
};

const inRow = (_seat: Seat, item: string) => ({ item });

export const ROW_BUTTONS: Readonly<Record<string, Press>> = {
  equip: own("equip", inRow),
  unequip: own("unequip", inRow),
  use(seat, finish, row) {
    const item = seat.fighter.items.find(({ id }) => id === row);
    (item && usable(item) && item.aim !== "self" ? contested : own)("use", inRow)(seat, finish, row);
  },
};

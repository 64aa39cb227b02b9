import { afterEach, expect, test, vi } from "vitest";
import { Roll, scriptDice } from "../../../host/client/dice/index.ts";
import { Hooks } from "../../../host/client/hooks.ts";
import { Localization } from "../../../host/client/i18n.ts";
import { TypeDataModel } from "../../../host/common/data-model.ts";
import { NumberField, SchemaField } from "../../../host/common/fields.ts";

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
  scriptDice([]);
});

test.each([
  ["2d6 + @bonus * 2", [3, 4], 3],
  ["3d6cs>=5", [4, 5, 6], 2],
  ["2d20kh - 1[tired]", [3, 17], 16],
  ["0d6", [], 0],
])("%s on %j totals %i", async (formula, faces, total) => {
  scriptDice(faces);
  expect((await new Roll(formula, { bonus: -2 }).evaluate()).total).toBe(total);
});

test("a face the die lacks, a broken formula and unawaited dice all throw", async () => {
  scriptDice([7]);
  await expect(new Roll("1d6").evaluate()).rejects.toThrow("a d6 cannot show");
  expect(() => new Roll("1d6 +")).toThrow("cannot read");
  expect(() => new Roll("1d6").evaluateSync()).toThrow("synchronously");
});

test("a stored roll comes back as its class only if that class is registered", async () => {
  class Check extends Roll {}
  const roll = await new Check("2d6", {}, { note: "x" }).evaluate();
  vi.stubGlobal("CONFIG", { Dice: { rolls: [Roll] } });
  expect(() => Roll.fromJSON(JSON.stringify(roll))).toThrow("not in CONFIG.Dice.rolls");
  CONFIG.Dice.rolls.push(Check);
  expect(Roll.fromJSON(JSON.stringify(roll))).toStrictEqual(roll);
});

test("a throwing listener is a console error, and false vetoes only in call", () => {
  const error = vi.spyOn(console, "error").mockImplementation(() => {});
  const last = vi.fn();
  Hooks.once("turn", () => JSON.parse("{"));
  Hooks.on("turn", () => false);
  Hooks.on("turn", last);
  expect(Hooks.call("turn", 1)).toBe(false);
  Hooks.callAll("turn", 2);
  expect(last.mock.calls).toEqual([[2]]);
  expect(error).toHaveBeenCalledOnce();
});

test("labels fall back to English, then to their key, and name a model's fields", async () => {
  const files = {
    "s/en.json": { A: { hi: "Hi {name}", "FIELDS.hp.max.label": "Most" } },
    "s/fr.json": { "A.no": "Non" },
  };
  vi.stubGlobal("fetch", async (path) => Response.json(files[path]));
  const i18n = new Localization("fr");
  vi.stubGlobal("game", { i18n });
  await i18n.initialize(
    ["en", "fr", "de"].map((lang) => ({ lang, path: `${lang}.json` })),
    "s",
  );
  expect([i18n.localize("A.no"), i18n.format("A.hi", { name: "Jo" }), i18n.localize("A")]).toEqual([
    "Non",
    "Hi Jo",
    "A",
  ]);

  class Hero extends TypeDataModel {
    static LOCALIZATION_PREFIXES = ["A"];
    static defineSchema = () => ({ hp: new SchemaField({ max: new NumberField() }) });
  }
  Localization.localizeDataModel(Hero);
  expect(Hero.schema.getField("hp.max").label).toBe("Most");
});

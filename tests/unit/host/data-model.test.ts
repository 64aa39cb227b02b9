import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { DataModel, TypeDataModel } from "../../../host/common/data-model.ts";
import * as fields from "../../../host/common/fields.ts";
import { _del, _replace } from "../../../host/common/operators.ts";
import { applyDiff, changesBetween, duplicate, mergeObject, parseUuid } from "../../../host/common/utils.ts";

const { ArrayField, EmbeddedDataField, NumberField, ObjectField, SchemaField, SetField, StringField } = fields;

class Purse extends DataModel {
  static defineSchema = () => ({ coins: new NumberField({ required: true, nullable: false, initial: 1 }) });
}

class Hero extends TypeDataModel {
  static defineSchema = () => ({
    mood: new StringField({ required: true, choices: ["calm", "cross"], initial: "calm" }),
    hp: new SchemaField({ value: new NumberField({ nullable: false, integer: true, min: 0, max: 9, initial: 5 }) }),
    tags: new SetField(new StringField()),
    bag: new ArrayField(new SchemaField({ name: new StringField({ required: true }), count: new NumberField() })),
    notes: new ObjectField(),
    purse: new EmbeddedDataField(Purse),
  });

  static migrateData(source) {
    if ("temper" in source) source.mood = source.temper;
    return super.migrateData(source);
  }
}

const play = (generation) => vi.stubGlobal("game", { release: { generation } });
afterEach(() => vi.unstubAllGlobals());

test("a source is migrated, cast, clamped, filled and stripped of unknown keys", () => {
  const hero = new Hero({ temper: " cross ", hp: { value: "11.2" }, tags: ["a"], stray: 1 });
  const source = { mood: "cross", hp: { value: 9 }, tags: ["a"], bag: [], notes: {}, purse: { coins: 1 } };
  expect(hero.toObject()).toStrictEqual(source);
  expect(hero.tags).toEqual(new Set(["a"]));
  expect(hero.purse.parent).toBe(hero);
});

test("an invalid update names its field and changes nothing", () => {
  const hero = new Hero();
  expect(() => hero.updateSource({ "hp.value": 1, bag: [{ count: "many" }] })).toThrow("bag.0.count: must be a finite");
  expect(() => hero.updateSource({ mood: "" })).toThrow("mood: may not be a blank string");
  expect(hero.toObject()).toEqual(new Hero().toObject());
});

test("an update returns only what changed, and replaces a list whole", () => {
  const hero = new Hero({ bag: [{ name: "rope", count: 2 }, { name: "lamp" }] });
  expect(hero.updateSource({ mood: "calm", "bag.0.name": "net" })).toStrictEqual({ bag: [{ name: "net" }] });
  expect(hero.updateSource({ "hp.value": 2 }, { dryRun: true })).toEqual({ hp: { value: 2 } });
  expect(hero.hp.value).toBe(5);
});

test.each([
  [13, { "notes.-=a": null, "notes.==b": { d: 1 } }],
  [14, { "notes.a": _del, "notes.b": _replace({ d: 1 }) }],
])("version %i deletes and replaces keys, and the diff survives JSON", (generation, update) => {
  play(generation);
  const hero = new Hero({ notes: { a: 1, b: { c: 1 } } });
  const twin = hero.clone();
  twin.updateSource(duplicate(hero.updateSource(update)));
  expect([hero.notes, twin.notes]).toEqual([{ b: { d: 1 } }, { b: { d: 1 } }]);
});

test("the changes between two objects turn one into the other", () => {
  const key = fc.constantFrom("a", "b", "c");
  const object = fc.object({ key, values: [fc.integer(), fc.constant(null)], maxDepth: 3 }).map(duplicate);
  const property = fc.property(object, object, (before, after) => {
    expect(applyDiff(before, changesBetween(before, after))).toEqual(after);
  });
  fc.assert(property, { seed: 1 });
});

test("prepared values are apart from the source until a reset", () => {
  const hero = new Hero();
  hero.hp.value = 8;
  expect([hero.toObject().hp.value, hero.toObject(false).hp.value]).toEqual([5, 8]);
  hero.reset();
  expect(hero.hp.value).toBe(5);
});

test("an effect's change is cast and kept within the field's bounds", () => {
  const field = Hero.schema.getField("hp.value");
  expect(field.fieldPath).toBe("system.hp.value");
  expect(field.applyChange(5, null, { mode: 2, value: "2" })).toBe(7);
  expect(field.applyChange(5, null, { type: "multiply", value: 3 })).toBe(9);
});

test("a field belongs to one schema", () => {
  const shared = new StringField();
  expect(() => new SchemaField({ a: shared, b: shared })).toThrow("may not be reused");
});

test("mergeObject deletes only when asked to", () => {
  expect(mergeObject({ a: 1 }, { "-=a": null })).toEqual({ a: 1, "-=a": null });
  expect(mergeObject({ a: 1, b: { c: 1 } }, { "-=a": null, "b.d": 2 }, { performDeletions: true })).toEqual({
    b: { c: 1, d: 2 },
  });
});

test("a UUID gives its pack, its primary document and the path below it", () => {
  const parsed = { pack: "sys.foes", documentId: "a", embedded: ["Item", "b"], type: "Item", id: "b" };
  expect(parseUuid("Compendium.sys.foes.Actor.a.Item.b")).toMatchObject(parsed);
  expect(parseUuid("nonsense")).toBeNull();
});

import { expect, test } from "vitest";
import { ArrayField, BooleanField, NumberField, SchemaField, StringField } from "../../../host/common/fields.ts";
import { repaired } from "../../../module/foundry/upkeep/repair.ts";

const whole = (initial) =>
  new NumberField({ required: true, nullable: false, integer: true, min: 0, max: 10, initial });

const schema = new SchemaField({
  pool: new SchemaField({ value: whole(5), max: whole(5) }),
  out: new BooleanField(),
  topics: new ArrayField(new StringField({ required: true, choices: ["a", "b"], initial: "a" })),
  clocks: new ArrayField(new SchemaField({ turns: whole(1) })),
});

function repair(value, partial = false) {
  const notes = [];
  return { value: repaired(schema, value, "system", (...note) => notes.push(note), partial), notes };
}

test("sound data is left as it is, and nothing absent is filled in", () => {
  const sound = { pool: { value: 3 }, topics: ["b"], clocks: [{ turns: 2 }] };
  expect(repair(sound)).toEqual({ value: sound, notes: [] });
});

test.each([
  ["7", 7],
  [" 7 left", 7],
  ["6,8", 7],
  [99, 10],
  ["many", 5],
  [null, 5],
  [{ deep: 1 }, 5],
])("%o in a number field becomes %i, and is reported", (was, now) => {
  expect(repair({ pool: { value: was, max: 8 } })).toEqual({
    value: { pool: { value: now, max: 8 } },
    notes: [["system.pool.value", was, now]],
  });
});

test("a list loses only its unreadable entries", () => {
  const { value, notes } = repair({ topics: ["b", "gone"], clocks: [{ turns: "x" }, { turns: 3 }] });
  expect(value).toEqual({ topics: ["b"], clocks: [{ turns: 1 }, { turns: 3 }] });
  expect(notes.map(([path]) => path)).toEqual(["system.topics.1", "system.clocks.0.turns"]);
});

test("a field that the model lacks is reported with its value", () => {
  expect(repair({ luck: 4, constructor: 1 })).toEqual({
    value: {},
    notes: [
      ["system.luck", 4, undefined],
      ["system.constructor", 1, undefined],
    ],
  });
});

test("a token's unreadable value gives way to its actor's", () => {
  expect(repair({ pool: { value: "many", max: 8 } }, true).value).toEqual({ pool: { max: 8 } });
});

test("repairing twice changes nothing more", () => {
  const { value } = repair({ pool: "none", out: "true", topics: 7, clocks: ["x"] });
  expect(repair(value)).toEqual({ value, notes: [] });
});

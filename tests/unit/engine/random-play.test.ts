import { expect, test } from "vitest";
import { say } from "../../../module/engine/text.ts";
import { checkRandomPlay } from "../../support/random-play.ts";
import { toyActor, toyRules, toySnapshot } from "./toy.ts";

const snapshot = toySnapshot(toyActor("ana"), toyActor("bo", { nimble: true }), toyActor("cy"));
const invariant = (scene) => expect(Math.min(...scene.everyone().map(({ hp }) => hp))).toBeGreaterThanOrEqual(0);

test("the engine's own actions keep an encounter playable and can all be undone", () => {
  const unstarted = { ...snapshot, table: { ...snapshot.table, round: 0 } };
  const allowed = checkRandomPlay({ rules: toyRules, snapshot: unstarted, invariant });
  expect(Object.keys(allowed).filter((name) => !allowed[name])).toEqual(["dodge"]);
});

test.each([
  [(play, actor) => play.set(actor, "hp", -1), /greater than/],
  [(play, actor) => play.set(actor, "hp", NaN), /is NaN/],
  [(_play, actor) => actor.tags.push("c"), /changed in place/],
  [(play) => play.note(say("TOY.unwritten")), /no label in lang\/ for TOY.unwritten/],
])("random play catches a faulty rule (%#)", (fault, message) => {
  const faulty = { label: "VD.plain", by: "owner", run: (play, { actor }) => void fault(play, play.scene.find(actor)) };
  const rules = { ...toyRules, actions: { faulty } };
  expect(() => checkRandomPlay({ rules, snapshot, invariant })).toThrow(message);
});

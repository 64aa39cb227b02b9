import { describe, expect, test } from "vitest";
import { intend } from "../../../module/engine/intent.ts";
import { replay } from "../../../tools/replay/run.ts";
import { memoryStage } from "../../../tools/replay/stage.ts";
import { toyActor, toySnapshot, toyVocabulary } from "./toy.ts";

const faultsOf = async (written) => (await replay(written, memoryStage(), async () => toyVocabulary)).join("; ");
const hit = { actor: "ana", do: "hit", target: "bo", dice: [5, 2] };
const scene = (steps, more = {}) => ({ name: "a case", game: "toy", cast: { ana: {}, bo: {} }, steps, ...more });
const nimble = { cast: { ana: {}, bo: { nimble: true } } };

describe("a scripted case", () => {
  test("passes when results and fields match, with ids as names and lists in any order", async () => {
    const written = scene([{ ...hit, result: "ana" }], { expect: { bo: { hp: 2, tags: ["b", "a"] } } });
    expect(await faultsOf(written)).toBe("");
  });

  test.each([
    [scene([hit], { expect: { bo: { hp: 3 } } }), "bo.hp: expected 3, got 2"],
    [scene([{ ...hit, result: "bo" }]), 'step 1 (hit): result: expected "bo", got "ana"'],
    [scene([hit], { extra: 1 }), 'unknown field "extra"'],
    [scene([hit], { cast: { ana: { luck: 1 }, bo: {} } }), 'ana has the unknown field "luck"'],
    [scene([{ ...hit, zone: 1 }]), 'step 1: hit has the unknown field "zone"'],
    [scene([{ ...hit, do: "constructor" }]), 'unknown action "constructor"'],
    [scene([{ ...hit, target: "cy" }]), 'nobody in the cast is called "cy"'],
    [scene([hit], { expect: { cy: {} } }), 'nobody in the cast is called "cy"'],
    [scene([hit], { expect: { bo: { luck: null } } }), 'bo has no field "luck"'],
    [scene([{ ...hit, dice: [5, 2, 1] }]), "dice left over: 1"],
    [scene([{ ...hit, dice: [5] }]), "dice missing: there is no sum for roll 2 (1d6)"],
    [scene([{ ...hit, dice: [7, 1] }]), "roll 1 (1d6) cannot show 7"],
    [scene([{ ...hit, dice: ["5", 1] }]), 'dice must be numbers, not "5"'],
    [scene([{ ...hit, dice: [], refused: true }]), "expected a refusal"],
    [scene([{ ...hit, refused: true }]), "expected a refusal"],
    [scene([{ ...hit, target: "ana" }]), "the rules refused it"],
    [scene([{ ...hit, target: "ana", refused: true }]), "dice left over: 5, 2"],
    [[], "a case must be an object"],
  ])("fails with a line that names the cause (%#)", async (written, fault) => {
    expect(await faultsOf(written)).toContain(fault);
  });

  test("fails for a game that has no vocabulary", async () => {
    expect(await replay(scene([], { game: "stage" }))).toEqual(['unknown game "stage"']);
  });

  test("lets a reaction answer the step before it, and its dice follow", async () => {
    const steps = [hit, { actor: "bo", do: "dodge", dice: [6] }];
    expect(await faultsOf(scene(steps, { ...nimble, expect: { bo: { hp: 3, nimble: false } } }))).toBe("");
  });

  test("runs a reaction on its own when nobody asks for it", async () => {
    const steps = [hit, { actor: "bo", do: "dodge", refused: true }];
    expect(await faultsOf(scene(steps))).toBe("");
    expect(await faultsOf(scene([hit, { ...steps[1], dice: [6] }], nimble))).toContain("expected a refusal of dodge");
  });

  test("takes endTurn and endRound from the engine", async () => {
    expect(await faultsOf(scene([{ actor: "ana", do: "endTurn" }, { do: "endRound" }]))).toBe("");
  });
});

describe("a card saved as a case", () => {
  const report = {
    name: "a card",
    game: "toy",
    scene: toySnapshot(toyActor("ana"), toyActor("bo", { nimble: true })),
    intent: intend("hit", "ana", ["bo"]),
    gm: false,
    dice: [5, 2],
    answers: [{ who: "bo", prompt: "VD.plain", value: "take" }],
    changes: [{ actor: "bo", path: "hp", before: 3, after: 2 }],
  };

  test("passes when the rules make its changes", async () => expect(await faultsOf(report)).toBe(""));

  test("names each change that differs", async () => {
    expect(await faultsOf({ ...report, dice: [1, 2] })).toBe("bo.hp: expected 3 to 2, got no change");
  });

  test("fails without an answer that the rules need", async () => {
    expect(await faultsOf({ ...report, answers: [] })).toContain("no fitting answer");
  });
});

import { type Intent, intend } from "../../../engine/intent.ts";
import { vet } from "../../../engine/vet.ts";
import { abilityIntent, nextMove, opponentsOf, RULES, usable } from "../rules/index.ts";
import { aimRefusal, PERSUASION } from "../rules/limits.ts";
import { BLANK_MOVE, type Move } from "../rules/parts.ts";
import type { Character, MazeScene } from "../rules/state.ts";

/** What a character does with their turn. Every policy escapes a hold first, and falls back on the better stat. */
export type Policy = (scene: MazeScene, character: Character) => Intent;

function ifLegal(scene: MazeScene, intent: Intent): Intent | undefined {
  const vetted = vet(RULES, scene, intent, { gm: false });
  return vetted.refusal ? undefined : vetted.intent;
}

function only(action: Move["action"], pick: Move["pick"]): Policy {
  const plan = [{ ...BLANK_MOVE, action, pick }];
  return (scene, character) => nextMove(scene, character, plan);
}

/** Many skills only set a foe up, so they take every other round. Several skills take turns. */
const skills: Policy = (scene, character) => {
  const { round } = scene.table;
  const hostile = round % 2 ? character.items.filter(usable).filter(({ aim }) => aim.startsWith("opponent")) : [];
  for (const item of round === 1 ? hostile : []) {
    const opening = item.timing === "opening" && ifLegal(scene, abilityIntent(character, item));
    if (opening) return opening;
  }
  const plan = hostile.map(({ id }): Move => ({ ...BLANK_MOVE, action: "special", special: id, pick: "weakest" }));
  const first = ((round - 1) / 2) % plan.length;
  return nextMove(scene, character, [...plan.slice(first), ...plan.slice(0, first)]);
};

/** The first offer is nearly certain to come, and would say nothing about a monster. */
const GOOD_DEAL = 3;

const persuade: Policy = (scene, character) => {
  const bargaining = opponentsOf(scene, character).some(
    (foe) => foe.type === "monster" && foe.deal < GOOD_DEAL && !aimRefusal(scene, character, PERSUASION, foe),
  );
  return ifLegal(scene, intend(bargaining ? "persuade" : "acceptDeal", character.id)) ?? nextMove(scene, character);
};

export const POLICIES = {
  best: (scene, character) => nextMove(scene, character),
  attack: only("attack", "weakest"),
  sex: only("sex", "highestLp"),
  skills,
  persuade,
} satisfies Record<string, Policy>;

export type PolicyId = keyof typeof POLICIES;

import type { Text } from "../../../engine/text.ts";
import { countOf, has, hasTrait } from "./derived.ts";
import { wears } from "./equipment.ts";
import type { Condition, Who } from "./parts.ts";
import { engagementOf } from "./sides.ts";
import type { Fighter, MazeScene } from "./state.ts";
import { about, statusName } from "./words.ts";

function isTrue(scene: MazeScene, { kind, status, amount, piece, trait }: Condition, fighter: Fighter): boolean {
  switch (kind) {
    case "status":
      return has(fighter, status, scene) && (countOf(scene, fighter, status) || 1) >= amount;
    case "wears":
      return wears(fighter, piece);
    case "trait":
      return hasTrait(fighter, trait);
    case "rpAtMost":
      return fighter.rp.value <= amount;
    case "lpAtLeast":
      return fighter.lp.value >= amount;
    case "engaged":
      return !!engagementOf(scene, fighter.id);
    case "sentient":
      return fighter.type === "character" || fighter.sentient;
    case "roundAtLeast":
      return scene.table.round >= amount;
  }
}

/** The first condition that a fighter fails, of those about the user, about the target, or else of all. */
export function unmet(scene: MazeScene, conditions: readonly Condition[], fighter: Fighter, who?: Who) {
  for (let at = 0; at < conditions.length; at++) {
    const each = conditions[at] as Condition;
    if ((!who || each.who === who) && isTrue(scene, each, fighter) === each.not) return each;
  }
  return undefined;
}

export function conditionRefusal(
  scene: MazeScene,
  conditions: readonly Condition[],
  fighter: Fighter,
  who: Who,
): Text | null {
  const failed = unmet(scene, conditions, fighter, who);
  if (!failed) return null;
  const { kind, not, amount, status, piece, trait } = failed;
  return about(`${not ? "needsNot" : "needs"}.${kind}`, fighter, {
    amount,
    status: statusName(status),
    piece: about(`piece.${piece}`),
    trait: about(`trait.${trait}.name`),
  });
}

import { intend } from "../../../engine/intent.ts";
import { foresee } from "../../../foundry/controls/prospect.ts";
import { liveScene } from "../../../foundry/scene.ts";
import { BLANK } from "../rules/blanks.ts";
import { budgetOf, pieceOf, traitOf, weaponOf } from "../rules/index.ts";
import type { Character, Weapon } from "../rules/state.ts";
import { BUDGET, PIECES, STATS } from "../rules/terms.ts";
import { catalogue } from "./catalogue.ts";

const sharesOf = ({ physique, intellect, sexuality, rp, lp }: Character) => ({
  physique,
  intellect,
  sexuality,
  rp: rp.max,
  lp: lp.max,
});

/** M22: a starting weapon rolls 5d20 and adds nothing. */
const isStarter = (weapon: Weapon) =>
  !weapon.effects.length &&
  (["count", "faces", "attack", "defence", "noCritical"] as const).every((key) => weapon[key] === BLANK.weapon[key]);

/** What may fill each slot that is still empty. */
async function startingGear(character: Character) {
  const [weapons, clothes] = await Promise.all([catalogue("weapon"), catalogue("clothing")]);
  const slots = [
    { slot: "weapon", filled: weaponOf(character), choices: weapons.filter(({ item }) => isStarter(item)) },
    ...PIECES.map((slot) => ({
      slot,
      filled: pieceOf(character, slot),
      choices: clothes.filter(({ item }) => item.piece === slot),
    })),
  ];
  return slots.filter(({ filled, choices }) => !filled && choices.length);
}

/** `gear` holds UUIDs by slot. */
export const creating = (stored: Character, gear: Readonly<Record<string, string>> = {}) =>
  intend("create", stored.id, [], { ...sharesOf(stored), ...gear });

export const creationView = async (stored: Character) => ({
  stats: STATS.map((id) => ({ id, label: `MAZE.stat.${id}`, value: stored[id], trait: traitOf(id, stored[id]) })),
  pools: (["rp", "lp"] as const).map((id) => ({ id, value: stored[id].max })),
  budget: BUDGET,
  left: budgetOf(sharesOf(stored)),
  refusal: foresee(liveScene(), creating(stored)).refusal,
  gear: await startingGear(stored),
});

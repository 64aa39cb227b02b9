import { formula } from "../engine/dice.ts";
import type { RollRequest } from "../engine/events.ts";
import type { Kept } from "../engine/resolve.ts";

/** Holds the dice alone. Modifiers stay on the card, where each viewer's filter can reach them. */
export class VelvetRoll<Data extends Record<string, unknown> = Record<string, never>> extends foundry.dice.Roll<Data> {
  get faces(): number[] {
    return this.dice.flatMap((die) => die.results.map(({ result }) => result));
  }
}

/** A stored roll names its class, which lets modules tell the kinds apart. */
class ContestRoll<Data extends Record<string, unknown> = Record<string, never>> extends VelvetRoll<Data> {}
export class CheckRoll<Data extends Record<string, unknown> = Record<string, never>> extends VelvetRoll<Data> {}
class SaveRoll<Data extends Record<string, unknown> = Record<string, never>> extends VelvetRoll<Data> {}

const BY_KIND = { contest: ContestRoll, check: CheckRoll, save: SaveRoll };

export function registerRolls(): void {
  CONFIG.Dice.rolls.push(VelvetRoll, ...Object.values(BY_KIND));
}

export async function throwDice(request: RollRequest): Promise<{ roll: VelvetRoll; kept: Kept }> {
  const dice = formula(request.dice);
  const roll = new (request.kind ? BY_KIND[request.kind] : VelvetRoll)(dice);
  // A prompt for manual dice would hold up everyone's queue.
  await roll.evaluate({ allowInteractive: false });
  return { roll, kept: { who: request.who, formula: dice, sum: roll.total ?? 0, faces: roll.faces } };
}

interface DiceSoNice {
  waitFor3DAnimationByMessageID(id: string): Promise<unknown>;
}

export const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

const USUAL_ANIMATION = 2500;
const LONGEST_ANIMATION = 4000;

const diceSoNice = () => (game as { dice3d?: DiceSoNice }).dice3d;

export const longestDiceWait = (): number => (diceSoNice() ? LONGEST_ANIMATION : 0);

/** Waits for a message's 3D dice, but never for long. A background tab plays none, while the players' do. */
export async function diceLanded(messageId: string): Promise<void> {
  const dice3d = diceSoNice();
  if (!dice3d) return;
  if (document.hidden) return sleep(USUAL_ANIMATION);
  await Promise.race([dice3d.waitFor3DAnimationByMessageID(messageId).catch(() => {}), sleep(LONGEST_ANIMATION)]);
}

import { type Duelist, type EnferiaOptions, type Garment, STATS } from "./state.ts";

type Energetic = Pick<Duelist, "type" | "stats" | "drained"> & { readonly items: readonly Pick<Garment, "energy">[] };

/** E2, E10, E11 */
const ENERGY_PER_POINT = { enferiaStandard: 5, enferiaNonStrippable: 3, enferiaNonCombatant: 0 } as const;

/** E1 */
export const statTotal = ({ stats }: Pick<Duelist, "stats">): number =>
  STATS.reduce((sum, stat) => sum + stats[stat], 0);

export const garmentEnergy = (options: EnferiaOptions, garment: Pick<Garment, "energy">): number =>
  garment.energy ?? options.garmentEnergy;

/** The whole outfit counts, worn or not, so that a Strip never moves the maximum. */
const outfitEnergy = (options: EnferiaOptions, actor: Energetic): number =>
  actor.type === "enferiaStandard" ? actor.items.reduce((sum, item) => sum + garmentEnergy(options, item), 0) : 0;

export const maxEnergy = (options: EnferiaOptions, actor: Energetic): number =>
  Math.max(0, ENERGY_PER_POINT[actor.type] * statTotal(actor) + outfitEnergy(options, actor));

export const energyOf = (options: EnferiaOptions, actor: Energetic): number =>
  Math.max(0, maxEnergy(options, actor) - actor.drained);

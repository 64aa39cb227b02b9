import { ID } from "./id.ts";
import { readSetting } from "./settings.ts";

export const MODES = ["public", "gm", "blind", "self"] as const;

/** Who may see a roll. */
export type Mode = (typeof MODES)[number];

export const isV14 = (): boolean => game.release.generation >= 14;

/** The visibility chosen in the chat box. v13 names its modes "gmroll" and so on, and v14 adds "ic". */
export function chosenMode(): Mode {
  const chosen = readSetting<string>(isV14() ? "messageMode" : "rollMode", "core");
  return MODES.find((mode) => chosen.startsWith(mode)) ?? "public";
}

/** v13 copies an item's effects onto its actor unless told not to. v14 has no such switch. */
export function keepEffectsOnItems(): void {
  if (!isV14()) CONFIG.ActiveEffect.legacyTransferral = false;
}

/** v14's list is a proxy that assigning an array refills, so this works on both. */
export function setStatusEffects(statuses: readonly { id: string; name: string; img: string; hud: boolean }[]): void {
  CONFIG.statusEffects = statuses.map((status) => ({ ...status, flags: { [ID]: { mirror: true } } as object }));
}

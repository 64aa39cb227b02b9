import { initialOf } from "../engine/intent.ts";
import type { Game } from "./game.ts";
import { boundsOf, readSetting, setting } from "./settings.ts";

const worldFlag = (key: string) => setting<boolean>(key, false, { scope: "world", label: `VD.option.${key}` });

/** The world options that every game has. */
export const options = {
  confirm: worldFlag("confirm"),
  playerUndo: worldFlag("playerUndo"),
  openNumbers: worldFlag("openNumbers"),
  openOdds: worldFlag("openOdds"),
};

const keyOf = (owner: Game, name: string) => `${owner.id}-${name}`;

export function registerOptions(current: Game, onChange: () => void): void {
  for (const option of Object.values(options)) option.register({ onChange });
  for (const [name, param] of Object.entries(current.options)) {
    const given = { scope: "world", label: String(param.label), onChange, ...boundsOf(param) } as const;
    setting(keyOf(current, name), initialOf(param), given).register();
  }
}

export const gameOptions = (current: Game): object =>
  Object.fromEntries(Object.keys(current.options).map((name) => [name, readSetting(keyOf(current, name))]));

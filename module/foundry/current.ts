import type { Game, Kit } from "./game.ts";
import { template } from "./id.ts";
import { type Setting, setting } from "./settings.ts";

const SHARED_PARTIALS = "badges budget button header item notes number param pool question tabs topics".split(" ");

let all: readonly [Game, ...Game[]];
let chosen: Game;
let choice: Setting<string>;
let loaded: Kit | undefined;
let loading: Promise<Kit>;

export const games = (): readonly Game[] => all;

/** The game that this world plays. */
export const currentGame = (): Game => chosen;

/** Its rules and sheets. Await `kitLoaded` first wherever Foundry may call before `ready`. */
export function kit(): Kit {
  if (!loaded) throw new Error("The game's rules are still loading");
  return loaded;
}

export const kitLoaded = (): Promise<Kit> => loading;

export const gameOf = (type: string): Game | undefined => all.find((each) => type in each.actors || type in each.items);

export const belongs = (document: { readonly type: string }): boolean => gameOf(document.type) === chosen;

async function load(): Promise<Kit> {
  const shared = Object.fromEntries(SHARED_PARTIALS.map((name) => [`vd-${name}`, `parts/${name}`]));
  const loadPartials = (paths: Readonly<Record<string, string>> = {}) =>
    foundry.applications.handlebars.loadTemplates(
      Object.fromEntries(Object.entries(paths).map(([name, path]) => [name, template(path)])),
    );
  const [result] = await Promise.all([chosen.load(), loadPartials(shared)]);
  await loadPartials(result.partials);
  return (loaded = result);
}

/** Until the GM picks one, a world plays the first. */
export function chooseGame(offered: readonly [Game, ...Game[]]): void {
  all = offered;
  const choices = Object.fromEntries(all.map(({ id, labels }) => [id, `${labels}.name`]));
  const onChange = () => foundry.utils.debouncedReload();
  choice = setting("game", all[0].id, { scope: "world", label: "VD.option.game", choices, onChange });
  choice.register();
  chosen = all.find(({ id }) => id === choice.get()) ?? all[0];
  loading = load();
}

/** Every client then reloads, so that none goes on with the other game's rules. */
export const switchGame = (id: string): Promise<unknown> => choice.set(id);

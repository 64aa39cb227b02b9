import { say, type Text } from "../../engine/text.ts";
import { addHold } from "../holds.ts";
import { isActiveGM } from "../socket.ts";
import { notify, word } from "../viewer.ts";
import { FORMAT } from "./format.ts";
import { upkeep, UPKEEP_WRITE } from "./state.ts";

let opened = FORMAT;
let stored = "";

function mismatch(): Text | null {
  if (opened === FORMAT) return null;
  return say(opened > FORMAT ? "UPKEEP.newer" : "UPKEEP.older", { world: opened, system: FORMAT });
}

/** The models would write this version's shape into documents of another. */
function guardDocuments(reason: Text): void {
  const guard = (...args: unknown[]) => {
    // The operation comes before the user's id in each of these hooks.
    if (UPKEEP_WRITE in (args.at(-2) as object)) return true;
    notify(reason);
    return false;
  };
  for (const name of ["Actor", "Item"] as const) {
    for (const verb of ["preCreate", "preUpdate", "preDelete"] as const) Hooks.on(`${verb}${name}`, guard);
  }
}

/** Loading a document drops the fields that its model no longer has, and a step needs just those. */
function copyStored(): string {
  const { actors, items, scenes } = game.data;
  return JSON.stringify({ actors, items, scenes: scenes?.map(({ _id, name, tokens }) => ({ _id, name, tokens })) });
}

/** Call during `init`, before Foundry makes documents of the world's data. */
export function registerUpkeep(): void {
  upkeep.register({ onChange: (now) => void (now.runs !== runs && foundry.utils.debouncedReload()) });
  const { runs, format } = upkeep.get();
  opened = format || FORMAT;
  stored = copyStored();
  addHold(mismatch);
  const reason = mismatch();
  if (reason) guardDocuments(reason);
}

const hasInvalid = () =>
  [game.actors, game.items, ...game.actors.map(({ items }) => items)].some((each) => each.invalidDocumentIds.size);

/** Call during `ready`. The runner and its window are loaded only if there is something to do or to read. */
export async function openUpkeep(): Promise<void> {
  const world = stored;
  stored = "";
  const reason = mismatch();
  if (reason) ui.notifications?.warn(word(reason), { permanent: true });
  if (opened > FORMAT || !isActiveGM()) return;
  if (!upkeep.get().format) await upkeep.set({ ...upkeep.get(), format: FORMAT });
  if (!reason && !upkeep.get().unread && !hasInvalid()) return;
  const { showUpkeep } = await import("./runner.ts");
  await showUpkeep(JSON.parse(world), opened);
}

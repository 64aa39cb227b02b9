import { isRecord } from "../../engine/changes.ts";
import type { Intent } from "../../engine/intent.ts";
import { actionOf, titleOf } from "../../engine/vet.ts";
import { currentGame, kit } from "../current.ts";
import { withSources } from "../scene.ts";
import { actorOf } from "../state.ts";
import { notify, Viewer } from "../viewer.ts";

export const ACTION_DRAG = "VelvetAction";

/** With no slot named, it takes the first that is free. */
export async function addToHotbar(intent: Intent, slot?: number): Promise<void> {
  const action = actionOf(kit().rules, intent.action);
  if (!action) return;
  if (!game.user.can("MACRO_SCRIPT")) return notify("VD.notice.noMacros");
  const viewer = new Viewer();
  const title = viewer.word(await withSources(game.user, (scene) => titleOf(action, scene, intent)));
  const name = intent.actor ? `${title} (${viewer.name(intent.actor)})` : title;
  const img =
    actorOf(intent.actor)?.items.find((item) => Object.values(intent.args).includes(item.id ?? ""))?.img ??
    currentGame().img;
  const command = `game.system.api.use(${JSON.stringify(intent)});`;
  const made = game.macros.find((macro) => macro.isOwner && macro.command === command && macro.name === name);
  const macro = made ?? (await Macro.implementation.create({ name, type: "script", img, command }));
  let free = 1;
  while (game.user.hotbar[free]) free++;
  if (macro) await game.user.assignHotbarMacro(macro, slot ?? free);
}

export function acceptHotbarDrops(): void {
  Hooks.on("hotbarDrop", (_hotbar, data: unknown, slot) => {
    if (!isRecord(data) || data.type !== ACTION_DRAG) return true;
    void addToHotbar(data.intent as Intent, Number(slot));
    return false;
  });
}

import { involvedIn } from "../../engine/intent.ts";
import { LINE, titleOf, topicsOf, actionOf } from "../../engine/vet.ts";
import { kit } from "../current.ts";
import type { Button } from "../game.ts";
import { percent } from "../odds/index.ts";
import { drawnScene } from "../scene.ts";
import { Viewer } from "../viewer.ts";
import { oddsOf, prospectOf } from "./prospect.ts";

/** What the `vd-button` partial draws, or null for a button that is left out. */
export function buttonView(button: Button | null | undefined) {
  if (!button) return null;
  const scene = drawnScene();
  const { intent, icon, compact, primary, hint } = button;
  const prospect = prospectOf(scene, intent);
  const { refusal } = prospect;
  const action = actionOf(kit().rules, intent.action);
  if (!action || refusal === LINE || (refusal && button.onlyIfLegal)) return null;
  const present = involvedIn(intent).every((id) => scene.find(id));
  // A drawing cannot wait for an item to be fetched, so it words the button without it.
  const unfetched = { ...scene, source: () => undefined };
  const viewer = new Viewer().about(present ? topicsOf(action, unfetched, intent) : []);
  const label = viewer.word(button.label ?? (present ? titleOf(action, unfetched, intent) : action.label));
  const odds = prospect.refusal || compact ? null : oddsOf(scene, prospect.intent);
  const detail = refusal ?? hint;
  const description = detail && viewer.word(detail);
  const tooltip = compact ? [label, description].filter(Boolean).join(": ") : description;
  return {
    intent,
    label,
    icon,
    compact,
    primary,
    description,
    tooltip,
    refused: !!refusal,
    chance: odds && percent(odds.chance),
  };
}

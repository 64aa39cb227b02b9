import { barred } from "../../../engine/state.ts";
import { say } from "../../../engine/text.ts";
import { type EnferiaScene, STATUS_TOPICS } from "../rules/state.ts";

/** The rule that each line restates. */
const SECTIONS = {
  inferred: { garments: "E2", defense: "E3", weakness: "E4", hit: "E5", exhaust: "E6", strip: "E6", grapple: "E6" },
  written: { attack: "E5", stats: "E7", helpless: "E8", rest: "E9", raise: "E12" },
};

/** The rules in brief, with this world's numbers. */
export function helpView(scene: EnferiaScene) {
  const { weakness, ...numbers } = scene.options;
  const unused: Record<string, boolean> = {
    weakness: !weakness,
    strip: barred(scene, STATUS_TOPICS.stripped),
    grapple: barred(scene, STATUS_TOPICS.held),
  };
  return Object.entries(SECTIONS).map(([section, lines]) => ({
    heading: `ENFERIA.help.${section}`,
    lines: Object.entries(lines)
      .filter(([name]) => !unused[name])
      .map(([name, rule]) => ({ rule, text: say(`ENFERIA.help.${name}`, numbers) })),
  }));
}

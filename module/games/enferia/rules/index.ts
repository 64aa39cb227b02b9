import { encounterActions, unlessStarted } from "../../../engine/encounter.ts";
import { flagArg } from "../../../engine/intent.ts";
import type { Rules, Turns } from "../../../engine/rules.ts";
import { EMPTY_TABLE, fighters } from "../../../engine/state.ts";
import { nameOf, say } from "../../../engine/text.ts";
import { closeEncounter } from "../../../engine/turns.ts";
import { advancementActions } from "./advancement.ts";
import { attackActions } from "./attacks.ts";
import { hasLost, holderOf, isHelpless, isStripped, statOf, unableToAct, wornBy } from "./duelist.ts";
import { disengage } from "./effects.ts";
import { energyOf } from "./energy.ts";
import { type Duelist, type Enferia, type EnferiaScene, STATS, type Status } from "./state.ts";
import { dress, flag, rest, upkeepActions } from "./upkeep.ts";

export const HAS_STATUS: Record<Status, (scene: EnferiaScene, actor: Duelist) => boolean> = {
  held: (scene, actor) => !!holderOf(scene, actor),
  helpless: (_scene, actor) => !actor.building && isHelpless(actor),
  stripped: isStripped,
};

const sidesAmong = (actors: readonly Duelist[]) => new Set(actors.map(({ side }) => side)).size;

const turns: Turns<Enferia> = {
  skip: (scene, actor) => !!unableToAct(scene, actor),
  /** Two sides fight until one is left. Where there is only one, each fights for themselves. */
  over(scene) {
    const all = fighters(scene);
    const standing = all.filter((actor) => !hasLost(scene, actor));
    if (standing.length === all.length || (sidesAmong(all) > 1 ? sidesAmong(standing) : standing.length) > 1)
      return null;
    return standing.length ? say("ENFERIA.note.won", { names: standing.map(nameOf) }) : say("ENFERIA.note.drawn");
  },
  leave: disengage,
};

export const rules: Rules<Enferia> = {
  table: EMPTY_TABLE,
  turns,
  actions: {
    ...encounterActions(turns),
    ...attackActions,
    ...advancementActions,
    ...upkeepActions,
    endEncounter: {
      label: "ENFERIA.action.endEncounter",
      by: "gm",
      params: () => ({ rest: flag("rest"), dress: flag("dress", true) }),
      refusal: unlessStarted,
      run(play, intent) {
        play.note(say("ENFERIA.note.over"));
        for (const actor of fighters(play.scene)) {
          (flagArg(intent, "rest") ? rest : disengage)(play, actor);
          if (flagArg(intent, "dress")) dress(play, actor);
        }
        closeEncounter(play);
      },
    },
  },
  gauges: [
    { label: "ENFERIA.energy", read: (actor, scene) => energyOf(scene.options, actor) },
    ...STATS.map((stat) => ({ label: `ENFERIA.stat.${stat}`, read: (actor: Duelist) => statOf(actor, stat) })),
    { label: "ENFERIA.garments", read: (actor) => wornBy(actor).length },
    ...Object.entries(HAS_STATUS).map(([status, has]) => ({
      label: "ENFERIA.param.status",
      read: (actor: Duelist, scene: EnferiaScene) => (has(scene, actor) ? `ENFERIA.status.${status}` : null),
    })),
  ],
};

import { intend } from "../../engine/intent.ts";
import { nameOf, say } from "../../engine/text.ts";
import type { Badge, Button, Pool, Summary } from "../../foundry/game.ts";
import { hasLost, holderOf, isCombatant, isStrippable, statOf, wornBy } from "./rules/duelist.ts";
import { energyOf, maxEnergy } from "./rules/energy.ts";
import { HAS_STATUS } from "./rules/index.ts";
import { type Duelist, type EnferiaScene, type Stat, STATS, STATUS_TOPICS, STATUSES } from "./rules/state.ts";

export const energyPool = ({ options }: EnferiaScene, actor: Duelist): Pool => ({
  id: "energy",
  label: "ENFERIA.energy",
  value: energyOf(options, actor),
  max: maxEnergy(options, actor),
  tone: "good",
});

export const statPool = (actor: Duelist, stat: Stat): Pool => ({
  id: stat,
  label: `ENFERIA.stat.${stat}`,
  value: statOf(actor, stat),
  max: actor.stats[stat],
  tone: "plain",
});

function badgesOf(scene: EnferiaScene, actor: Duelist): Badge[] {
  const holder = holderOf(scene, actor);
  const count = isStrippable(actor) ? wornBy(actor).length : 0;
  return [
    ...(actor.building ? [{ label: "ENFERIA.sheet.building" }] : []),
    ...(count ? [{ label: "ENFERIA.garments", count, topics: STATUS_TOPICS.stripped }] : []),
    ...STATUSES.filter((id) => HAS_STATUS[id](scene, actor)).map((id) => ({
      id,
      label: id === "held" && holder ? say("ENFERIA.sheet.heldBy", { name: nameOf(holder) }) : `ENFERIA.status.${id}`,
      hint: `ENFERIA.statusHint.${id}`,
      topics: STATUS_TOPICS[id],
    })),
  ];
}

export const summary = (actor: Duelist, scene: EnferiaScene): Summary => ({
  pools: isCombatant(actor) ? [energyPool(scene, actor), ...STATS.map((stat) => statPool(actor, stat))] : [],
  badges: badgesOf(scene, actor),
  out: hasLost(scene, actor) ? "ENFERIA.sheet.lost" : null,
  side: `ENFERIA.side.${actor.side}`,
});

const ATTACK_ICONS = { exhaust: "fa-bolt", strip: "fa-shirt", grapple: "fa-hand-fist" };

export const attackButtons = ({ id }: Duelist): Button[] =>
  Object.entries(ATTACK_ICONS).map(([attack, icon]) => ({
    intent: intend(attack, id),
    icon,
    hint: `ENFERIA.attackHint.${attack}`,
  }));

export const releaseButtons = (actor: Duelist, others: readonly Duelist[]): Button[] =>
  others
    .filter(({ heldBy }) => heldBy === actor.id)
    .map((held) => ({
      intent: intend("release", actor.id, [held.id]),
      label: say("ENFERIA.sheet.release", { name: nameOf(held) }),
      icon: "fa-hand",
    }));

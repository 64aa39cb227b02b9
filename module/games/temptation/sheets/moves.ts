import { intend } from "../../../engine/intent.ts";
import { say, type Text } from "../../../engine/text.ts";
import type { Button } from "../../../foundry/game.ts";
import { isPc, levelOf, totalOf } from "../rules/character.ts";
import { type Stroke, STROKES, strokeTerms, teaseLust } from "../rules/intimacy.ts";
import { unlessOpen } from "../rules/move.ts";
import type { Character, TemptationScene } from "../rules/state.ts";
import { isUnsettled } from "../rules/turns.ts";

export interface MoveGroup {
  readonly label: string;
  /** What would open it. */
  readonly closed?: Text | null;
  readonly buttons: readonly Button[];
}

const hint = (id: string, data?: Text["data"]) => say(`TEMPTATION.hint.${id}`, data);

export const kinkButton = (actor: Character, item: string): Button => ({
  intent: intend("kink", actor.id, [], { item }),
  icon: "fa-feather",
});

/** The actions that spend a turn, in the tiers of T10 for an NPC. */
export function movesOf(actor: Character, scene: TemptationScene): MoveGroup[] {
  const button = (action: string, icon: string, hint?: Text): Button => ({
    intent: intend(action, actor.id),
    icon,
    hint,
  });
  const stroke = (action: string, icon: string, kind: Stroke) =>
    button(action, icon, hint("stroke", { raw: totalOf(strokeTerms(scene, actor.id, kind)) }));
  const teasing = hint("tease", { lust: teaseLust(actor) });
  const [tease, caress, oral] = [
    button("tease", "fa-fire", teasing),
    stroke("caress", "fa-hand", STROKES.caress),
    stroke("oral", "fa-heart", STROKES.oral),
  ];
  const approach = [button("seduce", "fa-wine-glass", hint("seduce")), button("read", "fa-eye", hint("read"))];
  if (isPc(actor)) {
    const perks = [
      ...(levelOf(actor, "newZones") ? [button("awaken", "fa-wand-magic-sparkles")] : []),
      { ...button("release", "fa-droplet"), onlyIfLegal: true },
    ];
    return [
      {
        label: "TEMPTATION.group.approach",
        buttons: [...approach, tease, button("focus", "fa-shield-halved", hint("focus"))],
      },
      {
        label: "TEMPTATION.group.contact",
        buttons: [caress, oral, stroke("thrust", "fa-bolt", STROKES.thrust), ...perks],
      },
    ];
  }
  const tiers = {
    low: [
      button("resist", "fa-shield-halved", hint("focus")),
      button("pushAway", "fa-ban", hint("pushAway")),
      button("plead", "fa-comment", hint("narrated")),
    ],
    middle: [caress, tease, button("dirtyTalk", "fa-comment-dots", teasing)],
    top: [
      oral,
      stroke("grind", "fa-wave-square", STROKES.caress),
      stroke("ride", "fa-bolt", STROKES.thrust),
      button("beg", "fa-comment", hint("narrated")),
      button("takeInitiative", "fa-forward", hint("takeInitiative")),
    ],
  };
  return [
    ...(["low", "middle", "top"] as const).map((tier) => ({
      label: `TEMPTATION.tier.${tier}`,
      closed: unlessOpen(actor, tier),
      buttons: tiers[tier],
    })),
    { label: "TEMPTATION.group.approach", buttons: approach },
  ];
}

export const checksOf = ({ id }: Character): MoveGroup => ({
  label: "TEMPTATION.group.checks",
  buttons: [
    { intent: intend("oppose", id), icon: "fa-people-arrows" },
    { intent: intend("hide", id), icon: "fa-eye-slash", hint: hint("hide") },
    { intent: intend("other", id), icon: "fa-ellipsis" },
  ],
});

export const kinksOf = (actor: Character): MoveGroup[] =>
  actor.items.length
    ? [{ label: "TEMPTATION.group.kink", buttons: actor.items.map(({ id }) => kinkButton(actor, id)) }]
    : [];

/** The tracker is narrow, so a row has only what can be done now. */
export function rowButtons(actor: Character, scene: TemptationScene): Button[] {
  const { round, turn } = scene.table;
  const acting = round > 0 && (turn === null || turn === actor.id);
  return [...movesOf(actor, scene), ...kinksOf(actor)]
    .flatMap(({ buttons }) => buttons)
    .filter(({ intent }) => acting || intent.action === "release")
    .map((button) => ({ ...button, onlyIfLegal: true }));
}

export function tableButtons(scene: TemptationScene): Button[] {
  const limit = { intent: intend("turnLimit"), icon: "fa-hourglass-half" };
  if (scene.table.round) {
    return [
      { intent: intend("resume"), icon: "fa-play", onlyIfLegal: true },
      { intent: intend("interrupt"), icon: "fa-bell", hint: hint("interrupt") },
      limit,
    ];
  }
  return [
    ...(scene.everyone().some(isUnsettled) ? [{ intent: intend("endEncounter"), icon: "fa-flag-checkered" }] : []),
    ...(scene.table.roster.length ? [limit] : []),
    { intent: intend("night"), icon: "fa-moon", hint: hint("night") },
    { intent: intend("award"), icon: "fa-star" },
  ];
}

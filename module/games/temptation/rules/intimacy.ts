import type { Term } from "../../../engine/events.ts";
import { type Intent, textArg } from "../../../engine/intent.ts";
import { actorIn } from "../../../engine/state.ts";
import { itemName, nameOf, plain, say } from "../../../engine/text.ts";
import { unlessStarted } from "../../../engine/encounter.ts";
import { perkLevel, termsOf } from "./character.ts";
import { type Move, move, pairOf, partnerMove, touchTopics, unlessOpen } from "./move.ts";
import { givePleasure } from "./pleasure.ts";
import { raiseLust } from "./pools.ts";
import { type Character, remember, type TemptationAction, type TemptationPlay, type TemptationScene } from "./state.ts";
import { type Perk, type Score, traitLabel, type Zone } from "./traits.ts";
import { unlessHasZone, zoneBonus, zoneName, zoneParam } from "./zones.ts";

export interface Stroke {
  readonly base: number;
  readonly score: Score;
  readonly zones: readonly Zone[];
  readonly perks?: readonly Perk[];
}

/** T8 */
export const STROKES = {
  thrust: { base: 5, score: "penetration", zones: ["vagina", "anus"], perks: ["size", "touch"] },
  caress: { base: 3, score: "foreplay", zones: ["breasts", "ass"], perks: ["touch"] },
  oral: { base: 4, score: "oralPleasure", zones: ["clit", "mouth"], perks: ["touch"] },
} as const satisfies Record<string, Stroke>;

/** The actor's part of raw Pleasure (T9). */
export function strokeTerms(scene: TemptationScene, actorId: Intent["actor"], stroke: Stroke): Term[] {
  const actor = actorIn(scene, actorId);
  const perks = (stroke.perks ?? []).map((perk) => ({ label: traitLabel(perk), value: perkLevel(scene, actor, perk) }));
  return [
    { label: "TEMPTATION.term.base", value: stroke.base },
    ...termsOf(actor, stroke.score),
    ...perks.filter(({ value }) => value > 0),
  ];
}

function touch(play: TemptationPlay, intent: Intent, stroke: Stroke): number {
  const [actor, target] = pairOf(play.scene, intent);
  const terms = strokeTerms(play.scene, actor.id, stroke);
  if (!stroke.zones.length) return givePleasure(play, actor, target, terms);

  const zone = textArg<Zone>(intent, "zone");
  const { used } = target.encounter;
  if (!used.some((use) => use.zone === zone && use.by === actor.id)) {
    remember(play, target, { used: [...used, { zone, by: actor.id }] });
  }
  play.tell({ type: "note", text: say("TEMPTATION.note.zone", { zone: zoneName(target, zone) }), topics: ["sex"] });
  return givePleasure(play, actor, target, terms, zoneBonus(target, zone));
}

const stroking = (stroke: Stroke): Move => ({
  topics: touchTopics,
  params: (scene, intent) => zoneParam(scene, intent, stroke.zones),
  targetRefusal: (_scene, _intent, target) => unlessHasZone(target, stroke.zones),
  run: (play, intent) => touch(play, intent, stroke),
});

export const teaseLust = (actor: Character): number => (actor.encounter.teased ? 1 : 3);

const teasing: Move = {
  gate: "middle",
  topics: () => ["sex"],
  run(play, intent) {
    const [actor, target] = pairOf(play.scene, intent);
    raiseLust(play, target, teaseLust(actor));
    remember(play, actor, { teased: true });
  },
};

const focusing: Move = {
  run(play, intent) {
    const actor = actorIn(play.scene, intent.actor);
    remember(play, actor, { focus: "fresh" });
    play.note(say("TEMPTATION.note.focus", { name: nameOf(actor) }));
  },
};

const narrated = (id: string, topics: readonly string[]): Move => ({
  npcOnly: true,
  topics: () => topics,
  run: (play, { actor }) => play.note(say(`TEMPTATION.note.${id}`, { name: nameOf(actorIn(play.scene, actor)) })),
});

const takeInitiative: Move = {
  gate: "top",
  npcOnly: true,
  refusal: unlessStarted,
  run(play, intent) {
    const actor = actorIn(play.scene, intent.actor);
    remember(play, actor, { leadsRound: play.scene.table.round + 1 });
    play.note(say("TEMPTATION.note.takeInitiative", { name: nameOf(actor) }));
  },
};

function kinkOf(scene: TemptationScene, intent: Intent) {
  const items = scene.find(intent.actor ?? "")?.items ?? [];
  return items.find(({ id }) => id === (intent.args.item ?? items[0]?.id));
}

function kinkZones(scene: TemptationScene, intent: Intent): readonly Zone[] {
  const item = kinkOf(scene, intent);
  return item?.base ? item.zones : [];
}

/** T3 */
const kink: Move = {
  title(scene, intent) {
    const item = kinkOf(scene, intent);
    return item ? plain(itemName(item)) : say("TEMPTATION.action.kink");
  },
  topics(scene, intent) {
    const item = kinkOf(scene, intent);
    return [...(item?.base ? touchTopics(scene, intent) : ["sex"]), ...(item?.topics ?? [])];
  },
  params(scene, intent) {
    const { items } = actorIn(scene, intent.actor);
    const options = items.map((item) => ({ value: item.id, label: plain(itemName(item)) }));
    const zones = kinkZones(scene, intent);
    return {
      item: { kind: "choice", label: "TEMPTATION.action.kink", options },
      ...(zones.length ? zoneParam(scene, intent, zones) : {}),
    };
  },
  refusal(scene, intent) {
    const actor = actorIn(scene, intent.actor);
    const { kink: level = 0, tier = "low" } = kinkOf(scene, intent) ?? {};
    return actor.skills.kink < level ? say("TEMPTATION.refuse.kink", { level }) : unlessOpen(actor, tier);
  },
  targetRefusal(scene, intent, target) {
    const zones = kinkZones(scene, intent);
    return zones.length ? unlessHasZone(target, zones) : null;
  },
  run(play, intent) {
    const item = kinkOf(play.scene, intent);
    const taken = item?.base ? touch(play, intent, item) : 0;
    if (item?.lust) raiseLust(play, actorIn(play.scene, intent.targets[0]), item.lust);
    return taken;
  },
};

/** T8, T10 */
export const intimateActions: Record<string, TemptationAction> = {
  thrust: partnerMove("thrust", { ...stroking(STROKES.thrust), gate: "top" }),
  caress: partnerMove("caress", { ...stroking(STROKES.caress), gate: "middle" }),
  oral: partnerMove("oral", { ...stroking(STROKES.oral), gate: "oral" }),
  tease: partnerMove("tease", teasing),
  focus: move("focus", focusing),
  kink: partnerMove("kink", kink),
  resist: move("resist", { ...focusing, npcOnly: true }),
  plead: move("plead", narrated("plead", ["nonConsent"])),
  dirtyTalk: partnerMove("dirtyTalk", { ...teasing, npcOnly: true }),
  grind: partnerMove("grind", { ...stroking(STROKES.caress), gate: "top", npcOnly: true }),
  ride: partnerMove("ride", { ...stroking(STROKES.thrust), gate: "top", npcOnly: true }),
  beg: move("beg", { ...narrated("beg", ["sex"]), gate: "top" }),
  takeInitiative: move("takeInitiative", takeInitiative),
};

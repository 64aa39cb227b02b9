import { type ActorState, barred, type Scene } from "../../engine/state.ts";
import { itemName } from "../../engine/text.ts";
import { turnOrder } from "../../engine/turns.ts";
import { kit } from "../current.ts";
import type { Summary } from "../game.ts";
import { actorOf } from "../state.ts";
import type { Viewer } from "../viewer.ts";
import type { Line, Section } from "./markup.ts";

const poolsOf = ({ pools }: Summary, viewer: Viewer): string[] =>
  pools.map(({ label, value, max }) => {
    return `${viewer.word(label)} ${viewer.value(value)}${max === undefined ? "" : `/${viewer.value(max)}`}`;
  });

/** What anyone who sees an actor sees on its token. */
const statusesOf = ({ badges, out }: Summary, scene: Scene, viewer: Viewer): string[] => [
  ...new Set([
    ...(out ? [viewer.word(out)] : []),
    ...badges
      .filter(({ topics = [] }) => !barred(scene, topics))
      .map(({ label, count, topics }) => viewer.about(topics).word(label) + (count ? ` ${count}` : "")),
  ]),
];

function itemsOf({ items }: ActorState, scene: Scene, viewer: Viewer): Line[] {
  const shown = items.filter(({ topics }) => !barred(scene, topics));
  return [...new Set(shown.map(({ type }) => type))].map((type) => {
    const names = shown
      .filter((item) => item.type === type)
      .map((item) => viewer.about(item.topics).value(itemName(item)));
    return [`${viewer.word(`TYPES.Item.${type}`)}: ${names.join(", ")}`];
  });
}

/** Notes are left out, since they may hold secrets. */
export function actorPost(actor: ActorState, scene: Scene, viewer: Viewer): Section[] {
  const inPack = !actorOf(actor.id);
  if (inPack ? !viewer.isGM : !viewer.knows(actor.id)) return [];
  const summary = kit().summary(actor, scene);
  const title = [{ strong: inPack ? actor.name : viewer.name(actor.id) }];
  const listed = (entries: string[]) => (entries.length ? [[entries.join(", ")]] : []);
  const statuses = listed(statusesOf(summary, scene, viewer));
  if (!viewer.observes(actor.id)) return [{ title, lines: statuses }];
  const profile = kit()
    .profile(actor, scene)
    .map(({ label, value }) => [`${viewer.word(label)}: `, { strong: viewer.value(value) }]);
  const lines = [...profile, ...listed(poolsOf(summary, viewer)), ...statuses, ...itemsOf(actor, scene, viewer)];
  return [{ title, lines }];
}

/** How everyone in the encounter stands, as the tracker would show it. */
export function rosterPost(scene: Scene, viewer: Viewer): Section[] {
  const lines = turnOrder(kit().rules.turns, scene)
    .filter(({ id }) => viewer.sees(id))
    .map((actor) => {
      const summary = kit().summary(actor, scene);
      const facts = [
        ...(viewer.observes(actor.id) ? poolsOf(summary, viewer) : []),
        ...statusesOf(summary, scene, viewer),
        ...(scene.table.turn === actor.id ? [viewer.word("VD.tracker.turn")] : []),
      ];
      return [{ strong: viewer.name(actor.id) }, facts.length ? `: ${facts.join(", ")}` : ""];
    });
  return lines.length ? [{ title: [{ strong: viewer.word("EXPORT.standing") }], lines }] : [];
}

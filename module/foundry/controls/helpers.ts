import { intend, type Intent } from "../../engine/intent.ts";
import { barred, type Id } from "../../engine/state.ts";
import type { TextValue } from "../../engine/text.ts";
import { TOPICS } from "../../engine/topics.ts";
import { marks } from "../consent/state.ts";
import type { Badge, Button, Pool } from "../game.ts";
import { Viewer } from "../viewer.ts";
import { buttonView } from "./button.ts";
import { maySend } from "./prospect.ts";

type Hash<Values> = { readonly hash: Values };

/** The hash holds a Button's own fields, perhaps a `target`, and the action's arguments. */
function vdAct(action: string, actor: Id | null, { hash }: Hash<Omit<Button, "intent"> & { target?: Id }>): Button {
  const { label, icon, hint, compact, primary, onlyIfLegal, target, ...args } = hash;
  return {
    intent: intend(action, actor, target ? [target] : [], args),
    label,
    icon,
    hint,
    compact,
    primary,
    onlyIfLegal,
  };
}

function vdPool(pool: Pool, actor: Id) {
  const intent = intend("adjust", actor, [], { pool: pool.id });
  const share = pool.max ? Math.min(1, Math.max(0, pool.value / pool.max)) : 0;
  const value = Math.round(pool.value * 100) / 100;
  return {
    ...pool,
    value,
    digits: String(value).length,
    percent: Math.round(share * 100),
    intent: maySend(intent) && intent,
  };
}

function vdBadges(badges: readonly Badge[]) {
  const viewer = new Viewer();
  return badges
    .filter(({ topics = [] }) => !barred(marks(), topics))
    .map(({ label, count, hint, topics }) => ({
      label: viewer.about(topics).word(label),
      count,
      hint: hint && !viewer.veils(topics) && viewer.word(hint),
    }));
}

export function registerHelpers(): void {
  Handlebars.registerHelper({
    /** Words a label key or a Text. */
    vdText: (label: TextValue, { hash }: Hash<Record<string, TextValue>>) => {
      const viewer = new Viewer();
      const isKey = typeof label === "string" || label instanceof Handlebars.SafeString;
      return isKey ? viewer.word({ key: String(label), data: hash }) : viewer.value(label ?? "");
    },
    vdName: (id: Id) => new Viewer().name(id),
    vdItemName: ({ name, discreetName, topics }: { name: string; discreetName?: string; topics?: string[] }) =>
      new Viewer().about(topics).value({ name, discreet: discreetName || name }),
    vdSigned: (value: number) => new Viewer().signed(value),
    vdJson: (value: Intent) => JSON.stringify(value),
    vdAct,
    vdButton: buttonView,
    vdPool,
    vdBadges,
    vdTopics: (chosen: readonly string[]) => TOPICS.map((id) => ({ id, chosen: chosen.includes(id) })),
  });
}

import { dataIn, embeddedIn, listIn, patch, plainKey } from "./patch.ts";
import type { Data, Stored } from "./protocol.ts";

const OVERRIDABLE = ["name", "type", "img", "system", "flags", "ownership"];

const overrides = (data: Data): Data =>
  Object.fromEntries(
    Object.entries(data).filter(([key, value]) => OVERRIDABLE.includes(plainKey(key)) && value !== null),
  );

/** The actor of an unlinked token. An item or effect in the delta stands in for the base actor's whole. */
export function applyDelta(base: Stored, delta: Data): Stored {
  const actor = patch(base, overrides(delta));
  for (const [, field] of embeddedIn("Actor")) {
    const entries = [...listIn(base[field]), ...listIn(delta[field])].map((entry) => [entry._id, entry] as const);
    actor[field] = [...new Map(entries).values()].filter((entry) => !entry._tombstone);
  }
  return actor;
}

/** The delta that gives `actor`, after a write made `changes` to its own fields or touched what it embeds. */
export function nextDelta(base: Stored, delta: unknown, actor: Stored, changes: Data): Data {
  const next = patch(dataIn(delta), overrides(changes));
  for (const [, field] of embeddedIn("Actor")) {
    const [inherited, kept] = [listIn(base[field]), listIn(actor[field])];
    const removed = inherited.filter(({ _id }) => !kept.some((entry) => entry._id === _id));
    next[field] = [
      ...kept.filter((entry) => !inherited.includes(entry)),
      ...removed.map(({ _id }) => ({ _id, _tombstone: true })),
    ];
  }
  return next;
}

import { intend } from "../../engine/intent.ts";
import type { Id } from "../../engine/state.ts";
import { submit } from "../controls/press.ts";
import { actorOf } from "../state.ts";

function numbered(name: string, taken: readonly string[]): string {
  const stem = name.replace(/ \d+$/, "");
  let number = 2;
  while (taken.includes(`${stem} ${number}`)) number++;
  return `${stem} ${number}`;
}

/** With no map there are no unlinked tokens, so a second of a kind is a second actor. */
export async function addCopy(id: Id): Promise<void> {
  const actor = actorOf(id);
  if (!actor) return;
  const { _id, name, prototypeToken, ...data } = actor.toObject();
  const others = game.actors.contents;
  const face = numbered(
    prototypeToken.name || name,
    others.map((each) => each.prototypeToken.name),
  );
  const named = {
    name: numbered(
      name,
      others.map((each) => each.name),
    ),
    prototypeToken: { ...prototypeToken, name: face },
  };
  const copy = await Actor.implementation.create({ ...data, ...named } as never);
  if (copy) await submit({ kind: "act", intent: intend("join", null, [copy.uuid]) });
}

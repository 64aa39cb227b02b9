import type { Id, ItemState } from "./state.ts";

/** A label key with its values. It is worded for each viewer, who may not be allowed every name and number. */
export interface Text {
  readonly key: string;
  readonly data?: Readonly<Record<string, TextValue>>;
}

/** A plain string is a user's own text, and is never looked up or parsed. A list is joined as the language does. */
export type TextValue =
  | string
  | number
  | Text
  | { readonly actor: Id }
  | { readonly secret: number; readonly of: Id }
  | { readonly name: string; readonly discreet: string }
  | readonly TextValue[];

export const say = (key: string, data?: Text["data"]): Text => (data ? { key, data } : { key });

/** An actor's name, as far as the viewer may know it. */
export const nameOf = (actor: { readonly id: Id }): TextValue => ({ actor: actor.id });

/** A number that only those who can observe the actor may read. */
export const secret = (value: number, actor: { readonly id: Id }): TextValue => ({ secret: value, of: actor.id });

export const itemName = (item: Pick<ItemState, "name" | "discreetName">): TextValue =>
  item.discreetName ? { name: item.name, discreet: item.discreetName } : item.name;

/** A value standing alone, where a Text is needed. */
export const plain = (value: TextValue): Text => say("VD.plain", { value });

import { asText } from "../engine/intent.ts";
import type { Text, TextValue } from "../engine/text.ts";
import { roll20 } from "./api.ts";

export interface Named {
  readonly id: string;
  readonly name: string;
}

/** Plain text from translation.json. `cast` gives the names of those whom it may mention. */
export function word(label: string | Text, cast: readonly Named[] = []): string {
  const { key, data = {} } = asText(label);
  const pattern = roll20.getTranslationByKey(key) || key;
  return pattern.replace(/{(\w+)}/g, (whole, name: string) =>
    data[name] === undefined ? whole : shown(data[name], cast),
  );
}

export function shown(value: TextValue, cast: readonly Named[] = []): string {
  if (typeof value !== "object") return typeof value === "number" ? String(value).replace("-", "−") : value;
  if ("key" in value) return word(value, cast);
  if ("actor" in value) return cast.find(({ id }) => id === value.actor)?.name || word("VD.someone");
  if ("secret" in value) return shown(value.secret);
  return "discreet" in value ? value.name : value.map((each) => shown(each, cast)).join(", ");
}

export const signed = (value: number): string => (value < 0 ? "" : "+") + shown(value);

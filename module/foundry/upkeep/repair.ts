import { isRecord, same } from "../../engine/changes.ts";

/** What repairing needs of a data field. */
export interface Field {
  readonly fields?: Readonly<Record<string, Field>>;
  readonly element?: Field;
  clean(value: unknown): unknown;
  validate(value: unknown): unknown;
  getInitialValue(source: object): unknown;
}

export type Note = (path: string, was: unknown, now: unknown) => void;

/** The nearest value that a field accepts, or undefined. */
function nearest(field: Field, value: unknown): unknown {
  // "7 hp" and "7,5" are numbers to whoever typed them.
  const leading = typeof value === "string" ? Number.parseFloat(value.replace(",", ".").replace("−", "-")) : NaN;
  for (const candidate of Number.isNaN(leading) ? [value] : [value, leading]) {
    try {
      const cleaned = field.clean(structuredClone(candidate));
      if (!field.validate(cleaned)) return cleaned;
    } catch {
      // A value of the wrong kind can make cleaning throw, which is one more way of not fitting.
    }
  }
  return undefined;
}

/**
 * A copy of a stored value that its field accepts. What is absent stays absent. What cannot be read becomes the
 * field's default, or is left out of a list and, if `partial`, of a token's differences from its actor.
 */
export function repaired(field: Field, value: unknown, path: string, note: Note, partial = false): unknown {
  const { fields, element } = field;
  if (fields && isRecord(value)) {
    const entries = Object.entries(value).map(([key, each]) => {
      const inner = Object.hasOwn(fields, key) ? fields[key] : undefined;
      if (!inner) note(`${path}.${key}`, each, undefined);
      return [key, inner && repaired(inner, each, `${path}.${key}`, note, partial)];
    });
    return Object.fromEntries(entries.filter(([, each]) => each !== undefined));
  }
  if (element && Array.isArray(value)) {
    return value
      .map((each, index) => repaired(element, each, `${path}.${index}`, note, !(element.fields && isRecord(each))))
      .filter((each) => each !== undefined);
  }
  let now = nearest(field, value);
  if (now === undefined && !partial) now = field.getInitialValue({});
  if (!same(value, now)) note(path, value, now);
  return now;
}

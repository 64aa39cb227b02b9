/** A bounded list under fixed keys. A card records only the slot that changed, where it would record a whole array. */
export type Slots<Entry> = Readonly<Record<string, Entry | null>>;

export const slotKey = (place: number): string => `s${place}`;

export const emptySlots = (count: number): Slots<never> =>
  Object.fromEntries(Array.from({ length: count }, (_, place) => [slotKey(place), null]));

export const filled = <Entry>(slots: Slots<Entry>): [string, Entry][] =>
  Object.entries(slots).filter((slot): slot is [string, Entry] => slot[1] !== null);

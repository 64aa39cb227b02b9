export type Attrs = Record<string, string>;

export interface SheetEvent {
  readonly sourceAttribute?: string;
  readonly sourceType?: string;
  readonly previousValue?: string;
  readonly newValue?: string;
  /** What follows `||` in a chat button. */
  readonly originalRollId?: string;
}

interface Rolled {
  readonly rollId: string;
  readonly results: Readonly<Record<string, { readonly result: number; readonly dice: readonly number[] }>>;
}

/** All that the sheet asks of Roll20. A promise would lose the active character, so everything takes a callback. */
interface Roll20 {
  on(events: string, listener: (event: SheetEvent) => void): void;
  getAttrs(names: readonly string[], then: (values: Attrs) => void): void;
  setAttrs(values: Attrs, options: { silent: true }, then: () => void): void;
  getSectionIDs(section: string, then: (ids: string[]) => void): void;
  generateRowID(): string;
  removeRepeatingRow(row: string): void;
  getActiveCharacterId(): string;
  getTranslationByKey(key: string): string | false;
  startRoll(text: string, then: (rolled: Rolled) => void): void;
  finishRoll(rollId: string): void;
}

declare const on: Roll20["on"], getAttrs: Roll20["getAttrs"], setAttrs: Roll20["setAttrs"];
declare const getSectionIDs: Roll20["getSectionIDs"], generateRowID: Roll20["generateRowID"];
declare const removeRepeatingRow: Roll20["removeRepeatingRow"], getActiveCharacterId: Roll20["getActiveCharacterId"];
declare const getTranslationByKey: Roll20["getTranslationByKey"];
declare const startRoll: Roll20["startRoll"], finishRoll: Roll20["finishRoll"];

export const roll20: Roll20 = {
  on,
  getAttrs,
  setAttrs,
  getSectionIDs,
  generateRowID,
  removeRepeatingRow,
  getActiveCharacterId,
  getTranslationByKey,
  startRoll,
  finishRoll,
};

export type Done = () => void;

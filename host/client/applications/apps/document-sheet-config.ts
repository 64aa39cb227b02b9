import type { ApplicationV2 } from "../api/application.ts";
import type { Data, Doc } from "../documents.ts";
import { ActiveEffectConfig } from "../sheets/active-effect-config.ts";
import { JournalSheet, PlainSheet, RollTableSheet } from "../sheets/reading-sheets.ts";

type SheetClass = new (options: Data) => ApplicationV2;
type Named = { documentName: string };

interface Registration {
  id: string;
  documentName: string;
  sheet: SheetClass;
  types?: string[];
  excluded: string[];
  makeDefault?: boolean;
}

const BUILT_IN: Record<string, SheetClass> = {
  ActiveEffect: ActiveEffectConfig,
  JournalEntry: JournalSheet,
  RollTable: RollTableSheet,
};

const registrations: Registration[] = [];

export const DocumentSheetConfig = {
  registerSheet({ documentName }: Named, scope: string, sheet: SheetClass, options: Partial<Registration> = {}): void {
    const { types, makeDefault } = options;
    registrations.unshift({ id: `${scope}.${sheet.name}`, documentName, sheet, types, makeDefault, excluded: [] });
  },

  unregisterSheet({ documentName }: Named, scope: string, sheet: SheetClass, { types }: { types?: string[] } = {}) {
    for (const entry of registrations) {
      if (entry.documentName !== documentName || entry.id !== `${scope}.${sheet.name}`) continue;
      if (types) entry.excluded.push(...types);
      else entry.types = [];
    }
  },

  /** The newest default for the document's type, else a built-in sheet, else the newest registered. */
  sheetClassFor({ documentName, type = "base" }: Pick<Doc, "documentName" | "type">): SheetClass {
    const fitting = registrations.filter(
      (entry) =>
        entry.documentName === documentName && (entry.types?.includes(type) ?? true) && !entry.excluded.includes(type),
    );
    const preferred = fitting.find((entry) => entry.makeDefault);
    return preferred?.sheet ?? BUILT_IN[documentName] ?? fitting[0]?.sheet ?? PlainSheet;
  },
};

import { setting } from "../settings.ts";

export interface Marks {
  readonly lines: readonly string[];
  readonly veils: readonly string[];
}

export const adult = setting<boolean>("adult", false, { scope: "user" });

export const discreet = setting<boolean>("discreet", false, {
  scope: "client",
  label: "VD.option.discreet",
  requiresReload: true,
});

/** The strictest mark that anyone has made on each topic, with no names. */
export const tableMarks = setting<Marks>("marks", { lines: [], veils: [] }, { scope: "world" });

export const marks = (): Marks => tableMarks.get();

import { DialogV2 } from "../api/dialog.ts";
import type { Data } from "../documents.ts";
import { type Child, h } from "../dom.ts";

/** Resolves to the form's values, or to null when dismissed. */
export async function askFor(title: string, label: string, fields: Child[]): Promise<Data | null> {
  return (await DialogV2.input({ window: { title }, content: h("div", {}, fields), ok: { label } })) as Data | null;
}

export async function askWhether(title: string, question: string): Promise<boolean> {
  return (await DialogV2.confirm({ window: { title }, content: h("div", {}, h("p", {}, question)) })) === true;
}

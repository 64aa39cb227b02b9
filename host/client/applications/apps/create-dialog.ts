import { client, documentConfig, typeLabel } from "../client.ts";
import type { Data, DocumentClass } from "../documents.ts";
import { formGroup, h, select } from "../dom.ts";
import { askFor } from "./ask.ts";

async function createDialog(this: DocumentClass, data: Data = {}, createOptions: Data = {}, options: Data = {}) {
  const { documentName } = this;
  const allowed = options.types as string[] | undefined;
  if (allowed?.length === 0) throw new Error("The list of types to choose from must not be empty.");
  const types = (client.game.documentTypes[documentName] ?? [])
    .filter((type) => type !== "base" && (allowed?.includes(type) ?? true))
    .map((type): [string, string] => [type, typeLabel(documentName, type)])
    .sort((a, b) => a[1].localeCompare(b[1]));
  const answer = await askFor(`Create ${documentName}`, "Create", [
    formGroup("Name", h("input", { type: "text", name: "name", value: data.name as string, autofocus: true })),
    types.length > 0 && formGroup("Type", select({ name: "type" }, types, data.type)),
  ]);
  if (!answer) return null;
  const name = answer.name || (answer.type ? typeLabel(documentName, String(answer.type)) : documentName);
  const { renderSheet = true, ...rest } = createOptions;
  const created = await this.create({ ...data, ...answer, name }, rest);
  if (renderSheet) await created?.sheet?.render({ force: true });
  return created;
}

/** Runs before init, so a system's subclasses inherit the method and may override it. */
export function installCreateDialog(): void {
  for (const name of ["Actor", "Item", "ActiveEffect", "JournalEntry", "RollTable", "Macro"]) {
    const config = documentConfig(name);
    if (config) config.documentClass.createDialog = createDialog;
  }
}

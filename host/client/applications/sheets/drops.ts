import { client } from "../client.ts";
import type { Doc } from "../documents.ts";
import { DragDrop } from "../ux/drag-drop.ts";
import { TextEditor } from "../ux/text-editor.ts";

interface DropSheet {
  element: HTMLElement;
  document: Doc;
  _canDragStart(selector?: string | null): boolean;
  _canDragDrop(selector?: string | null): boolean;
  _onDragStart(event: DragEvent): unknown;
  _onDragOver(event: DragEvent): unknown;
  _onDrop(event: DragEvent): unknown;
  _onDropDocument(event: DragEvent, document: Doc): Promise<unknown>;
}

export function bindDragDrop(sheet: DropSheet): void {
  new DragDrop({
    dragSelector: ".draggable",
    permissions: { dragstart: (s) => sheet._canDragStart(s), drop: (s) => sheet._canDragDrop(s) },
    callbacks: {
      dragstart: (event) => sheet._onDragStart(event),
      dragover: (event) => sheet._onDragOver(event),
      drop: (event) => sheet._onDrop(event),
    },
  }).bind(sheet.element);
}

export function startDrag(event: DragEvent, document?: Pick<Doc, "documentName" | "uuid">): void {
  if (!document) return;
  event.dataTransfer?.setData("text/plain", JSON.stringify({ type: document.documentName, uuid: document.uuid }));
}

export async function droppedDocument(event: DragEvent): Promise<Doc | null> {
  const { uuid } = TextEditor.getDragEventData(event);
  return typeof uuid === "string" ? client.fromUuid(uuid) : null;
}

export async function receiveDrop(sheet: DropSheet, event: DragEvent): Promise<void> {
  const hook = `drop${sheet.document.documentName}SheetData`;
  if (!client.Hooks.call(hook, sheet.document, sheet, TextEditor.getDragEventData(event))) return;
  const dropped = await droppedDocument(event);
  if (dropped) await sheet._onDropDocument(event, dropped);
}

export async function copyInto(parent: Doc, document: Doc): Promise<Doc | null> {
  if (!parent.isOwner || document.parent?.uuid === parent.uuid) return null;
  const [copy] = await parent.createEmbeddedDocuments(document.documentName, [document.toObject()]);
  return copy ?? null;
}

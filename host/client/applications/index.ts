import { ApplicationV2, instances } from "./api/application.ts";
import { DialogV2 } from "./api/dialog.ts";
import { DocumentSheetV2 } from "./api/document-sheet.ts";
import { HandlebarsApplicationMixin } from "./api/handlebars-application.ts";
import { DocumentSheetConfig } from "./apps/document-sheet-config.ts";
import { getTemplate, loadTemplates, renderTemplate } from "./handlebars.ts";
import { ActiveEffectConfig } from "./sheets/active-effect-config.ts";
import { ActorSheetV2 } from "./sheets/actor-sheet.ts";
import { ItemSheetV2 } from "./sheets/item-sheet.ts";
import { CombatTracker } from "./sidebar/combat-tracker.ts";
import { AbstractSidebarTab } from "./sidebar/sidebar-tab.ts";
import { DragDrop } from "./ux/drag-drop.ts";
import { FormDataExtended } from "./ux/form-data-extended.ts";
import { TextEditor } from "./ux/text-editor.ts";

export const applications = {
  instances,
  api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
  apps: { DocumentSheetConfig },
  handlebars: { getTemplate, loadTemplates, renderTemplate },
  sheets: { ActiveEffectConfig, ActorSheetV2, ItemSheetV2 },
  sidebar: { AbstractSidebarTab, tabs: { CombatTracker } },
  ux: { DragDrop, FormDataExtended, TextEditor },
};

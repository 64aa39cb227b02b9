import { CONST } from "../common/constants.ts";
import { DataModel, TypeDataModel } from "../common/data-model.ts";
import * as fields from "../common/fields.ts";
import { _del, _replace, ForcedDeletion, ForcedReplacement } from "../common/operators.ts";
import * as utils from "../common/utils.ts";
import { applications } from "./applications/index.ts";
import { classOf, CONFIG } from "./config.ts";
import { Roll, terms } from "./dice/index.ts";
import { ActiveEffectTypeDataModel } from "./documents/active-effect.ts";
import { Document } from "./documents/document.ts";
import { ForeignDocumentField, TypeDataField } from "./documents/fields.ts";
import { documents } from "./documents/index.ts";
import { game, isV14 } from "./game.ts";
import { Hooks } from "./hooks.ts";
import { Localization } from "./i18n.ts";
import { canvas, ui } from "./ui/index.ts";
import { fromUuid, fromUuidSync } from "./uuid.ts";

/** The few things that Foundry adds to the language's own objects and that systems lean on. */
function extendPrimitives(): void {
  const add = (target: object, name: string, value: unknown) =>
    Object.defineProperty(target, name, { value, writable: true, configurable: true });
  add(Math, "clamp", (value: number, min: number, max: number) => Math.min(max, Math.max(value, min)));
  add(Number, "isNumeric", (value: unknown) => value !== "" && value !== null && Number.isFinite(Number(value)));
  add(String.prototype, "capitalize", function (this: string) {
    return this.charAt(0).toUpperCase() + this.slice(1);
  });
  add(Set.prototype, "first", function (this: Set<unknown>) {
    return this.values().next().value;
  });
}

export function installGlobals(): void {
  const { DataModelValidationError, DataModelValidationFailure } = fields;
  const debouncedReload = utils.debounce(() => location.reload(), 250);
  const foundry = {
    CONST,
    applications,
    documents,
    abstract: { DataModel, Document, TypeDataModel },
    data: {
      fields: { ...fields, ForeignDocumentField, TypeDataField },
      validation: { DataModelValidationError, DataModelValidationFailure },
      ...(isV14() && { ActiveEffectTypeDataModel, operators: { ForcedDeletion, ForcedReplacement } }),
    },
    dice: { Roll, terms },
    helpers: { Hooks, Localization },
    utils: { ...utils, debouncedReload, fromUuid, fromUuidSync, getDocumentClass: classOf, saveDataToFile },
  };
  const shared = { foundry, game, ui, canvas, CONFIG, CONST, Hooks, Roll, fromUuid, fromUuidSync };
  const _loc = (key: string, data?: utils.Data) => (data ? game.i18n.format(key, data) : game.i18n.localize(key));
  Object.assign(globalThis, shared, documents, { getDocumentClass: classOf }, isV14() && { _del, _replace, _loc });
  extendPrimitives();
}

function saveDataToFile(data: string, type: string, filename: string): void {
  const href = URL.createObjectURL(new Blob([data], { type }));
  Object.assign(document.createElement("a"), { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 1000);
}

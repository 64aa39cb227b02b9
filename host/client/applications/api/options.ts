import type { Data } from "../documents.ts";
import type { FormDataExtended } from "../ux/form-data-extended.ts";

export interface Position {
  top?: number;
  left?: number;
  width?: number | "auto";
  height?: number | "auto";
  zIndex?: number;
}

export interface HeaderControl {
  icon: string;
  label: string;
  action: string;
  visible?: boolean | (() => boolean);
  ownership?: string | number;
}

export interface FormOptions {
  handler?: (event: Event, form: HTMLFormElement, data: FormDataExtended, options?: Data) => unknown;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}

type Action = (event: MouseEvent, target: HTMLElement) => unknown;

export interface Options extends Data {
  id: string;
  uniqueId: string;
  tag: keyof HTMLElementTagNameMap;
  classes: string[];
  window: {
    frame: boolean;
    positioned: boolean;
    title: string;
    icon: string | false;
    controls: HeaderControl[];
    minimizable: boolean;
    resizable: boolean;
    contentTag: keyof HTMLElementTagNameMap;
    contentClasses: string[];
  };
  actions: Record<string, Action | { handler: Action; buttons?: number[] }>;
  form: FormOptions;
  position: Position;
}

export interface RenderOptions extends Data {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  position?: Position;
  window?: { title?: string; icon?: string | false; controls?: boolean };
  tab?: string | Record<string, string>;
}

export const BASE_OPTIONS = {
  id: "app-{id}",
  classes: [],
  tag: "div",
  window: {
    frame: true,
    positioned: true,
    title: "",
    icon: "",
    controls: [],
    minimizable: true,
    resizable: false,
    contentTag: "section",
    contentClasses: [],
  },
  actions: {},
  form: { submitOnChange: false, closeOnSubmit: false },
  position: { width: "auto", height: "auto" },
};

const isPlain = (value: unknown): value is Data => value != null && Object.getPrototypeOf(value) === Object.prototype;

/** Objects merge and arrays join; neither input is changed. */
export function mergeOptions(base: Data, extra: Data): Data {
  const merged = { ...base };
  for (const [key, value] of Object.entries(extra)) {
    const prior = merged[key];
    if (Array.isArray(value)) merged[key] = Array.isArray(prior) ? [...prior, ...value] : [...value];
    else merged[key] = isPlain(value) ? mergeOptions(isPlain(prior) ? prior : {}, value) : value;
  }
  return merged;
}

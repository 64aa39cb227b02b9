import { type Arg, initialOf, type Intent, type Param, type Params } from "../../engine/intent.ts";
import type { Action } from "../../engine/rules.ts";
import type { Scene } from "../../engine/state.ts";
import { readNumber } from "./numbers.ts";

/** The parameters that a click leaves open. */
export function askedParams(scene: Scene, action: Action, intent: Intent, shift = false): Params {
  const asked = ([name, { ask }]: [string, Param]) =>
    ask === "always" ? shift || !(name in intent.args) : shift && ask;
  return Object.fromEntries(Object.entries(action.params?.(scene, intent) ?? {}).filter(asked));
}

/** What the `vd-param` partial draws. */
export const paramViews = (params: Params, args: Intent["args"] = {}) =>
  Object.entries(params).map(([name, param]) => {
    const value = args[name] ?? initialOf(param);
    const options =
      "options" in param
        ? param.options.map((option) => ({ ...option, chosen: [value].flat().includes(option.value) }))
        : [];
    return { ...param, name, value, options };
  });

function readParam(param: Param, controls: HTMLInputElement[]): Arg {
  const { value = "", checked = false } = controls[0] ?? {};
  if (param.kind === "flag") return checked;
  if (param.kind === "choices") return controls.filter((each) => each.checked).map((each) => each.value);
  if (param.kind !== "number") return value.trim();
  // What is no number goes on as text, which the rules then refuse by the field's name.
  return value.trim() ? (readNumber(value, param) ?? value) : initialOf(param);
}

export function readParams(root: Element, params: Params): Intent["args"] {
  const all = [...root.querySelectorAll<HTMLInputElement>("[data-vd-param]")];
  return Object.fromEntries(
    Object.entries(params).flatMap(([name, param]) => {
      const controls = all.filter((control) => control.name === name);
      return controls.length ? [[name, readParam(param, controls)]] : [];
    }),
  );
}

/** A few values that stand for all that a parameter could be. */
export function samplesOf(param: Param): readonly Arg[] {
  if (param.kind === "number") return [param.min, param.max, 1];
  if (param.kind === "choice") return param.options.map(({ value }) => value);
  if (param.kind === "choices") return param.options.map(({ value }) => [value]);
  return param.kind === "flag" ? [true, false] : ["-"];
}

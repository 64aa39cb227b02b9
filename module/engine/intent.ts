import type { Option } from "./events.ts";
import type { Id } from "./state.ts";
import { say, type Text } from "./text.ts";

export type Arg = string | number | boolean | readonly string[];

/** Who wants to do what, to whom. */
export interface Intent {
  readonly action: string;
  /** Null for an action of the GM's own. */
  readonly actor: Id | null;
  readonly targets: readonly Id[];
  readonly args: Readonly<Record<string, Arg>>;
}

export const intend = (
  action: string,
  actor: Id | null = null,
  targets: readonly Id[] = [],
  args: Intent["args"] = {},
): Intent => ({ action, actor, targets, args });

/** The actor, if there is one, and the targets. */
export const involvedIn = ({ actor, targets }: Intent): Id[] => [actor ?? [], targets].flat();

export const LIMITS = { targets: 50, dice: 100, faces: 100, text: 500, roster: 100 } as const;

/** One description gives an argument its default, its validation and its field in a dialog. */
export type Param = {
  readonly label: string | Text;
  /** When a click opens a dialog for it, unless the button gave it: always, or on shift-click. By default never. */
  readonly ask?: "always" | "shift";
} & (
  | {
      readonly kind: "number";
      readonly min: number;
      readonly max: number;
      readonly initial?: number;
      readonly fraction?: boolean;
    }
  | { readonly kind: "flag"; readonly initial?: boolean }
  | { readonly kind: "text"; readonly initial?: string }
  /** Defaults to the first option. */
  | { readonly kind: "choice"; readonly options: readonly Option[]; readonly initial?: string }
  | { readonly kind: "choices"; readonly options: readonly Option[]; readonly initial?: readonly string[] }
);

export type Params = Readonly<Record<string, Param>>;

export const asText = (label: string | Text): Text => (typeof label === "string" ? say(label) : label);

/** Options for ids whose labels share a prefix. */
export const optionsOf = <Value extends string>(values: readonly Value[], prefix: string): Option<Value>[] =>
  values.map((value) => ({ value, label: `${prefix}.${value}` }));

export function initialOf(param: Param): Arg {
  if (param.initial !== undefined) return param.initial;
  if (param.kind === "number") return Math.min(param.max, Math.max(param.min, 0));
  if (param.kind === "choice") return param.options[0]?.value ?? "";
  return { flag: false, text: "", choices: [] }[param.kind];
}

/** Why a value does not fit a parameter, or null. */
export function misfit(param: Param, value: Arg): Text | null {
  const field = asText(param.label);
  const offered = (each: unknown) => "options" in param && param.options.some((option) => option.value === each);
  if (param.kind === "number") {
    const { min, max, fraction } = param;
    const fits = typeof value === "number" && value >= min && value <= max && (fraction || Number.isInteger(value));
    return fits ? null : say(fraction ? "VD.refuse.number" : "VD.refuse.wholeNumber", { field, min, max });
  }
  if (param.kind === "text") {
    const fits = typeof value === "string" && value.length <= LIMITS.text;
    return fits ? null : say("VD.refuse.text", { field, max: LIMITS.text });
  }
  const fits = {
    flag: typeof value === "boolean",
    choice: offered(value),
    choices: Array.isArray(value) && value.every(offered) && new Set(value).size === value.length,
  }[param.kind];
  return fits ? null : say("VD.refuse.choice", { field });
}

export const numberArg = (intent: Intent, name: string): number => Number(intent.args[name] ?? 0);

export const flagArg = (intent: Intent, name: string): boolean => intent.args[name] === true;

/** A text, or a choice, whose type the parameter's options vouch for. */
export const textArg = <Value extends string = string>(intent: Intent, name: string): Value =>
  (intent.args[name] ?? "") as Value;

export const listArg = <Value extends string = string>(intent: Intent, name: string): readonly Value[] =>
  (intent.args[name] ?? []) as readonly Value[];

/** A game's world options are described as parameters too. This gives their defaults. */
export const defaultsOf = <Options>(params: Readonly<Record<keyof Options, Param>>): Options =>
  Object.fromEntries(Object.entries<Param>(params).map(([name, param]) => [name, initialOf(param)])) as Options;

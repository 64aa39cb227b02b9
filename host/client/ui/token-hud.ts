import { client, localize, type StatusEffect } from "../applications/client.ts";
import type { Actor, Bar, Token } from "../applications/documents.ts";
import { button, formGroup, h } from "../applications/dom.ts";

export function barsOf(token: Token): [string, Bar][] {
  return ["bar1", "bar2"].flatMap((name): [string, Bar][] => {
    const bar = token.getBarAttribute(name);
    return bar ? [[name, bar]] : [];
  });
}

export const barLabel = ({ attribute }: Bar) => attribute.split(".").at(-1) ?? attribute;

function barInput(actor: Actor, id: string, name: string, bar: Bar): HTMLElement {
  const input = h("input", {
    type: "text",
    id: `${id}-${name}`,
    name,
    value: bar.value,
    disabled: bar.editable === false,
  });
  input.addEventListener("change", async () => {
    const text = input.value.trim();
    const value = Number(text.replace(/^=/, ""));
    input.value = String(bar.value);
    if (!text || !Number.isFinite(value)) return;
    await actor.modifyTokenAttribute(bar.attribute, value, /^[+-]/.test(text), bar.type === "bar");
  });
  return formGroup(barLabel(bar), input);
}

function statusToggle(actor: Actor, id: string, status: StatusEffect): HTMLElement {
  const toggle = (overlay: boolean) => (event: Event) => {
    event.preventDefault();
    return actor.toggleStatusEffect(status.id, { overlay });
  };
  const name = localize(status.name);
  const attributes = {
    type: "button",
    id: `${id}-status-${status.id}`,
    class: "effect-control",
    "data-status-id": status.id,
    "data-tooltip-text": name,
    "aria-pressed": String(actor.statuses.has(status.id)),
    onclick: toggle(false),
    oncontextmenu: toggle(true),
  };
  return h("button", attributes, h("img", { src: status.img, alt: name }));
}

export function tokenHud(token: Token): HTMLElement {
  const { actor } = token;
  const { isGM } = client.game.user;
  const id = `hud-${token.id}`;
  const offered = ({ hud }: StatusEffect) =>
    typeof hud === "object" ? (hud.actorTypes?.includes(actor?.type ?? "") ?? true) : hud !== false;
  const coordinate = (axis: "x" | "y") => {
    const input = h("input", { type: "number", id: `${id}-${axis}`, name: axis, value: token[axis] });
    input.addEventListener("change", () => input.value && token.update({ [axis]: input.valueAsNumber }));
    return formGroup(axis, input);
  };
  const control = (name: string, label: string, onclick: () => unknown) =>
    button(label, { id: `${id}-${name}`, "data-control": name, onclick });
  const bars = actor && barsOf(token).map(([name, bar]) => barInput(actor, id, name, bar));
  const statuses =
    actor && client.CONFIG.statusEffects.filter(offered).map((status) => statusToggle(actor, id, status));
  return h(
    "div",
    { id: "token-hud" },
    h("div", { class: "hud-fields" }, bars, coordinate("x"), coordinate("y")),
    h("div", { class: "status-effects" }, statuses),
    h(
      "div",
      { class: "flexrow" },
      control("combat", token.inCombat ? "Leave combat" : "Join combat", () => token.toggleCombatant()),
      isGM && control("hide", token.hidden ? "Show" : "Hide", () => token.update({ hidden: !token.hidden })),
      isGM && control("remove", "Remove", () => token.delete()),
    ),
  );
}

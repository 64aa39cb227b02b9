import { askWhether } from "../applications/apps/ask.ts";
import { client, localize, type Setting, type SettingMenu } from "../applications/client.ts";
import { button, type Child, formGroup, h } from "../applications/dom.ts";
import { type Field, fieldInput, optionElements } from "../applications/field-inputs.ts";
import { FormDataExtended } from "../applications/ux/form-data-extended.ts";
import { notifications } from "./notifications.ts";
import { Panel } from "./panel.ts";

function settingInput(name: string, { namespace, key, type, choices, range }: Setting): HTMLElement {
  const value = client.game.settings.get(namespace, key);
  if (choices) {
    const options = optionElements(choices, { selected: value, localize: true });
    return h("select", { name, "data-dtype": type === Number && "Number" }, options);
  }
  if (type && typeof type === "object") return fieldInput(type as Field, { name, value, localize: true });
  if (type === Boolean) return h("input", { type: "checkbox", name, checked: value === true });
  return h("input", { type: type === Number ? "number" : "text", name, value: String(value ?? ""), ...range });
}

async function save(form: HTMLFormElement, name: string): Promise<void> {
  const setting = client.game.settings.settings.get(name);
  if (!setting) return;
  try {
    await client.game.settings.set(setting.namespace, setting.key, new FormDataExtended(form).object[name]);
  } catch (error) {
    return void notifications.error(error as Error);
  }
  if (!setting.requiresReload) return;
  if (await askWhether("Reload", "This setting takes effect when each seat reloads. Reload now?")) location.reload();
}

function menuRow([key, menu]: [string, SettingMenu]): HTMLElement {
  const onclick = () => new menu.type().render({ force: true });
  const open = button(localize(menu.label ?? menu.name ?? key), { "data-key": key, onclick });
  return h("div", { class: "form-group" }, open, menu.hint && h("p", { class: "hint" }, localize(menu.hint)));
}

function settingRow([name, setting]: [string, Setting]): HTMLElement {
  const field = (typeof setting.type === "object" ? setting.type : {}) as Field;
  const input = Object.assign(settingInput(name, setting), { id: `setting-${name}` });
  return formGroup(localize(setting.name || field.label || name), input, localize(setting.hint || field.hint || ""));
}

export class Settings extends Panel {
  static override tabName = "settings";

  draw(): Child[] {
    const { settings, system, release, user } = client.game;
    const menus = [...settings.menus].filter(([, menu]) => user.isGM || !menu.restricted);
    const shown = [...settings.settings].filter(([, each]) => each.config && (user.isGM || each.scope !== "world"));
    const form: HTMLFormElement = h(
      "form",
      {
        class: "standard-form scrollable",
        onchange: (event: Event) => save(form, (event.target as HTMLInputElement).name),
        onsubmit: (event: Event) => event.preventDefault(),
      },
      h("p", { class: "hint" }, `${system.title} ${system.version}, on a stand-in for the v${release.generation} API.`),
      menus.map(menuRow),
      shown.map(settingRow),
    );
    return [form];
  }
}

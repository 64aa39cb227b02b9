import type { Intent, Params } from "../../engine/intent.ts";
import type { Action } from "../../engine/rules.ts";
import type { Id, Scene } from "../../engine/state.ts";
import type { Text } from "../../engine/text.ts";
import { targetRange, titleOf, topicsOf } from "../../engine/vet.ts";
import type { Typed } from "../exchange/request.ts";
import { percent } from "../odds/index.ts";
import { withSources } from "../scene.ts";
import { Panel } from "../sheets/panel.ts";
import { actorOf } from "../state.ts";
import { pictureOf } from "../tokens.ts";
import { notify, Viewer } from "../viewer.ts";
import { addToHotbar } from "./hotbar.ts";
import { notANumber, readNumber } from "./numbers.ts";
import { askedParams, paramViews, readParams } from "./params.ts";
import { submit } from "./press.ts";
import { foresee, oddsOf } from "./prospect.ts";
import { legalTargets } from "./targets.ts";

/** Asks for what a click left open: targets, details, and dice that the GM rolled elsewhere. */
class Ask extends Panel {
  static override template = "windows/ask";

  static override DEFAULT_OPTIONS = {
    id: "vd-ask",
    tag: "form",
    classes: ["vd-ask"],
    position: { width: 380, height: "auto" as const },
    window: { resizable: false, minimizable: false },
    form: { handler: Ask.#onSubmit },
    actions: { pick: Ask.#onPick, hotbar: Ask.#onHotbar },
  };

  readonly #action: Action;
  /** What the button gave. */
  readonly #given: Intent;
  readonly #shift: boolean;
  #intent: Intent;

  constructor(action: Action, intent: Intent, shift: boolean, title: string, targets: readonly Id[]) {
    super({ window: { title } });
    this.#action = action;
    this.#given = intent;
    this.#shift = shift;
    this.#intent = { ...intent, targets };
  }

  /** One answer can change what else is asked, so arguments that no longer apply are dropped. */
  #asked(scene: Scene): Params {
    const all = this.#action.params?.(scene, this.#intent) ?? {};
    const offered = ([name, value]: [string, unknown]) => {
      const param = all[name];
      return param && (param.kind !== "choice" || param.options.some((option) => option.value === value));
    };
    this.#intent = { ...this.#intent, args: Object.fromEntries(Object.entries(this.#intent.args).filter(offered)) };
    const always = askedParams(scene, { ...this.#action, params: () => all }, this.#given);
    const more = this.#shift || Object.keys(always).length > 0;
    return more ? askedParams(scene, this.#action, this.#intent, true) : always;
  }

  #targets(scene: Scene, max: number) {
    const intent = this.#intent;
    const legal =
      max && (this.#shift || !this.#given.targets.length)
        ? legalTargets(scene, this.#action, intent).map(({ id }) => id)
        : [];
    return [...new Set([...legal, ...intent.targets])].map((id) => {
      const odds = max === 1 ? oddsOf(scene, { ...intent, targets: [id] }) : null;
      const actor = actorOf(id);
      return {
        id,
        img: actor && pictureOf(actor),
        chosen: intent.targets.includes(id),
        chance: odds && percent(odds.chance),
      };
    });
  }

  protected override view(): Promise<object> {
    return withSources(game.user, (scene) => {
      const params = paramViews(this.#asked(scene), this.#intent.args);
      const intent = this.#intent;
      const [min, max] = targetRange(this.#action, scene, intent);
      const targets = this.#targets(scene, max);
      const { refusal } = foresee(scene, intent);
      const odds = oddsOf(scene, intent);
      const rollers = [intent.actor ?? "", ...intent.targets].slice(0, 7);
      return {
        params,
        targets,
        several: max > 1 || min === 0,
        quick: max === 1 && targets.length > 0 && !params.length && !this.#shift,
        nobody: min > 0 && !targets.length,
        rollers: game.user.isGM && this.#shift && rollers,
        hotbar: this.#shift,
        refusal,
        chance: odds && percent(odds.chance),
        confirm: this.options.window.title,
      };
    });
  }

  async #read(): Promise<void> {
    const boxes = [...this.element.querySelectorAll<HTMLInputElement>("[name=vd-target]")];
    const targets = boxes.length ? boxes.filter((box) => box.checked).map((box) => box.value) : this.#intent.targets;
    await withSources(game.user, (scene) => {
      const typed = readParams(this.element, this.#asked(scene));
      this.#intent = { ...this.#intent, targets, args: { ...this.#intent.args, ...typed } };
      this.#asked(scene);
    });
  }

  #typed(): Typed[] | Text {
    const typed: Typed[] = [];
    for (const { value, dataset } of this.element.querySelectorAll<HTMLInputElement>("[data-vd-roller]")) {
      for (const each of value.split(/[\s,;]+/).filter(Boolean)) {
        const sum = readNumber(each, { fraction: true });
        if (sum === null) return notANumber(each);
        typed.push(dataset.vdRoller ? { who: dataset.vdRoller, sum } : { sum });
      }
    }
    return typed;
  }

  async #send(intent: Intent): Promise<void> {
    const typed = this.#typed();
    if (!Array.isArray(typed)) return notify(typed);
    const receipt = await submit({ kind: "act", intent, ...(typed.length && { typed }) });
    if (receipt.status !== "refused") await this.close();
  }

  protected override async _onFirstRender(): Promise<void> {
    this.element.addEventListener("input", () => void this.#read().then(() => this.render()));
    this.element.querySelector<HTMLElement>(".window-content :is(input, select, button)")?.focus();
  }

  static async #onSubmit(this: Ask): Promise<void> {
    await this.#read();
    await this.#send(this.#intent);
  }

  static async #onPick(this: Ask, _event: Event, button: HTMLElement): Promise<void> {
    await this.#send({ ...this.#intent, targets: [button.dataset.target as Id] });
  }

  static async #onHotbar(this: Ask): Promise<void> {
    await addToHotbar({ ...this.#intent, targets: [] });
    notify("VD.notice.onHotbar", "info");
  }
}

/** The dialog starts on the targets given, on the action's usual ones, or on the only one that there is. */
function firstTargets(scene: Scene, action: Action, intent: Intent): readonly Id[] {
  if (intent.targets.length) return intent.targets;
  const legal = targetRange(action, scene, intent)[0] === 1 ? legalTargets(scene, action, intent) : [];
  return action.defaultTargets?.(scene, intent) ?? (legal.length === 1 ? legal.map(({ id }) => id) : []);
}

let shown: Ask | undefined;

export async function ask(action: Action, intent: Intent, shift: boolean): Promise<void> {
  await shown?.close({ animate: false });
  const { title, targets } = await withSources(game.user, (scene) => ({
    title: new Viewer().about(topicsOf(action, scene, intent)).word(titleOf(action, scene, intent)),
    targets: firstTargets(scene, action, intent),
  }));
  shown = new Ask(action, intent, shift, title, targets);
  await shown.render({ force: true });
}

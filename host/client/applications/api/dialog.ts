import { localize } from "../client.ts";
import type { Data } from "../documents.ts";
import { h, icon } from "../dom.ts";
import { cleanHTML } from "../ux/clean-html.ts";
import { FormDataExtended } from "../ux/form-data-extended.ts";
import { ApplicationV2 } from "./application.ts";
import { mergeOptions, type Options } from "./options.ts";

interface DialogButton {
  action: string;
  label: string;
  icon?: string;
  class?: string;
  type?: string;
  default?: boolean;
  disabled?: boolean;
  callback?(event: Event, button: HTMLButtonElement, dialog: DialogV2): unknown;
}

interface DialogConfig extends Data {
  buttons?: DialogButton[];
  ok?: Partial<DialogButton>;
  yes?: Partial<DialogButton>;
  no?: Partial<DialogButton>;
  rejectClose?: boolean;
  render?(event: Event, dialog: DialogV2): unknown;
  close?(event: Event, dialog: DialogV2): unknown;
  submit?(result: unknown, dialog: DialogV2): unknown;
}

const narrow = (config: Data) => mergeOptions({ position: { width: 400 } }, config);

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
    window: { minimizable: false },
  };

  get #buttons(): DialogButton[] {
    return Object.values(this.options.buttons as Record<string, DialogButton>);
  }

  override _initializeApplicationOptions(options: Data): Options {
    const merged = super._initializeApplicationOptions(options);
    const { buttons } = merged as DialogConfig;
    const { content = "" } = merged;
    if (!buttons?.length) throw new Error("A dialog needs at least one button.");
    if (content instanceof HTMLElement && (content.tagName !== "DIV" || content.attributes.length)) {
      throw new Error("A dialog's content element must be a div with no attributes.");
    }
    // An element is trusted but is still read as markup, so its listeners are lost.
    merged.content = content instanceof HTMLElement ? content.innerHTML : cleanHTML(String(content));
    merged.buttons = Object.fromEntries(buttons.map((button) => [button.action, button]));
    for (const { action } of buttons) merged.actions[action] = DialogV2._onClickButton;
    return merged;
  }

  override async _renderHTML(): Promise<HTMLFormElement> {
    const content = h("div", { class: "dialog-content standard-form" });
    const footer = h("footer", { class: "form-footer" });
    content.innerHTML = this.options.content as string;
    footer.innerHTML = this._renderButtons();
    const onsubmit = (event: SubmitEvent) => this._onSubmit(event.submitter as HTMLButtonElement, event);
    return h("form", { class: "dialog-form standard-form", autocomplete: "off", onsubmit }, content, footer);
  }

  _renderButtons(): string {
    const preferred = this.#buttons.find((button) => button.default) ?? this.#buttons[0];
    const render = (button: DialogButton) => {
      const { type = "submit", action, disabled } = button;
      const attributes = { type, "data-action": action, class: button.class, disabled };
      const label = h("span", {}, localize(button.label));
      return h("button", { ...attributes, autofocus: button === preferred }, button.icon && icon(button.icon), label);
    };
    return this.#buttons.map((button) => render(button).outerHTML).join("");
  }

  override _replaceHTML(form: HTMLFormElement, content: HTMLElement): void {
    content.replaceChildren(form);
  }

  override async _onFirstRender(): Promise<void> {
    const dialog = this.element as HTMLDialogElement;
    if (this.options.modal) dialog.showModal();
    else dialog.show();
    dialog.addEventListener("keydown", (event) => this._onKeyDown(event));
  }

  _onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Escape") return;
    event.preventDefault();
    event.stopPropagation();
    void this.close();
  }

  async _onSubmit(target: HTMLButtonElement, event: Event): Promise<this> {
    event.preventDefault();
    const button = this.#buttons.find(({ action }) => action === target?.dataset.action);
    const result = (await button?.callback?.(event, target, this)) ?? button?.action;
    await (this.options as DialogConfig).submit?.(result, this);
    return this.options.form.closeOnSubmit ? this.close({ submitted: true }) : this;
  }

  static _onClickButton(this: DialogV2, event: Event, target: HTMLElement): void {
    void this._onSubmit(target as HTMLButtonElement, event);
  }

  static wait({ rejectClose = false, render, close, submit, ...config }: DialogConfig): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const dialog: DialogV2 = new this({
        ...config,
        submit: async (result: unknown) => {
          await submit?.(result, dialog);
          resolve(result);
        },
      });
      dialog.addEventListener("render", (event) => render?.(event, dialog));
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog);
        if (rejectClose) reject(new Error("The dialog was dismissed."));
        else resolve(result ?? null);
      });
      dialog.render({ force: true }).catch(reject);
    });
  }

  static prompt({ ok, buttons = [], ...config }: DialogConfig = {}): Promise<unknown> {
    const confirm = { action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true, ...ok };
    return this.wait({ ...narrow(config), buttons: [confirm, ...buttons] });
  }

  static confirm({ yes, no, buttons = [], ...config }: DialogConfig = {}): Promise<unknown> {
    const answers = [
      { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true, ...yes },
      { action: "no", label: "No", icon: "fa-solid fa-xmark", default: true, callback: () => false, ...no },
    ];
    return this.wait({ ...narrow(config), buttons: [...answers, ...buttons] });
  }

  static input({ ok, ...config }: DialogConfig = {}): Promise<unknown> {
    const callback = (_: Event, button: HTMLButtonElement) => button.form && new FormDataExtended(button.form).object;
    return this.prompt({ ...config, ok: { callback, ...ok } });
  }
}

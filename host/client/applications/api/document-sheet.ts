import { pickImage } from "../apps/image-picker.ts";
import { client, typeLabel } from "../client.ts";
import type { Data, Doc } from "../documents.ts";
import type { FormDataExtended } from "../ux/form-data-extended.ts";
import { ApplicationV2 } from "./application.ts";
import type { HeaderControl, Options, RenderOptions } from "./options.ts";

const [LIMITED, OWNER] = [1, 3];

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: LIMITED,
    editPermission: OWNER,
    actions: { editImage: this.#onEditImage },
    form: { handler: this.#onSubmit },
  };

  get document(): Doc {
    return this.options.document as Doc;
  }

  override get title(): string {
    const { documentName, type, name } = this.document;
    return `${type && type !== "base" ? typeLabel(documentName, type) : documentName.replace(/\B[A-Z]/g, " $&")}: ${name}`;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(client.game.user, this.options.viewPermission as number);
  }

  get isEditable(): boolean {
    const { pack } = this.document;
    if (pack && client.game.packs.get(pack)?.locked !== false) return false;
    return this.document.testUserPermission(client.game.user, this.options.editPermission as number);
  }

  override _initializeApplicationOptions(options: Data): Options {
    const merged = super._initializeApplicationOptions(options);
    const document = options.document as Doc | undefined;
    if (!document) throw new Error(`${this.constructor.name} needs a document option.`);
    merged.uniqueId = `${this.constructor.name}-${document.uuid?.replaceAll(".", "-") ?? merged.uniqueId}`;
    return merged;
  }

  override *_headerControlsButtons(): Generator<HeaderControl> {
    for (const control of super._headerControlsButtons()) {
      if (!control.ownership || this.document.testUserPermission(client.game.user, control.ownership)) yield control;
    }
  }

  override _canRender(_options: RenderOptions): void {
    if (!this.isVisible) throw new Error(`You do not have permission to view this ${this.document.documentName}.`);
  }

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    options.window = { title: this.title, ...options.window };
  }

  override async _prepareContext(options: RenderOptions): Promise<Data> {
    const { document } = this;
    return {
      ...(await super._prepareContext(options)),
      document,
      source: document._source,
      fields: document.schema.fields,
      editable: this.isEditable,
      user: client.game.user,
      rootId: this.id,
    };
  }

  override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.document.apps[this.id] = this;
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (!this.isEditable) this._toggleDisabled(true);
  }

  override _onClose(options: Data): void {
    super._onClose(options);
    delete this.document.apps[this.id];
  }

  _toggleDisabled(disabled: boolean): void {
    for (const control of this.form?.elements ?? []) {
      if (control.closest(".window-content")) control.toggleAttribute("disabled", disabled);
    }
  }

  _processFormData(_event: Event | null, _form: HTMLFormElement, formData: FormDataExtended): Data {
    return client.foundry.utils.expandObject(formData.object);
  }

  _prepareSubmitData(event: Event, form: HTMLFormElement, formData: FormDataExtended, updateData?: unknown): Data {
    const changes = this._processFormData(event, form, formData);
    if (updateData) client.foundry.utils.mergeObject(changes, updateData);
    this.document.validate({ changes, clean: true, fallback: false });
    return changes;
  }

  async _processSubmitData(_event: Event, _form: HTMLFormElement, changes: Data, options?: Data): Promise<void> {
    await this.document.update(changes, options);
  }

  static async #onSubmit(
    this: DocumentSheetV2,
    event: Event,
    form: HTMLFormElement,
    formData: FormDataExtended,
    { updateData, ...options }: Data = {},
  ): Promise<void> {
    if (!this.isEditable) return;
    await this._processSubmitData(event, form, this._prepareSubmitData(event, form, formData, updateData), options);
  }

  static async #onEditImage(this: DocumentSheetV2, _event: Event, target: HTMLElement): Promise<void> {
    if (!(target instanceof HTMLImageElement)) throw new Error("The editImage action works only on an img element.");
    if (!this.isEditable) return;
    const path = await pickImage(target.getAttribute("src") ?? "");
    if (!path) return;
    target.setAttribute("src", path);
    if (this.options.form.submitOnChange) await this.submit();
  }
}

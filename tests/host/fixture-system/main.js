const { api, apps, sheets, ux } = foundry.applications;
const { HTMLField, NumberField, SchemaField, StringField } = foundry.data.fields;

class Knight extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    const points = () => new NumberField({ required: true, nullable: false, integer: true, initial: 10 });
    return {
      health: new SchemaField({ value: points(), max: points() }),
      motto: new StringField({ required: true }),
      notes: new HTMLField(),
    };
  }
}

class KnightSheet extends api.HandlebarsApplicationMixin(sheets.ActorSheetV2) {
  static DEFAULT_OPTIONS = {
    position: { width: 720, height: 600 },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: {
      heal() {
        return this.actor.update({ "system.health.value": this.actor.system.health.max });
      },
    },
  };

  static TABS = { primary: { tabs: [{ id: "main" }, { id: "notes" }], initial: "main", labelPrefix: "FIXTURE" } };

  static PARTS = {
    tabs: { template: "templates/generic/tab-navigation.hbs" },
    main: { template: "systems/fixture/main.hbs", scrollable: [""] },
    notes: { template: "systems/fixture/notes.hbs" },
  };

  async _prepareContext(options) {
    return {
      ...(await super._prepareContext(options)),
      items: this.actor.items.contents.toSorted((a, b) => a.sort - b.sort),
      notes: await ux.TextEditor.implementation.enrichHTML(this.actor.system.notes),
    };
  }
}

Hooks.once("init", () => {
  Object.assign(CONFIG.Actor.dataModels, { knight: Knight, ghost: Knight });
  CONFIG.Actor.documentClass = class extends CONFIG.Actor.documentClass {
    static createDialog(data, createOptions, options) {
      return super.createDialog(data, createOptions, { ...options, types: ["knight"] });
    }
  };
  CONFIG.statusEffects = [{ id: "dazed", name: "Dazed", img: "icons/svg/aura.svg" }];
  CONFIG.TextEditor.enrichers.push({
    id: "shout",
    pattern: /\[\[shout (\w+)\]\]/g,
    enricher: ([, word]) => Object.assign(document.createElement("b"), { textContent: word }),
    onRender: (element) => element.classList.add("heard"),
  });
  apps.DocumentSheetConfig.registerSheet(Actor, "fixture", KnightSheet, { makeDefault: true });
  const setting = { name: "Hard mode", hint: "Foes hit harder.", scope: "world", config: true };
  game.settings.register("fixture", "hard", { ...setting, type: Boolean, default: false });
});

Hooks.on("hotbarDrop", (_hotbar, { uuid }, slot) => {
  const command = `ui.notifications.info((await fromUuid("${uuid}")).name)`;
  Macro.create({ name: "Announce", type: "script", command }).then((macro) => game.user.assignHotbarMacro(macro, slot));
  return false;
});

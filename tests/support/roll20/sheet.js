// One character and their open sheet. Every attribute is a string, under a name in lower case.

const FIELDS = '[name^="attr_"]';
let rowCount = 0;

const defaultOf = (field) =>
  field.type === "checkbox" ? (field.checked ? field.value : "0") : (field.value ?? field.textContent);

export class Character {
  attrs = {};
  #defaults = {};

  constructor(id, name, markup, fire) {
    Object.assign(this, { id, name, fire, element: document.createElement("form") });
    this.attrs.character_name = name;
    Object.assign(this.element, { className: "charsheet", id, innerHTML: markup, ariaLabel: name });
    for (const field of this.element.querySelectorAll(FIELDS)) {
      const section = field.closest("fieldset[class^=repeating_]")?.className;
      const key = (section ? `${section}:` : "") + field.getAttribute("name").slice(5);
      if (field.type !== "radio" || field.checked) this.#defaults[key] ??= defaultOf(field);
    }
    for (const fieldset of this.element.querySelectorAll("fieldset[class^=repeating_]")) {
      fieldset.style.display = "none";
      fieldset.insertAdjacentHTML(
        "afterend",
        `<div class="repcontainer" data-groupname="${fieldset.className}"></div>
         <div class="repcontrol" data-groupname="${fieldset.className}">
           <button type="button" class="btn repcontrol_edit">Modify</button>
           <button type="button" class="btn repcontrol_add">+Add</button>
         </div>`,
      );
    }
    this.#show("character_name", name);
    this.element.onsubmit = (event) => event.preventDefault();
    this.element.onchange = ({ target }) =>
      this.set({ [this.#nameOf(target)]: defaultOf(target) }, { sourceType: "player" });
    this.element.onclick = ({ target }) => this.#onClick(target.closest("button"));
  }

  #nameOf(field) {
    const row = field.closest(".repitem");
    const prefix = row ? `${row.parentElement.dataset.groupname}_${row.dataset.reprowid}_` : "";
    return (prefix + field.getAttribute("name").replace(/^(attr|act)_/, "")).toLowerCase();
  }

  /** An attribute of a row, or its button, is heard under its section's name. */
  #heardAs = (name) => name.replace(/^(repeating_[a-z]+)_[^_]+_/, "$1:");

  #onClick(button) {
    const { groupname } = button?.closest("[data-groupname]")?.dataset ?? {};
    if (button?.matches(".repcontrol_add")) this.#row(groupname, `-u${String(++rowCount).padStart(18, "0")}`);
    else if (button?.matches(".repcontrol_edit")) this.#container(groupname).classList.toggle("editmode");
    else if (button?.matches(".repcontrol_del")) {
      this.removeRow(`${groupname}_${button.closest(".repitem").dataset.reprowid}`);
      this.fire([`remove:${groupname}`], { sourceType: "player" });
    } else if (button?.getAttribute("type") === "action") {
      const sourceAttribute = this.#nameOf(button);
      this.fire([`clicked:${this.#heardAs(sourceAttribute)}`], { sourceAttribute });
    }
  }

  #container = (section) => this.element.querySelector(`.repcontainer[data-groupname="${section}"]`);

  #row(section, id) {
    if (this.#container(section).querySelector(`[data-reprowid="${id}"]`)) return;
    const control = '<div class="itemcontrol"><button type="button" class="btn repcontrol_del">Delete</button></div>';
    const { innerHTML } = this.element.querySelector(`fieldset.${section}`);
    const row = `<div class="repitem" data-reprowid="${id}">${control}${innerHTML}</div>`;
    this.#container(section).insertAdjacentHTML("beforeend", row);
  }

  /** A row exists once it has an attribute. */
  rowIds(section) {
    const names = Object.keys(this.attrs).filter((name) => name.startsWith(`${section}_`));
    return [...new Set(names.map((name) => name.split("_")[2]))];
  }

  removeRow(row) {
    for (const name of Object.keys(this.attrs)) if (name.startsWith(`${row.toLowerCase()}_`)) delete this.attrs[name];
    this.element.querySelector(`[data-reprowid="${row.toLowerCase().split("_")[2]}"]`)?.remove();
  }

  get = (name) => this.attrs[name.toLowerCase()] ?? this.#defaults[this.#heardAs(name.toLowerCase())];

  set(values, { silent, sourceType = "sheetworker" } = {}) {
    for (const [given, value] of Object.entries(values)) {
      const [name, newValue] = [given.toLowerCase(), String(value)];
      const previousValue = this.attrs[name];
      this.attrs[name] = newValue;
      const [, section, id] = /^(repeating_[a-z]+)_([^_]+)_/.exec(name) ?? [];
      if (section) this.#row(section, id);
      this.#show(name, newValue);
      if (silent || previousValue === newValue) continue;
      const events = [`change:${this.#heardAs(name)}`, `change:${section}`];
      this.fire(events, { sourceAttribute: name, sourceType, previousValue, newValue });
    }
  }

  #show(name, value) {
    for (const field of this.element.querySelectorAll(FIELDS)) {
      if (field.closest("fieldset[class^=repeating_]") || this.#nameOf(field) !== name) continue;
      if (field.matches("span")) field.textContent = value;
      else if (field.matches("[type=checkbox], [type=radio]")) field.checked = field.value === value;
      else field.value = value;
    }
  }
}

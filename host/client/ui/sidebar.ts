import { h, iconButton } from "../applications/dom.ts";

const TABS = [
  { name: "combat", label: "Combat", glyph: "shield-halved" },
  { name: "actors", label: "Actors", glyph: "users" },
  { name: "items", label: "Items", glyph: "suitcase" },
  { name: "journal", label: "Journal", glyph: "book-open" },
  { name: "tables", label: "Tables", glyph: "table-list" },
  { name: "compendium", label: "Compendia", glyph: "book-atlas" },
  { name: "settings", label: "Settings", glyph: "gears" },
];

/** The sidebar holds a placeholder for each tab, which that tab's application replaces when it renders. */
export const sidebar = {
  changeTab(chosen: string): void {
    if (!TABS.some(({ name }) => name === chosen)) return;
    for (const { name } of TABS) {
      document.querySelector(`#sidebar-tabs [data-tab="${name}"]`)?.setAttribute("aria-pressed", `${name === chosen}`);
      document.querySelector(`[data-sidebar-panel="${name}"]`)?.toggleAttribute("hidden", name !== chosen);
    }
    sessionStorage.setItem("host.tab", chosen);
  },
};

export function buildSidebar(): HTMLElement {
  const tabs = TABS.map(({ name, label, glyph }) =>
    iconButton(label, glyph, { "data-tab": name, onclick: () => sidebar.changeTab(name) }),
  );
  const panels = TABS.map(({ name, label }) =>
    h("div", { "data-sidebar-panel": name }, h("h2", {}, label), h("div", { id: name })),
  );
  return h(
    "aside",
    { id: "sidebar", "aria-label": "Sidebar" },
    h("div", { id: "sidebar-content" }, h("nav", { id: "sidebar-tabs", "aria-label": "Sidebar tabs" }, tabs), panels),
    h("div", { id: "chat" }),
  );
}

import { type ApplicationV2, instances } from "../applications/api/application.ts";
import { installCreateDialog } from "../applications/apps/create-dialog.ts";
import { client, documentConfig, onWrite } from "../applications/client.ts";
import type { Token } from "../applications/documents.ts";
import { closest, h } from "../applications/dom.ts";
import { defineElements } from "../applications/elements.ts";
import { installHandlebars } from "../applications/handlebars.ts";
import { startDrag } from "../applications/sheets/drops.ts";
import { installItemDrops } from "../applications/sheets/item-sheet.ts";
import { CombatTracker } from "../applications/sidebar/combat-tracker.ts";
import { banner, Players } from "./banner.ts";
import { canvas } from "./canvas.ts";
import { ChatLog } from "./chat-log.ts";
import { CompendiumDirectory } from "./compendia.ts";
import { ActorDirectory, ItemDirectory, JournalDirectory, RollTableDirectory } from "./directories.ts";
import { Hotbar } from "./hotbar.ts";
import { notifications } from "./notifications.ts";
import { openSheet } from "./panel.ts";
import { Settings } from "./settings.ts";
import { buildSidebar, sidebar } from "./sidebar.ts";
import { applyTheme } from "./theme.ts";
import { TokenList } from "./token-list.ts";
import { TooltipManager } from "./tooltip.ts";

export { showSeatPicker } from "./banner.ts";
export { canvas };

const PANELS = {
  chat: ChatLog,
  combat: CombatTracker,
  actors: ActorDirectory,
  items: ItemDirectory,
  journal: JournalDirectory,
  tables: RollTableDirectory,
  compendium: CompendiumDirectory,
  settings: Settings,
  hotbar: Hotbar,
  players: Players,
  tokens: TokenList,
};

type PanelName = keyof typeof PANELS;

const FIGHTERS = ["Actor", "ActorDelta", "Item", "ActiveEffect", "Token", "Scene", "Combat", "Combatant"];

/** The documents whose writes redraw each panel. */
const SHOWS: Partial<Record<PanelName, string[]>> = {
  combat: FIGHTERS,
  tokens: FIGHTERS,
  actors: ["Actor"],
  items: ["Item"],
  journal: ["JournalEntry"],
  tables: ["RollTable"],
  settings: ["Setting"],
  hotbar: ["Macro", "User"],
  players: ["User"],
};

/** The updates that redraw a panel, where not all do. Foundry's directories have `renderUpdateKeys` for this. */
const MATTERS: Partial<Record<PanelName, Parameters<typeof onWrite>[2]>> = {
  actors: (_actor, changes) => Object.keys(changes).some((key) => /^(==)?(name|img|type|ownership)$/.test(key)),
  settings: ({ key }) => !!client.game.settings.settings.get(String(key))?.config,
};

export const ui: { notifications: typeof notifications; sidebar: typeof sidebar } & {
  [Name in PanelName]?: InstanceType<(typeof PANELS)[Name]>;
} = { notifications, sidebar };

export function configureInterface(): void {
  Object.assign((client.CONFIG.ui ??= {}), PANELS);
  installHandlebars();
  installCreateDialog();
  installItemDrops();
  defineElements();
  const tooltip = new TooltipManager();
  tooltip.activateEventListeners();
  client.game.tooltip = tooltip;
  const tokenClass = documentConfig("Token")?.documentClass as unknown as { prototype: object };
  Object.defineProperty(tokenClass.prototype, "object", {
    get(this: Token) {
      return (this.parent === canvas.scene && canvas.tokens.get(this.id)) || null;
    },
  });
}

/** A batch of writes redraws a panel once. */
function redrawSoon(panel?: ApplicationV2): () => void {
  let waiting = false;
  return () => {
    if (waiting) return;
    waiting = true;
    queueMicrotask(() => {
      waiting = false;
      void panel?.render();
    });
  };
}

function listenToPage(): void {
  const follow = async (event: Event) => {
    const uuid = closest(event, "a[data-link]")?.dataset.uuid;
    const linked = uuid ? await client.fromUuid(uuid) : null;
    await openSheet(linked?.documentName === "JournalEntryPage" ? linked.parent : linked);
  };
  document.addEventListener("click", follow);
  document.addEventListener("dragstart", (event) => {
    const { uuid, type } = closest(event, "a[data-link]")?.dataset ?? {};
    if (uuid && type) startDrag(event, { uuid, documentName: type });
  });
  document.addEventListener("keydown", (event) => {
    if (event.key === "Enter") void follow(event);
    if (event.key !== "Escape" || event.defaultPrevented) return;
    const field = closest(event, "input, select, textarea, [contenteditable]");
    if (field) return field.blur();
    const windows = [...instances.values()].filter((app) => app.hasFrame);
    void windows.sort((a, b) => (b.position.zIndex ?? 0) - (a.position.zIndex ?? 0))[0]?.close({ closeKey: true });
  });
  addEventListener("resize", () => instances.forEach((app) => app.setPosition()));
}

export async function mountInterface(): Promise<void> {
  const pause = h("div", { id: "pause", role: "status", hidden: !client.game.paused }, "Game paused");
  const middle = h("div", { id: "ui-middle" }, h("div", { id: "ui-top" }), pause, h("div", { id: "hotbar" }));
  const table = h("main", { id: "table" }, h("div", { id: "ui-left" }, h("div", { id: "tokens" })), middle);
  document.body.prepend(h("div", { id: "interface", class: "themed" }, banner(), table, buildSidebar()));
  applyTheme();
  sidebar.changeTab(sessionStorage.getItem("host.tab") ?? "combat");
  listenToPage();

  const panels = Object.entries(client.CONFIG.ui).map(([name, Class]) => [name as PanelName, new Class()] as const);
  Object.assign(ui, Object.fromEntries(panels));
  for (const [name, panel] of panels) onWrite(SHOWS[name] ?? [], redrawSoon(panel), MATTERS[name]);
  for (const hook of ["targetToken", "controlToken"]) client.Hooks.on(hook, redrawSoon(ui.tokens));
  client.Hooks.on("userConnected", redrawSoon(ui.players));
  client.Hooks.on("pauseGame", (paused: boolean) => void (pause.hidden = !paused));
  const own = panels.filter(([name]) => name in PANELS);
  await Promise.all(own.map(([, panel]) => panel.render({ force: true }).catch(reportError)));
}

import { localize } from "../client.ts";
import { h, icon, iconButton } from "../dom.ts";
import type { ApplicationV2 } from "./application.ts";
import type { HeaderControl, Position } from "./options.ts";

export type Frame = ReturnType<typeof buildFrame>;

const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(value, most));

/** Calls `move` with the distance dragged, from where the window stood when the drag began. */
function onDrag(handle: HTMLElement, window: HTMLElement, move: (start: DOMRect, x: number, y: number) => void) {
  handle.addEventListener("pointerdown", (down) => {
    if (down.button !== 0 || (down.target as Element).closest("button")) return;
    const start = window.getBoundingClientRect();
    const follow = (event: PointerEvent) => move(start, event.clientX - down.clientX, event.clientY - down.clientY);
    handle.setPointerCapture(down.pointerId);
    handle.addEventListener("pointermove", follow);
    handle.addEventListener("lostpointercapture", () => handle.removeEventListener("pointermove", follow), {
      once: true,
    });
  });
}

export function buildFrame(app: ApplicationV2, element: HTMLElement) {
  const { contentTag, contentClasses, resizable, minimizable } = app.options.window;
  const control = (label: string, glyph: string, action: string) =>
    iconButton(label, glyph, { class: "header-control icon-button", "data-action": action });
  const parts = {
    icon: icon("window-icon"),
    title: h("h1", { class: "window-title", id: `${app.id}-window-title` }),
    controls: control("More controls", "ellipsis-vertical", "toggleControls"),
    close: control("Close window", "xmark", "close"),
    controlsDropdown: h("menu", { class: "controls-dropdown" }),
    content: h(contentTag, { class: ["window-content", ...contentClasses].join(" ") }),
    resize: resizable ? h("div", { class: "window-resize-handle" }) : undefined,
  };
  const header = h("header", { class: "window-header" }, parts.icon, parts.title, parts.controls, parts.close);
  header.setAttribute("role", "none");
  element.append(header, parts.controlsDropdown, parts.content, parts.resize ?? "");
  element.setAttribute("aria-labelledby", parts.title.id);
  if (element.tagName === "DIV") element.setAttribute("role", "region");

  onDrag(header, element, ({ left, top }, x, y) => app.setPosition({ left: left + x, top: top + y }));
  if (parts.resize) {
    onDrag(parts.resize, element, ({ width, height }, x, y) =>
      app.setPosition({ width: width + x, height: height + y }),
    );
  }
  if (minimizable) header.addEventListener("dblclick", () => (app.minimized ? app.maximize() : app.minimize()));
  return { ...parts, header };
}

export function headerControl(control: HeaderControl): HTMLLIElement {
  const label = h("span", { class: "control-label" }, localize(control.label));
  return h(
    "li",
    { class: "header-control", "data-action": control.action },
    h("button", { type: "button", class: "control" }, icon(control.icon), label),
  );
}

/** Sizes the window and keeps it in the viewport. A new one opens centred on the space beside the sidebar. */
export function fitPosition(element: HTMLElement, position: Position): Position {
  const size = (value: Position["width"], most: number) => (typeof value === "number" ? Math.min(value, most) : "auto");
  const width = size(position.width, innerWidth);
  const height = size(position.height, innerHeight);
  element.style.width = width === "auto" ? "" : `${width}px`;
  element.style.height = height === "auto" ? "" : `${height}px`;
  const { offsetWidth, offsetHeight } = element;
  const sidebar = document.getElementById("sidebar")?.offsetWidth ?? 0;
  const tokens = document.getElementById("ui-left")?.offsetWidth ?? 0;
  const left = position.left ?? (innerWidth - sidebar + tokens - offsetWidth) / 2;
  const top = position.top ?? (innerHeight - offsetHeight) / 2;
  return {
    ...position,
    width,
    height,
    left: Math.round(clamp(left, 0, innerWidth - offsetWidth)),
    top: Math.round(clamp(top, 0, innerHeight - offsetHeight)),
  };
}

import morphdom from "morphdom";

const FIELDS = "input, select, option, textarea";

function edited(element: HTMLElement): boolean {
  if (element.matches("select"))
    return [...(element as HTMLSelectElement).options].some((each) => each.selected !== each.defaultSelected);
  const input = element as HTMLInputElement;
  if (element.matches("[type=checkbox], [type=radio]")) return input.checked !== input.defaultChecked;
  return element.matches("input, textarea") && input.value !== input.defaultValue;
}

function shouldUpdate(shown: HTMLElement, next: HTMLElement): boolean {
  // What a field holds is not in its markup.
  if (shown.isEqualNode(next) && !shown.matches(FIELDS) && !shown.querySelector(FIELDS)) return false;
  if (shown.matches("details")) next.toggleAttribute("open", shown.hasAttribute("open"));
  if (shown.matches("prose-mirror")) {
    if (!shown.matches(".active") && shown.dataset.saved !== next.dataset.saved) shown.replaceWith(next);
    return false;
  }
  if (shown.getAttribute("name") !== next.getAttribute("name") || !edited(shown)) return true;
  const typing = shown === shown.ownerDocument.activeElement && shown.matches("textarea, [type=text]");
  return !typing && !shown.closest("[data-vd-draft]");
}

/** Redraws in place, so that focus, scroll, unfinished text and a half-made click all survive. */
export function morph(shown: HTMLElement, next: HTMLElement | string): void {
  morphdom(shown, next, { onBeforeElUpdated: shouldUpdate });
}

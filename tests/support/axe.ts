import axe from "axe-core";
import { expect } from "vitest";

const THEMES = [
  ["light", "light"],
  ["dark", "dark"],
  ["dark", "light"],
];

/** axe's findings for a part of the page, in the light, the dark and the mixed theme. */
export const findings = (place) =>
  place.evaluate(async (element, themes) => {
    const found = [];
    const inWindow = !element.closest(".themed");
    for (const [page, sidebar] of inWindow ? themes.slice(0, 2) : themes) {
      for (const each of [document.body, ...document.querySelectorAll(".themed")]) {
        each.classList.remove("theme-light", "theme-dark");
        each.classList.add(`theme-${each === document.body ? page : sidebar}`);
      }
      const { violations } = await globalThis.axe.run(element, { resultTypes: ["violations"] });
      found.push(
        ...violations.map(
          ({ id, nodes }) =>
            `${page}/${sidebar} ${id}: ${nodes[0].html.slice(0, 160)} ${nodes[0].any[0]?.message ?? ""}`,
        ),
      );
    }
    return found;
  }, THEMES);

export async function expectAccessible(place) {
  await place.page().evaluate(axe.source);
  expect(await findings(place)).toEqual([]);
}

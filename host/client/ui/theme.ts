type Theme = "light" | "dark";

const stored = (key: string) => (["light", "dark"] as const).find((theme) => theme === localStorage.getItem(key));

const currentTheme = (): Theme =>
  stored("host.theme") ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");

function paint(element: Element, theme: Theme): void {
  element.classList.toggle("theme-light", theme === "light");
  element.classList.toggle("theme-dark", theme === "dark");
}

/** Windows follow the body. The interface sets its own theme, which may differ. */
export function applyTheme(): void {
  paint(document.body, currentTheme());
  for (const element of document.querySelectorAll("#interface")) {
    paint(element, stored("host.interfaceTheme") ?? currentTheme());
  }
}

export function switchTheme(): void {
  localStorage.setItem("host.theme", currentTheme() === "dark" ? "light" : "dark");
  applyTheme();
}

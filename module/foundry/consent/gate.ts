import { template } from "../id.ts";
import { word } from "../viewer.ts";
import { adult } from "./state.ts";

/** Covers the whole page until the user says that they are an adult. */
export async function passGate(): Promise<void> {
  const gate = Object.assign(document.createElement("dialog"), { className: "vd vd-gate", ariaLabel: word("VD.name") });
  document.body.append(gate);
  gate.showModal();
  gate.onclose = () => gate.showModal();
  gate.innerHTML = await foundry.applications.handlebars.renderTemplate(template("windows/gate"), {});
  gate.querySelector("button")?.focus();
  await new Promise((resolve) => {
    gate.querySelector("[name=adult]")?.addEventListener("click", resolve);
    gate.querySelector("[name=leave]")?.addEventListener("click", () => game.logOut());
  });
  await adult.set(true);
  gate.remove();
}

import { registerButton } from "../settings.ts";
import { emit, listen } from "../socket.ts";

/** Call during `init`. Only the button, and the answer that a GM's check needs from another client, are always loaded. */
export function registerSelfCheck(): void {
  const open = async () => (await import("./window.ts")).SelfCheckWindow.open();
  registerButton("selfCheck", "SELF_CHECK.button", "fa-stethoscope", true, open);
  listen("ping", (_data, sender) => void (sender.isGM && emit("pong", sender.id)));
}

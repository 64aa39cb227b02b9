import { setting } from "../settings.ts";

export const welcomed = setting<boolean>("welcomed", false, { scope: "world" });

export const openWelcome = async (): Promise<unknown> => (await import("./window.ts")).Welcome.open();

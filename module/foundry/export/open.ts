import type { Subject } from "./post.ts";

/** All of play by post that a world loads at start. */
export const copyForPost = async (subject: Subject): Promise<void> => (await import("./index.ts")).openExport(subject);

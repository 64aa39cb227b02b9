import { type Host, type Route, type Seed, startHost } from "../host/server/index.ts";
import { releaseOf, ZIP_NAME } from "./release.ts";

const DEFAULT_PORT = 3030;

export interface Practice {
  systemDir: string;
  world: Seed;
  worldFile: string;
}

export function portFrom(typed = ""): number {
  const text = typed.trim();
  if (!text) return DEFAULT_PORT;
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new Error(`PORT must be a whole number from 0 to 65535, not "${typed}".`);
}

/** The addresses that a Foundry on this machine installs and updates from. */
function releaseRoutes(systemDir: string, url: () => string): Record<string, Route> {
  let release: ReturnType<typeof releaseOf> | undefined;
  const route =
    (part: "manifest" | "zip", type: string): Route =>
    (_request, response) => {
      release ??= releaseOf(systemDir, { manifest: `${url()}/system.json`, download: `${url()}/${ZIP_NAME}` });
      const headers = { "content-type": type, "content-length": Buffer.byteLength(release[part]) };
      response.writeHead(200, { ...headers, "cache-control": "no-cache" }).end(release[part]);
    };
  return { "/system.json": route("manifest", "application/json"), [`/${ZIP_NAME}`]: route("zip", "application/zip") };
}

function explain(port: number, cause: NodeJS.ErrnoException): never {
  const why =
    cause.syscall === "listen" && { EADDRINUSE: "is in use", EACCES: "is not open to this user" }[cause.code ?? ""];
  throw why ? new Error(`Port ${port} ${why}. Set PORT to another, or to 0 for any free one.`, { cause }) : cause;
}

/** Serves the practice table until the process is told to end, and then saves its world. */
export async function serveTable(practice: Practice, port: number): Promise<void> {
  const routes = releaseRoutes(practice.systemDir, () => host.url);
  const host: Host = await startHost({ ...practice, port, routes }).catch((error) => explain(port, error));
  let closing: Promise<void> | undefined;
  // npm passes Ctrl+C on, so a signal can come twice.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(signal, () => void (closing ??= host.close().then(() => process.exit(0))));
  }
  console.log(
    [
      "Velvet Dice is for adults only.",
      `Practice table:       ${host.url}/`,
      `Manifest for Foundry: ${host.url}/system.json`,
      `The table's world is kept in ${practice.worldFile}. Press Ctrl+C to stop.`,
    ].join("\n"),
  );
}

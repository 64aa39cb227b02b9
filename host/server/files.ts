import type { IncomingMessage, ServerResponse } from "node:http";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

export type Route = (request: IncomingMessage, response: ServerResponse) => unknown;

const PUBLIC = fileURLToPath(new URL("../public", import.meta.url));
const FONT_AWESOME = dirname(createRequire(import.meta.url).resolve("@fortawesome/fontawesome-free/package.json"));

export function reply(response: ServerResponse, status: number, type: string, body: string): void {
  response.writeHead(status, { "content-type": `${type}; charset=utf-8`, "cache-control": "no-cache" }).end(body);
}

/** Serves the system where Foundry would, and the host's own files beside it. */
export function fileRoute(systemId: string, systemDir: string): Route {
  const folders = {
    [`/systems/${systemId}/`]: systemDir,
    "/host/fontawesome/": FONT_AWESOME,
    "/host/css/": join(PUBLIC, "css"),
    "/": PUBLIC,
  };
  const mounts = Object.entries(folders).map(([prefix, folder]) => ({
    prefix,
    serve: sirv(folder, { dev: true, etag: true }),
  }));
  return (request, response) => {
    const { url = "/" } = request;
    const missing = () => reply(response, 404, "text/plain", `There is nothing at ${url}.`);
    const mount = mounts.find(({ prefix }) => url.startsWith(prefix));
    if (!mount) return missing();
    request.url = url.slice(mount.prefix.length - 1);
    mount.serve(request, response, missing);
  };
}

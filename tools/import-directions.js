// An oxlint plugin for the layers of docs/architecture.md. Oxlint loads it with no compiler, so it is JavaScript.
import { dirname, relative, resolve, sep } from "node:path";

/** @typedef {{ source?: { value?: unknown } | null }} ImportNode */
/** @typedef {{ cwd: string, filename: string, report(problem: { node: unknown, message: string }): void }} Context */

/** @param {string} path */
const gameOf = (path) => /^module\/games\/([^/]+)\//.exec(path)?.[1];

/**
 * Why one file may not import another, if it may not.
 * @param {string} from A path from the project's root.
 * @param {string} to Another, or a package's name.
 */
function objection(from, to) {
  const toEngine = to.startsWith("module/engine/");
  const rules = `module/games/${gameOf(from)}/rules/`;
  if (from.startsWith("module/engine/") && !toEngine) return "The engine imports nothing outside itself.";
  if (from.startsWith(rules) && !toEngine && !to.startsWith(rules))
    return "Rules import only the engine and themselves.";
  if (gameOf(from) && gameOf(to) && gameOf(from) !== gameOf(to)) return "No game imports another.";
  if (from.startsWith("module/foundry/") && to.startsWith("module/games/")) return "foundry/ imports no game.";
  if (from.startsWith("module/") && to.startsWith("host/")) return "The system never imports the host.";
  if (from.startsWith("host/") && to.startsWith("module/")) return "The host never imports the system.";
  return undefined;
}

/** @param {Context} context */
function create(context) {
  /** @param {string} path */
  const fromRoot = (path) => relative(context.cwd, path).replaceAll(sep, "/");

  /** @param {ImportNode} node */
  function check({ source }) {
    if (typeof source?.value !== "string") return;
    const to = source.value.startsWith(".") ? fromRoot(resolve(dirname(context.filename), source.value)) : source.value;
    const message = objection(fromRoot(context.filename), to);
    if (message) context.report({ node: source, message });
  }

  return {
    ImportDeclaration: check,
    ImportExpression: check,
    ExportAllDeclaration: check,
    ExportNamedDeclaration: check,
    TSImportType: check,
  };
}

export default { meta: { name: "layers" }, rules: { "import-directions": { create } } };

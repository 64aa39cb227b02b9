import { fileURLToPath } from "node:url";
import { build, type Rolldown } from "vite";

let bundled: Promise<string> | undefined;

async function bundle(): Promise<string> {
  const entry = fileURLToPath(new URL("../client/main.ts", import.meta.url));
  const [result] = (await build({
    configFile: false,
    publicDir: false,
    logLevel: "error",
    build: {
      write: false,
      minify: false,
      target: "esnext",
      lib: { entry, formats: ["es"] },
      rolldownOptions: { output: { keepNames: true, codeSplitting: false } },
    },
  })) as Rolldown.RolldownOutput[];
  return result?.output[0].code ?? "";
}

/** The page's script, built once for each process. */
export const clientScript = (): Promise<string> => (bundled ??= bundle());

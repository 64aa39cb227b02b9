import { defineConfig } from "vite";
import { ICON_URL } from "./tools/build/icons.ts";
import { foundryPackage } from "./tools/build/plugin.ts";

// Foundry stores a roll and a chosen sheet under their class names.
const keepNames = { class: true, function: false };
const output = {
  minify: { compress: { keepNames }, mangle: { keepNames } },
  chunkFileNames: "chunks/[name]-[hash].mjs",
};

export default defineConfig({
  // Relative addresses work under any route prefix.
  base: "./",
  publicDir: false,
  plugins: [foundryPackage()],
  worker: { format: "es", rolldownOptions: { output: { ...output, entryFileNames: output.chunkFileNames } } },
  build: {
    outDir: "dist/system",
    emptyOutDir: true,
    target: "es2022",
    // Older targets rewrite light-dark() and nesting, which every browser that runs Foundry v13 has.
    cssTarget: ["chrome123", "firefox127", "safari17.5"],
    sourcemap: true,
    license: { fileName: "LICENSES-bundled.md" },
    modulePreload: false,
    reportCompressedSize: false,
    rolldownOptions: {
      input: { main: "module/main.ts", "velvet-dice": "styles/velvet-dice.css" },
      external: (id) => ICON_URL.test(id),
      // No chunk may import the entry: if Foundry adds a query to its address, it would run twice.
      preserveEntrySignatures: "strict",
      checks: { pluginTimings: false },
      output: {
        ...output,
        // Left alone, what every world loads is cut into dozens of files, wherever a later one shares a part of it.
        codeSplitting: { groups: [{ name: "table", test: /\.[jt]s$/, tags: ["$initial"] }] },
        entryFileNames: ({ name }) => (name === "main" ? "velvet-dice.mjs" : output.chunkFileNames),
        assetFileNames: ({ names }) => (names[0]?.endsWith(".css") ? "styles/[name].css" : "assets/[name][extname]"),
      },
    },
  },
});
